/**
 * Phase 1 ends when no corner is twisted, no edge is flipped, and the middle edges are in the middle
 * layer. Here are two ways to know how far off that is: three small tables give a lower bound, and
 * Michael Reid's large one the exact distance.
 */
import { memoize } from '../../math/memoize';
import { FLIP, MIDDLE_PLACES, PLACES, TWIST } from '../coordinates/coordinates';
import { EVERY_MOVE, FACE_COUNT, MOVE_COUNT, TURNS_PER_FACE } from '../coordinates/move-order';
import {
  FIRST_TURNS,
  firstOf,
  isBelow,
  laterTurns,
  withoutFirst,
  type MoveSet,
} from '../coordinates/move-sets';
import { moveTable } from '../coordinates/move-table';
import { moving, ReducedTable } from '../coordinates/reduced-table';
import { KEEPING_FLIP, SYMMETRY_COUNT, type Moving } from '../coordinates/symmetry';
import { distanceAt } from '../tables/distance-table';
import {
  ALLOWED_AT,
  FLIP_AT,
  HOPELESS_AT,
  IN_TIME_AT,
  NODE_SIZE,
  PLACES_AT,
  TWIST_AT,
} from './phase-one-node';

export interface PhaseOneGuide {
  /** Never too high, and 0 only at the end of phase 1. Once past `limit`, it may stop looking. */
  distance(twist: number, flip: number, places: number, limit: number): number;
  /** The most nodes to survey at once. */
  readonly batchSize: number;
  /**
   * Sorts the moves of the nodes from `first` up to `end` by whether `toGo` more can end phase 1. It
   * may skip a face's turns after a hopeless one.
   */
  survey(nodes: Int32Array, first: number, end: number, toGo: number): void;
}

const FULLY = { symmetries: SYMMETRY_COUNT, moves: EVERY_MOVE };
const PARTLY = { symmetries: KEEPING_FLIP, moves: EVERY_MOVE };

const TWIST_AND_FLIP = new ReducedTable('Twists and flips', () => moving(TWIST), 324, FLIP, PARTLY);
const TWIST_AND_PLACES = new ReducedTable(
  'Twists and middle edges',
  () => moving(TWIST),
  168,
  MIDDLE_PLACES,
  FULLY,
);
const FLIP_AND_PLACES = new ReducedTable(
  'Flips and middle edges',
  () => moving(FLIP),
  336,
  MIDDLE_PLACES,
  PARTLY,
);
export const SMALL_TABLES = [TWIST_AND_FLIP, TWIST_AND_PLACES, FLIP_AND_PLACES];

class SmallGuide implements PhaseOneGuide {
  readonly batchSize = 1;

  private readonly twistMoves = moveTable(TWIST);
  private readonly flipMoves = moveTable(FLIP);
  private readonly placesMoves = moveTable(MIDDLE_PLACES);
  private readonly twistAndFlip = TWIST_AND_FLIP.open();
  private readonly twistAndPlaces = TWIST_AND_PLACES.open();
  private readonly flipAndPlaces = FLIP_AND_PLACES.open();

  distance(twist: number, flip: number, places: number, limit: number): number {
    const first = this.twistAndFlip.distance(twist, flip);
    if (first > limit) return first;
    const second = this.twistAndPlaces.distance(twist, places);
    if (second > limit) return second;
    return Math.max(first, second, this.flipAndPlaces.distance(flip, places));
  }

  survey(nodes: Int32Array, node: number, _: number, toGo: number): void {
    const { twistMoves, flipMoves, placesMoves } = this;
    const twist = nodes[node + TWIST_AT];
    const flip = nodes[node + FLIP_AT];
    const places = nodes[node + PLACES_AT];
    const moves = nodes[node + ALLOWED_AT];
    let inTime = 0;
    let hopeless = 0;
    for (let face = 0; face < FACE_COUNT; face++) {
      for (let move = face * TURNS_PER_FACE; move < (face + 1) * TURNS_PER_FACE; move++) {
        if ((moves & (1 << move)) === 0) continue;
        const distance = this.distance(
          twistMoves[twist * MOVE_COUNT + move],
          flipMoves[flip * MOVE_COUNT + move],
          placesMoves[places * MOVE_COUNT + move],
          toGo,
        );
        if (distance <= toGo) inTime |= 1 << move;
        if (distance <= toGo + 1) continue;
        hopeless |= 1 << move;
        break;
      }
    }
    nodes[node + IN_TIME_AT] = inTime;
    nodes[node + HOPELESS_AT] = hopeless;
  }
}

