/** A turning cube is a stack of boxes. Painted from the farthest, they hide each other rightly. */
import { FRAMES, SIDE, type Face, type Puzzle, type Sticker } from '$lib/core/cube/geometry';
import { TURNS, type Move } from '$lib/core/cube/moves';
import { dot, rotate, type Vector } from '$lib/core/math/vector';
import { facingReader, HALF, sidesOf, type Panel, type PlacedSide } from './panels';
import type { Motion } from './projection';

/** One box. Only its angle changes during a move, so its sides are worked out once. */
interface Slab {
  layer: number;
  sides: PlacedSide[];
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

/** Gives what can be seen of the cube, back to front, part of the way through this move. */
export function panelsDuring(
  puzzle: Puzzle,
  move: Move,
): (seen: Motion, progress: number) => Panel[] {
  const { axis, layers, quarterTurns } = TURNS[move];
  const slabs = slabsAlong(puzzle, axis);
  return (seen, progress) => {
    const farToNear = seen(axis)[2] < 0 ? slabs.toReversed() : slabs;
    return farToNear.flatMap(({ layer, sides }) => {
      const angle = layers.includes(layer) ? progress * Math.sign(quarterTurns) : 0;
      return facingReader(sides, (vector) => seen(rotate(vector, axis, angle)));
    });
  };
}
