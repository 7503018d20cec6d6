/** The sides of a box in space, and which of them the reader can see. */
import { FACES, FRAMES, type Face, type Puzzle, type Sticker } from '$lib/core/cube/geometry';
import { scale, type Vector } from '$lib/core/math/vector';
import { boxRound, FACE_SIZE, stickersOn, type Box } from './face-layout';
import { faceMatrix, type Matrix, type Motion } from './projection';

/** One side of one box. A side that is inside the cube at rest has no stickers. */
interface Side {
  face: Face;
  box: Box;
  stickers: Sticker[];
}

export type PlacedSide = Side & { centre: Vector };

/** A side that faces the reader, and where it is drawn. */
export interface Panel extends Side {
  matrix: Matrix;
}

export const HALF = FACE_SIZE / 2;

/** `reach` says how far from the cube's centre each side of the box lies. */
export function sidesOf(
  puzzle: Puzzle,
  holds: (sticker: Sticker) => boolean,
  reach: (face: Face) => number,
): PlacedSide[] {
  return FACES.map((face) => {
    const all = stickersOn(puzzle, face);
    const stickers = all.filter(holds);
    const box = boxRound(puzzle, stickers.length > 0 ? stickers : all);
    return {
      face,
      centre: scale(FRAMES[face].normal, reach(face)),
      box,
      stickers,
    };
  });
}

export function facingReader(sides: readonly PlacedSide[], seen: Motion): Panel[] {
  return sides
    .filter(({ face }) => seen(FRAMES[face].normal)[2] > 0)
    .map((side) => ({ ...side, matrix: faceMatrix(FRAMES[side.face], side.centre, seen) }));
}

export function panelsAtRest(puzzle: Puzzle, seen: Motion): Panel[] {
  return facingReader(
    sidesOf(
      puzzle,
      () => true,
      () => HALF,
    ),
    seen,
  );
}
