/** A coordinate is one aspect of a cube as a number, whose next value depends only on the move. */
import { sum, swapCount } from '../../math';
import { arrangements, BIT_COUNTS, rankOf } from '../../math/ranking';
import { FIRST_EDGE, ORIENTATION_BITS, ORIENTATION_MASK, SLOTS, type Cubies } from './cubies';
import { PHASE_TWO_MOVES } from './move-order';

export interface Coordinate {
  /** The move table of a coordinate that has a name can be prebuilt. */
  name?: string;
  /** Every value is below this. */
  size: number;
  of: (cube: Cubies) => number;
  /** The moves under which it keeps its meaning, if not all. */
  moves?: readonly number[];
}

const EDGE_COUNT = SLOTS.length - FIRST_EDGE;

/** The numbers of the slots, and so of the pieces, whose names match. */
export function slotsLike(pattern: RegExp): number[] {
  return [...SLOTS.keys()].filter((slot) => pattern.test(SLOTS[slot]));
}

/** A digit for each slot but the last, whose piece has no choice. */
function orientations(first: number, count: number, ways: number): Coordinate {
  return {
    size: ways ** (count - 1),
    of(cube) {
      let digits = 0;
      for (let slot = first; slot < first + count - 1; slot++) {
        digits = digits * ways + (cube[slot] & ORIENTATION_MASK);
      }
      return digits;
    },
  };
}

/** The order of some pieces. It has a meaning only while they are all in their own slots. */
function orderOf(slots: readonly number[]): Coordinate {
  const numbers = Uint8Array.from(SLOTS.keys(), (piece) => slots.indexOf(piece));
  const order = new Uint8Array(slots.length);
  return {
    size: arrangements(slots.length, slots.length),
    of(cube) {
      for (let at = 0; at < order.length; at++)
        order[at] = numbers[cube[slots[at]] >> ORIENTATION_BITS];
      return rankOf(order, order.length, order.length);
    },
  };
}

// Four edges: the low 9 bits say which of the 495 sets of four slots they fill, and the rest which
// of the 24 orders they are in.
const PLACES_BITS = 9;
export const PLACES_MASK = (1 << PLACES_BITS) - 1;
export const PLACES = 495;
const ORDERS = 24;

/** Numbers the sets of four slots, each given as a bit for each slot. */
export const PLACES_NUMBER = new Uint16Array(1 << EDGE_COUNT);
[...PLACES_NUMBER.keys()]
  .filter((bits) => BIT_COUNTS[bits] === 4)
  .forEach((bits, number) => (PLACES_NUMBER[bits] = number));

export function fourEdges(edges: readonly number[]): Coordinate {
  const numbers = Int8Array.from(SLOTS.keys(), (piece) => edges.indexOf(piece));
  const order = new Uint8Array(edges.length);
  return {
    size: ORDERS << PLACES_BITS,
    of(cube) {
      let filled = 0;
      for (let edge = 0, found = 0; edge < EDGE_COUNT; edge++) {
        const number = numbers[cube[FIRST_EDGE + edge] >> ORIENTATION_BITS];
        if (number < 0) continue;
        order[found++] = number;
        filled |= 1 << edge;
      }
      return (rankOf(order, order.length, order.length) << PLACES_BITS) | PLACES_NUMBER[filled];
    },
  };
}

/** Where four edges are, in whatever order. */
export function placesOf({ of }: Coordinate): Coordinate {
  return { size: PLACES, of: (cube) => of(cube) & PLACES_MASK };
}

const named = (name: string, coordinate: Coordinate): Coordinate => ({ ...coordinate, name });

/** For a table that needs only one coordinate. */
export const NOTHING: Coordinate = { size: 1, of: () => 0 };
export const TWIST = named('Twist', orientations(0, FIRST_EDGE, 3));
export const FLIP = named('Flip', orientations(FIRST_EDGE, EDGE_COUNT, 2));
export const CORNER_ORDER = named('Corner order', orderOf(slotsLike(/^...$/)));
export const TOP_EDGES = fourEdges(slotsLike(/^U.$/));
export const BOTTOM_EDGES = fourEdges(slotsLike(/^D.$/));
export const MIDDLE_EDGES = named('Middle edges', fourEdges(slotsLike(/^[FB].$/)));
export const MIDDLE_PLACES = named('Middle places', placesOf(MIDDLE_EDGES));
/** These two are for phase 2, when no edge leaves or enters the middle layer. */
export const OUTER_EDGE_ORDER: Coordinate = {
  ...orderOf(slotsLike(/^[UD].$/)),
  moves: PHASE_TWO_MOVES,
};
export const MIDDLE_ORDER: Coordinate = {
  ...named('Middle order', orderOf(slotsLike(/^[FB].$/))),
  moves: PHASE_TWO_MOVES,
};

const SETS_OF_CORNERS = 70;

/**
 * Which four slots hold the top layer's corners (the first 70 of the 495 sets), and whether the
 * corners' order is odd.
 */
export const CORNER_LAYERS: Coordinate = {
  name: 'Corner layers',
  size: 2 * SETS_OF_CORNERS,
  of(cube) {
    const pieces = Array.from(cube.subarray(0, FIRST_EDGE), (cubie) => cubie >> ORIENTATION_BITS);
    const filled = sum(pieces.map((piece, slot) => (SLOTS[piece][0] === 'U' ? 1 << slot : 0)));
    return (swapCount(pieces) % 2) * SETS_OF_CORNERS + PLACES_NUMBER[filled];
  },
};
