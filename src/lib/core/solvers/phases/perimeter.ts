/**
 * Perimeter search, for cubes that phase 1 sees little wrong with, such as those mixed by half turns.
 * It meets in the middle: it tries every way to begin, and goes on only from the states that are
 * listed as being a few turns from solved. It tries moves in the same order as `ThreeAxisSearch`,
 * and so finds the same solution.
 */
import type { Facelets, Move } from '../../cube';
import { lazy } from '../../math/memoize';
import { asHeld } from '../coordinates/axes';
import { BOTTOM_EDGES, CORNER_ORDER, MIDDLE_EDGES, TOP_EDGES } from '../coordinates/coordinates';
import { MOVE_CUBIES, product, SOLVED_CUBIES, type Cubies } from '../coordinates/cubies';
import { EVERY_MOVE, faceOf, mayFollow, MOVE_COUNT, MOVES } from '../coordinates/move-order';
import { moveTable } from '../coordinates/move-table';
import type { SearchStatus } from '../solver';

/** The perimeter has the 621,649 states that are up to this many turns from solved. */
const RADIUS = 5;
/** Each further turn multiplies the number of paths by about this. */
const BRANCHING = 13.35;

/** The moves that may come after each move, last first. */
const FOLLOWERS = EVERY_MOVE.map((last) =>
  Uint8Array.from(EVERY_MOVE.filter((move) => mayFollow(faceOf(move), faceOf(last))).reverse()),
);

/** Where the pieces are, whichever way round. Any four edges move alike, so one table moves all. */
const positionsIn = (cube: Cubies): number[] =>
  [CORNER_ORDER, TOP_EDGES, BOTTOM_EDGES, MIDDLE_EDGES].map(({ of }) => of(cube));

/** Mixes where the pieces are, and the turns to go, into 32 bits. The factors are large odd numbers. */
function hashOf(
  corners: number,
  top: number,
  bottom: number,
  middle: number,
  toGo: number,
): number {
  return (
    Math.imul(corners, 0x9e3779b1) ^
    Math.imul(top, 0x85ebca6b) ^
    Math.imul(bottom, 0xc2b2ae35) ^
    Math.imul(middle, 0x27d4eb2f) ^
    Math.imul(toGo, 0x165667b1)
  );
}

// The perimeter is a Bloom filter of 2 MB. A hash's top 19 bits pick a word, and the two groups of
// five below them pick two of its bits. It never misses a state, and lets about 1% of others by.
const WORD_SHIFT = 13;
const bitsOf = (hash: number): number => (1 << (hash >>> 8)) | (1 << (hash >>> 3));

const perimeter = lazy(() => {
  const filter = new Int32Array(2 ** (32 - WORD_SHIFT));
  const [cornerMoves, edgeMoves] = [CORNER_ORDER, MIDDLE_EDGES].map(moveTable);
  function add(
    corners: number,
    top: number,
    bottom: number,
    middle: number,
    made: number,
    moves: Uint8Array,
  ): void {
    for (let order = 0; order < moves.length; order++) {
      const move = moves[order];
      const nextCorners = cornerMoves[corners * MOVE_COUNT + move];
      const nextTop = edgeMoves[top * MOVE_COUNT + move];
      const nextBottom = edgeMoves[bottom * MOVE_COUNT + move];
      const nextMiddle = edgeMoves[middle * MOVE_COUNT + move];
      const hash = hashOf(nextCorners, nextTop, nextBottom, nextMiddle, made + 1);
      filter[hash >>> WORD_SHIFT] |= bitsOf(hash);
      if (made + 1 < RADIUS)
        add(nextCorners, nextTop, nextBottom, nextMiddle, made + 1, FOLLOWERS[move]);
    }
  }
  const [corners, top, bottom, middle] = positionsIn(SOLVED_CUBIES);
  const hash = hashOf(corners, top, bottom, middle, 0);
  filter[hash >>> WORD_SHIFT] |= bitsOf(hash);
  add(corners, top, bottom, middle, 0, Uint8Array.from(EVERY_MOVE));
  return filter;
});

/** About how many states it generates to rule out this length, whatever the cube. */
export function perimeterCost(length: number): number {
  return BRANCHING ** (length - RADIUS);
}

export class PerimeterSearch {
  private readonly filter = perimeter();
  private readonly cornerMoves = moveTable(CORNER_ORDER);
  private readonly edgeMoves = moveTable(MIDDLE_EDGES);
  private readonly cube: Cubies;
  /** The move to make at each number of turns to go, so the path is in here backwards. */
  private readonly path: Uint8Array;

  /** It looks for a solution of exactly this length, which must not be 0. */
  constructor(
    cube: Facelets,
    length: number,
    private readonly status: SearchStatus,
  ) {
    this.cube = asHeld(cube);
    this.path = new Uint8Array(length);
  }

  /** Pauses after each first move. */
  *solution(): Generator<undefined, Move[] | undefined> {
    const [corners, top, bottom, middle] = positionsIn(this.cube);
    for (const first of EVERY_MOVE.toReversed()) {
      if (this.search(corners, top, bottom, middle, this.path.length - 1, Uint8Array.of(first)))
        return Array.from(this.path, (move) => MOVES[move]).reverse();
      yield;
    }
  }

  /** Tries each of these moves, with `toGo` more to follow it. */
  private search(
    corners: number,
    top: number,
    bottom: number,
    middle: number,
    toGo: number,
    moves: Uint8Array,
  ): boolean {
    const { filter, cornerMoves, edgeMoves } = this;
    this.status.generated += moves.length;
    for (let order = 0; order < moves.length; order++) {
      const move = moves[order];
      const nextCorners = cornerMoves[corners * MOVE_COUNT + move];
      const nextTop = edgeMoves[top * MOVE_COUNT + move];
      const nextBottom = edgeMoves[bottom * MOVE_COUNT + move];
      const nextMiddle = edgeMoves[middle * MOVE_COUNT + move];
      const hash = hashOf(nextCorners, nextTop, nextBottom, nextMiddle, toGo);
      const isMissing = (bitsOf(hash) & ~filter[hash >>> WORD_SHIFT]) !== 0;
      if (toGo <= RADIUS && isMissing) continue;
      this.path[toGo] = move;
      const isFound =
        toGo === 0
          ? this.isSolvedByPath()
          : this.search(nextCorners, nextTop, nextBottom, nextMiddle, toGo - 1, FOLLOWERS[move]);
      if (isFound) return true;
    }
    return false;
  }

  /** The filter can be wrong, and knows nothing of twists and flips. */
  private isSolvedByPath(): boolean {
    const end = this.path.reduceRight((cube, move) => product(cube, MOVE_CUBIES[move]), this.cube);
    return end.every((cubie, slot) => cubie === SOLVED_CUBIES[slot]);
  }
}
