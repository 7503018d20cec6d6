/**
 * Short solutions with a short phase 1 are rare, so the two-phase search looks for one from many
 * angles at once: along each axis, on the inverse cube, and with the last move chosen beforehand.
 */
import { inverseOf, merged, type Facelets, type Move } from '../../cube';
import { asHeld, AXES } from '../coordinates/axes';
import { FLIP, MIDDLE_PLACES, TWIST } from '../coordinates/coordinates';
import { MOVE_CUBIES, product, undone, type Cubies } from '../coordinates/cubies';
import { EVERY_MOVE, MOVES, PHASE_TWO_MOVES } from '../coordinates/move-order';

export interface Angle {
  twist: number;
  flip: number;
  places: number;
  cube: Cubies;
  /** How many of the solution's moves are spoken for. */
  reserved: number;
  /** Turns moves that solve the cube from this angle into moves that solve it as it was given. */
  translate: (path: number[]) => Move[];
}

/** Phase 2 can end with any of the others by itself. */
const LAST_MOVES = EVERY_MOVE.filter((move) => !PHASE_TWO_MOVES.includes(move));

function angleOn(cube: Cubies, reserved: number, translate: Angle['translate']): Angle {
  return {
    twist: TWIST.of(cube),
    flip: FLIP.of(cube),
    places: MIDDLE_PLACES.of(cube),
    cube,
    reserved,
    translate,
  };
}

export function straightOn(cube: Facelets): Angle {
  return angleOn(asHeld(cube), 0, (path) => path.map((move) => MOVES[move]));
}

export function everyAngle(cube: Facelets): Angle[] {
  const seen = new Set<string>();
  const pieces = asHeld(cube);
  const views = AXES.map(({ view }) => view(pieces));
  return [views, views.map(undone)].flatMap((alongAxes, isInverse) =>
    alongAxes.flatMap((held, axis) => {
      // A symmetric cube looks the same from several.
      const key = String.fromCharCode(...held);
      if (seen.has(key)) return [];
      seen.add(key);
      const { moves } = AXES[axis];
      const translate = (path: number[]): Move[] => {
        const named = merged(path.map((move) => MOVES[moves.indexOf(move)]));
        return isInverse ? inverseOf(named) : named;
      };
      // If a path solves "this move, then the scramble", the path and then that move solve the scramble.
      const withLastMove = (last: number): Angle =>
        angleOn(product(MOVE_CUBIES[last], held), 1, (path) => translate([...path, last]));
      return [angleOn(held, 0, translate), ...LAST_MOVES.map(withLastMove)];
    }),
  );
}
