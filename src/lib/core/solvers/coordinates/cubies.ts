/**
 * A cube as 20 bytes, for building tables: the slots of `CORNERS`, then those of `EDGES`. In each,
 * the low two bits are the piece's orientation, and the rest its number in that same order.
 */
import { applyMove, CORNERS, EDGES, SOLVED, toPieces, type Facelets, type Slot } from '../../cube';
import { MOVES } from './move-order';

export type Cubies = Uint8Array;

export const ORIENTATION_BITS = 2;
export const ORIENTATION_MASK = 0b11;
export const SLOTS: readonly Slot[] = [...CORNERS, ...EDGES];
export const FIRST_EDGE = CORNERS.length;

/** The cube's colours must be named after its centres. */
export function cubiesOf(cube: Facelets): Cubies {
  const { corners, edges } = toPieces(cube);
  const cubies = corners.concat(edges).map(({ piece, orientation }, slot) => {
    const number = slot < FIRST_EDGE ? piece : FIRST_EDGE + piece;
    return (number << ORIENTATION_BITS) | orientation;
  });
  return new Uint8Array(cubies);
}

export const SOLVED_CUBIES = cubiesOf(SOLVED);
export const MOVE_CUBIES: readonly Cubies[] = MOVES.map((move) =>
  cubiesOf(applyMove(SOLVED, move)),
);

/** A cubie after more turning, at cubie × 4 + turns. A table has no branch to guess wrong. */
const TURNED = Uint8Array.from({ length: SLOTS.length << (2 * ORIENTATION_BITS) }, (_, entry) => {
  const cubie = entry >> ORIENTATION_BITS;
  const ways = SLOTS[cubie >> ORIENTATION_BITS].length;
  return (
    (cubie & ~ORIENTATION_MASK) | (((cubie & ORIENTATION_MASK) + (entry & ORIENTATION_MASK)) % ways)
  );
});

/** Writes the cube that results from doing `first` and then `second` to a solved one. */
export function multiply(first: Cubies, second: Cubies, into: Cubies): Cubies {
  for (let slot = 0; slot < into.length; slot++) {
    const cubie = first[second[slot] >> ORIENTATION_BITS];
    into[slot] = TURNED[(cubie << ORIENTATION_BITS) | (second[slot] & ORIENTATION_MASK)];
  }
  return into;
}

/** At move × 20 + slot, the slot whose piece the move brings there. */
const SOURCES = Uint8Array.from(
  MOVE_CUBIES.flatMap((cubies) => [...cubies]),
  (cubie) => cubie >> ORIENTATION_BITS,
);

/** Makes a move for a caller that needs only the pieces' order. Their orientations come out wrong. */
export function rearrange(cube: Cubies, move: number, into: Cubies): void {
  const row = move * SLOTS.length;
  for (let slot = 0; slot < into.length; slot++) into[slot] = cube[SOURCES[row + slot]];
}

export function product(first: Cubies, second: Cubies): Cubies {
  return multiply(first, second, new Uint8Array(SLOTS.length));
}

/** The cube that a solution of this one makes from solved. Solving either solves both. */
export function undone(cube: Cubies): Cubies {
  const inverse = new Uint8Array(SLOTS.length);
  cube.forEach((cubie, slot) => {
    const ways = SLOTS[slot].length;
    const orientation = (ways - (cubie & ORIENTATION_MASK)) % ways;
    inverse[cubie >> ORIENTATION_BITS] = (slot << ORIENTATION_BITS) | orientation;
  });
  return inverse;
}
