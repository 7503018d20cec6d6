/** Where things go on a drawn face. The net and the held cube share these units. */
import {
  FRAMES,
  NET_CELLS,
  SIDE,
  STICKERS,
  type Face,
  type Puzzle,
  type Sticker,
} from '$lib/core/cube/geometry';
import type { Seam } from '$lib/core/cube/marks';
import { carries, type Turn } from '$lib/core/cube/moves';
import { cross, dot } from '$lib/core/math/vector';

/** The side of the square that a face's stickers share. */
export const FACE_SIZE = 60;
/** Plastic showing round each sticker, and the radius of the sticker's corners. */
export const [STICKER_MARGIN, STICKER_RADIUS] = [1.2, 2.6];
/** Plastic showing round a face on the net. */
export const FACE_RIM = 1.5;
const FACE_GAP = 2;
const FACE_PITCH = FACE_SIZE + 2 * FACE_RIM + FACE_GAP;

export const NET_WIDTH = 4 * FACE_PITCH;
export const NET_HEIGHT = 3 * FACE_PITCH;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The corner of a face's stickers on the net. */
export function faceOrigin(face: Face): { x: number; y: number } {
  const { column, row } = NET_CELLS[face];
  const margin = FACE_RIM + FACE_GAP / 2;
  return { x: column * FACE_PITCH + margin, y: row * FACE_PITCH + margin };
}

export function stickersOn(puzzle: Puzzle, face: Face): Sticker[] {
  return STICKERS[puzzle].filter((sticker) => sticker.face === face);
}

/** The smallest box round some stickers of one face, less a margin. */
export function boxRound(puzzle: Puzzle, stickers: readonly Sticker[], margin: number = 0): Box {
  const cell = FACE_SIZE / SIDE[puzzle];
  const [first, last] = [stickers[0], stickers[stickers.length - 1]];
  return {
    x: first.column * cell + margin,
    y: first.row * cell + margin,
    width: (last.column - first.column + 1) * cell - 2 * margin,
    height: (last.row - first.row + 1) * cell - 2 * margin,
  };
}

/** A bar along the middle of the line where two stickers touch, in their face's units. */
export function boxOnSeam(puzzle: Puzzle, seam: Seam, thickness: number): Box {
  const cell = FACE_SIZE / SIDE[puzzle];
  const [one, other] = seam.map((index) => STICKERS[puzzle][index]);
  const length = 0.7 * cell;
  const [width, height] = one.row === other.row ? [thickness, length] : [length, thickness];
  return {
    x: ((one.column + other.column + 1) * cell - width) / 2,
    y: ((one.row + other.row + 1) * cell - height) / 2,
    width,
    height,
  };
}

/** One sticker's box on the whole net. */
export function boxOnNet(puzzle: Puzzle, sticker: Sticker, margin: number = 0): Box {
  const [origin, box] = [faceOrigin(sticker.face), boxRound(puzzle, [sticker], margin)];
  return { ...box, x: origin.x + box.x, y: origin.y + box.y };
}

/** What a turn does to one face: it spins as a whole, or a strip of it slides across. */
export type FaceMotion = { stickers: Sticker[] } & (
  | { kind: 'spin'; /** 1 is clockwise. */ sense: number }
  | { kind: 'slide'; /** A unit step, rightwards and downwards. */ dx: number; dy: number }
);

export function motionOf(puzzle: Puzzle, face: Face, turn: Turn): FaceMotion | undefined {
  const stickers = stickersOn(puzzle, face).filter(({ position }) => carries(turn, position));
  if (stickers.length === 0) return undefined;
  const { normal, right, down } = FRAMES[face];
  const sense = Math.sign(turn.quarterTurns);
  const facing = dot(normal, turn.axis);
  if (facing !== 0) return { kind: 'spin', stickers, sense: sense * facing };
  const velocity = cross(normal, turn.axis);
  return {
    kind: 'slide',
    stickers,
    dx: sense * dot(velocity, right),
    dy: sense * dot(velocity, down),
  };
}
