/** The cube as separate small cubes, which can stand apart from one another. */
import { carries, FACES, FRAMES, slotsOf, TURNS, type Face, type Slot } from '$lib/core/cube';
import { add, dot, rotate, scale, type Vector } from '$lib/core/math';
import {
  boxRound,
  FACE_SIZE,
  faceMatrix,
  seenWith,
  stickersOn,
  tiltFor,
  type Motion,
  type Panel,
  type Turning,
} from '$lib/features/lesson/figures';

export interface LoosePiece {
  slot: Slot;
  /** The middle of the piece in the reader's view. */
  middle: Vector;
  sides: Panel[];
}

export const PIECE_SIZE = FACE_SIZE / 3;

const AT_REST = seenWith(tiltFor('UFR'));

function positionOf(slot: Slot): Vector {
  return add(...[...slot].map((face) => FRAMES[face as Face].normal));
}

function visibleSides(position: Vector, gap: number, seen: Motion): Panel[] {
  return FACES.filter((face) => seen(FRAMES[face].normal)[2] > 0).map((face) => {
    const { normal, right, down } = FRAMES[face];
    const layer = dot(position, normal);
    // An inner side is drawn where the sticker in line with it would be, only deeper.
    const inLine = stickersOn('3x3x3', face).filter(
      ({ row, column }) => row - 1 === dot(position, down) && column - 1 === dot(position, right),
    );
    const centre = add(scale(normal, (layer + 0.5) * PIECE_SIZE), scale(position, gap));
    return {
      face,
      matrix: faceMatrix(FRAMES[face], centre, seen),
      box: boxRound('3x3x3', inLine),
      stickers: layer === 1 ? inLine : [],
    };
  });
}

/** Every piece, in the order in which to paint them. */
export function loosePieces(gap: number, turning?: Turning): LoosePiece[] {
  const turn = turning && TURNS[turning.move];
  const made = turning?.progress?.() ?? 0;
  const pieces = [...FACES, ...slotsOf('3x3x3')].map((slot) => {
    const position = positionOf(slot);
    const seen: Motion =
      turn && carries(turn, position)
        ? (vector) => AT_REST(rotate(vector, turn.axis, made * Math.sign(turn.quarterTurns)))
        : AT_REST;
    return {
      slot,
      middle: seen(scale(position, PIECE_SIZE + gap)),
      sides: visibleSides(position, gap, seen),
      // A turning layer is out of line with the others, so whole layers are ordered first.
      layerNearness: turn ? dot(position, turn.axis) * AT_REST(turn.axis)[2] : 0,
    };
  });
  return pieces.sort((a, b) => a.layerNearness - b.layerNearness || a.middle[2] - b.middle[2]);
}
