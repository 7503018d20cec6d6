/** The same cube, held with each of its three axes upright. */
import { applyMoves, SOLVED, type Facelets } from '../../cube/facelets';
import type { Face } from '../../cube/geometry';
import { turned, TURNS, type Move } from '../../cube/moves';
import { carried, namedByHold } from '../../cube/places';
import { sequence } from '../../cube/sequences';
import { cubiesOf, product, undone, type Cubies } from './cubies';
import { MOVES } from './move-order';

export interface Axis {
  /** What brings this axis upright. */
  rotation: readonly Move[];
  /** The cube as it is seen in this hold, and named after it. */
  view: (cube: Cubies) => Cubies;
  /** For each move, the same turn as it is called in this hold. */
  moves: readonly number[];
}

/** The pieces of a cube, each named after the centres round its own slot. */
export const asHeld = (cube: Facelets): Cubies => cubiesOf(namedByHold(cube));

/** A rotation moves the pieces to other slots, and undoing it beforehand gives them those slots' names. */
function seenAfter(rotation: readonly Move[]): Axis['view'] {
  const turning = cubiesOf(applyMoves(SOLVED, rotation));
  const renaming = undone(turning);
  return (cube) => product(product(renaming, cube), turning);
}

export const AXES: readonly Axis[] = ['', 'x y', "y' x'"].map(sequence).map((rotation) => ({
  rotation,
  view: seenAfter(rotation),
  moves: MOVES.map((move) => {
    const { face, quarterTurns } = TURNS[move];
    return MOVES.indexOf(turned(carried(face, rotation) as Face, quarterTurns)[0]);
  }),
}));