// The edges' part of phase 1 is one number: the flip in the low 11 bits, the middle places above.
const FLIP_BITS = 11;
const FLIP_MASK = (1 << FLIP_BITS) - 1;

function edges(): Moving {
  const [flipMoves, placesMoves] = [FLIP, MIDDLE_PLACES].map(moveTable);
  return {
    size: PLACES << FLIP_BITS,
    solved: moving(MIDDLE_PLACES).solved << FLIP_BITS,
    next: (value, move) =>
      (placesMoves[(value >> FLIP_BITS) * MOVE_COUNT + move] << FLIP_BITS) |
      flipMoves[(value & FLIP_MASK) * MOVE_COUNT + move],
  };
}

export const LARGE_TABLE = new ReducedTable(
  'Exact distances for phase 1',
  edges,
  64_430,
  TWIST,
  FULLY,
  'phase-1-v1',
);

/**
 * Nearly every look-up in the large table waits for memory, twice. So those of several nodes go
 * through each step together, and the processor does their waiting all at once.
 */
class ExactGuide implements PhaseOneGuide {
  readonly batchSize = 8;

  private readonly twistMoves = moveTable(TWIST);
  private readonly flipMoves = moveTable(FLIP);
  private readonly placesMoves = moveTable(MIDDLE_PLACES);
  private readonly table = LARGE_TABLE.open();
  // For each look-up: the node and the move that it is for, and the twist that the move leads to.
  private readonly askers = new Int32Array(this.batchSize * MOVE_COUNT);
  private readonly moves = this.askers.slice();
  private readonly twists = this.askers.slice();
  /** How far each has got: from the edges to their class, to an entry, and to the distance there. */
  private readonly found = this.askers.slice();

  distance(twist: number, flip: number, places: number): number {
    return this.table.distance((places << FLIP_BITS) | flip, twist);
  }

  /** One turn of each face comes first, and then the other turns of faces that are not hopeless. */
  survey(nodes: Int32Array, first: number, end: number, toGo: number): void {
    const { askers, moves, found } = this;
    for (let node = first; node < end; node += NODE_SIZE)
      nodes[node + IN_TIME_AT] = nodes[node + HOPELESS_AT] = 0;
    for (let round = 0; round < 2; round++) {
      const count = this.gather(nodes, first, end, round === 0 ? FIRST_TURNS : ~FIRST_TURNS);
      this.lookUp(count);
      for (let at = 0; at < count; at++) {
        nodes[askers[at] + IN_TIME_AT] |= isBelow(found[at], toGo + 1) << moves[at];
        nodes[askers[at] + HOPELESS_AT] |= isBelow(toGo + 1, found[at]) << moves[at];
      }
    }
  }

  /** Lists the look-ups that these turns call for, and says how many there are. */
  private gather(nodes: Int32Array, first: number, end: number, turns: MoveSet): number {
    const { twistMoves, flipMoves, placesMoves, askers, moves, twists, found } = this;
    let count = 0;
    for (let node = first; node < end; node += NODE_SIZE) {
      const twistRow = nodes[node + TWIST_AT] * MOVE_COUNT;
      const flipRow = nodes[node + FLIP_AT] * MOVE_COUNT;
      const placesRow = nodes[node + PLACES_AT] * MOVE_COUNT;
      const wanted = turns & nodes[node + ALLOWED_AT] & ~laterTurns(nodes[node + HOPELESS_AT]);
      for (let rest = wanted; rest !== 0; rest = withoutFirst(rest), count++) {
        const move = firstOf(rest);
        askers[count] = node;
        moves[count] = move;
        twists[count] = twistMoves[twistRow + move];
        found[count] = (placesMoves[placesRow + move] << FLIP_BITS) | flipMoves[flipRow + move];
      }
    }
    return count;
  }

  private lookUp(count: number): void {
    const { table, twists, found } = this;
    const { lookup, distances } = table;
    for (let at = 0; at < count; at++) found[at] = lookup[found[at]];
    for (let at = 0; at < count; at++) found[at] = table.entryOf(found[at], twists[at]);
    for (let at = 0; at < count; at++) found[at] = distanceAt(distances, found[at]);
  }
}

export const phaseOneGuide = memoize((isExact: boolean): PhaseOneGuide =>
  isExact ? new ExactGuide() : new SmallGuide(),
);
