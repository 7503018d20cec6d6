/** A turning cube is a stack of boxes. Painted from the farthest, they hide each other rightly. */
import { FACES, FRAMES, SIDE, type Face, type Puzzle, type Sticker } from '$lib/core/cube/geometry';
import { TURNS, type Move } from '$lib/core/cube/moves';
import { dot, rotate, scale, type Vector } from '$lib/core/math/vector';
import { boxRound, FACE_SIZE, stickersOn, type Box } from './face-layout';
import { faceMatrix, type Matrix, type Motion } from './projection';

/** One side of one box. A side that is inside the cube at rest has no stickers. */
interface Side {
  face: Face;
  box: Box;
  stickers: Sticker[];
}

type PlacedSide = Side & { centre: Vector };

/** One box. Only its angle changes during a move, so its sides are worked out once. */
interface Slab {
  layer: number;
  sides: PlacedSide[];
}

/** A side that faces the reader, and where it is drawn. */
export interface Panel extends Side {
  matrix: Matrix;
}

const HALF = FACE_SIZE / 2;

/** `reach` says how far from the cube's centre each side of the box lies. */
function sidesOf(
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

function slabsAlong(puzzle: Puzzle, axis: Vector): Slab[] {
  const halfThickness = HALF / SIDE[puzzle];
  return (puzzle === '2x2x2' ? [-1, 1] : [-1, 0, 1]).map((layer) => {
    const holds = ({ position }: Sticker): boolean => dot(position, axis) === layer;
    const reach = (face: Face): number => {
      const facing = dot(FRAMES[face].normal, axis);
      return facing === 0 ? HALF : facing * layer * (HALF - halfThickness) + halfThickness;
    };
    return { layer, sides: sidesOf(puzzle, holds, reach) };
  });
}

function facingReader(sides: readonly PlacedSide[], seen: Motion): Panel[] {
  return sides
    .filter(({ face }) => seen(FRAMES[face].normal)[2] > 0)
    .map((side) => ({ ...side, matrix: faceMatrix(FRAMES[side.face], side.centre, seen) }));
}

/** Gives what can be seen of the cube, back to front, part of the way through this move. */
export function panelsDuring(
  puzzle: Puzzle,
  move?: Move,
): (seen: Motion, progress?: number) => Panel[] {
  if (!move) {
    const sides = sidesOf(
      puzzle,
      () => true,
      () => HALF,
    );
    return (seen) => facingReader(sides, seen);
  }
  const { axis, layers, quarterTurns } = TURNS[move];
  const slabs = slabsAlong(puzzle, axis);
  return (seen, progress = 0) => {
    const farToNear = seen(axis)[2] < 0 ? slabs.toReversed() : slabs;
    return farToNear.flatMap(({ layer, sides }) => {
      const angle = layers.includes(layer) ? progress * Math.sign(quarterTurns) : 0;
      return facingReader(sides, (vector) => seen(rotate(vector, axis, angle)));
    });
  };
}
