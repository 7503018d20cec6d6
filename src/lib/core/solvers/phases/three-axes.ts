/**
 * IDA*, tuned. A solved cube has finished phase 1 whichever axis is upright, so each of the three
 * distances is a lower bound on the whole solution, and one table gives them all.
 */
import type { Facelets, Move } from '../../cube';
import { asHeld, AXES } from '../coordinates/axes';
import {
  CORNER_ORDER,
  FLIP,
  MIDDLE_EDGES,
  NOTHING,
  PLACES_MASK,
  TWIST,
} from '../coordinates/coordinates';
import { SOLVED_CUBIES } from '../coordinates/cubies';
import {
  FACE_COUNT,
  faceOf,
  mayFollow,
  MOVE_COUNT,
  MOVES,
  TURNS_PER_FACE,
} from '../coordinates/move-order';
import { moveTable, pairTable } from '../coordinates/move-table';
import type { SearchStatus } from '../solver';
import { distanceAt } from '../tables/distance-table';
import type { PhaseOneGuide } from './phase-one';

export const GODS_NUMBER = 20;
const EXPANSIONS_PER_PAUSE = 2000;

// A node on the stack: twist, flip and middle edges along each axis, then the corners' order, the
// number of moves made, and the last of them. The three middle layers hold all twelve edges.
const AXIS_SIZE = 3;
const [CORNERS_AT, MADE_AT, MOVE_AT, NODE_SIZE] = [9, 10, 11, 12];

/** This helps with patterns, such as the chequerboards, that phase 1 sees nothing wrong with. */
export const CORNER_ORDER_TABLE = pairTable('Order of the corners', NOTHING, CORNER_ORDER);

const AXIS_MOVES = Uint8Array.from(AXES.flatMap(({ moves }) => moves));
const SOLVED_MIDDLE = MIDDLE_EDGES.of(SOLVED_CUBIES);

export class ThreeAxisSearch {
  private readonly twistMoves = moveTable(TWIST);
  private readonly flipMoves = moveTable(FLIP);
  private readonly middleMoves = moveTable(MIDDLE_EDGES);
  private readonly cornerMoves = moveTable(CORNER_ORDER);
  private readonly cornerDistances = CORNER_ORDER_TABLE.get();
  private readonly stack = new Int32Array((GODS_NUMBER + 1) * MOVE_COUNT * NODE_SIZE);
  private readonly path = new Uint8Array(GODS_NUMBER);
  private readonly root: number[];
  /** The node being expanded, whose place on the stack goes to its first child. */
  private readonly parent = new Int32Array(NODE_SIZE);
  private top = 0;

  constructor(
    cube: Facelets,
    private readonly guide: PhaseOneGuide,
    private readonly status: SearchStatus,
  ) {
    const pieces = asHeld(cube);
    const views = AXES.map(({ view }) => view(pieces));
    const alongAxes = views.flatMap((held) =>
      [TWIST, FLIP, MIDDLE_EDGES].map(({ of }) => of(held)),
    );
    this.root = [...alongAxes, CORNER_ORDER.of(views[0]), 0, 0];
  }

  /** Looks for a solution of exactly this length, pausing now and then. */
  *ofLength(length: number): Generator<undefined, Move[] | undefined> {
    this.stack.set(this.root);
    this.top = NODE_SIZE;
    while (!this.advance(length)) {
      if (this.top === 0) return undefined;
      yield;
    }
    return Array.from(this.path.subarray(0, length), (move) => MOVES[move]);
  }

  private advance(length: number): boolean {
    const { stack, parent, path } = this;
    for (let budget = EXPANSIONS_PER_PAUSE; budget > 0 && this.top > 0; budget--) {
      this.top -= NODE_SIZE;
      for (let field = 0; field < NODE_SIZE; field++) parent[field] = stack[this.top + field];
      const made = parent[MADE_AT];
      if (made > 0) path[made - 1] = parent[MOVE_AT];
      if (made < length) this.expand(length - made - 1);
      else if (this.isSolved()) return true;
    }
    return false;
  }

  private isSolved(): boolean {
    const solvedAxis = [0, 0, SOLVED_MIDDLE];
    return this.parent
      .subarray(0, MADE_AT)
      .every((value, field) => value === solvedAxis[field % AXIS_SIZE]);
  }

  private expand(toGo: number): void {
    const { stack, parent } = this;
    const made = parent[MADE_AT];
    const lastFace = made === 0 ? -1 : faceOf(parent[MOVE_AT]);
    let generated = 0;

    for (let face = 0; face < FACE_COUNT; face++) {
      if (!mayFollow(face, lastFace)) continue;
      for (let move = face * TURNS_PER_FACE; move < (face + 1) * TURNS_PER_FACE; move++) {
        generated++;
        const distance = this.tryMove(move, toGo);
        // The face's other turns are one move from this one, so they are too far as well.
        if (distance > toGo + 1) break;
        if (distance > toGo) continue;
        stack[this.top + MADE_AT] = made + 1;
        stack[this.top + MOVE_AT] = move;
        this.top += NODE_SIZE;
      }
    }
    this.status.generated += generated;
  }

  /** Writes the child above the stack and gives a bound on its distance, stopping once past `toGo`. */
  private tryMove(move: number, toGo: number): number {
    const { stack, parent, top } = this;
    let nearest = toGo;
    for (let axis = 0; axis < AXES.length; axis++) {
      const at = axis * AXIS_SIZE;
      const turn = AXIS_MOVES[axis * MOVE_COUNT + move];
      const twist = this.twistMoves[parent[at] * MOVE_COUNT + turn];
      const flip = this.flipMoves[parent[at + 1] * MOVE_COUNT + turn];
      const middle = this.middleMoves[parent[at + 2] * MOVE_COUNT + turn];
      const distance = this.guide.distance(twist, flip, middle & PLACES_MASK, toGo);
      if (distance > toGo) return distance;
      nearest = Math.min(nearest, distance);
      stack[top + at] = twist;
      stack[top + at + 1] = flip;
      stack[top + at + 2] = middle;
    }
    // A solution's last move turns about one axis, and along that one phase 1 was already over.
    if (toGo > 0 && nearest === toGo) return toGo + 1;
    const corners = this.cornerMoves[parent[CORNERS_AT] * MOVE_COUNT + move];
    stack[top + CORNERS_AT] = corners;
    return distanceAt(this.cornerDistances, corners);
  }
}
