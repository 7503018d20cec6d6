import type { Colour, Scheme } from '$lib/core/cube/colours';
import type { Facelets } from '$lib/core/cube/facelets';
import type { Marks } from '$lib/core/cube/marks';
import { TURNS, type Move } from '$lib/core/cube/moves';
import { staged, type PictureProps } from '../picture';
import type { Tilt } from '../projection';
import type { StickerLabels } from '$lib/state/saved/saved-data.svelte';
import type { Twist } from './drag';

/** All that one frame of the 3D view depends on, as plain data. */
export interface Drawing {
  /** Before the twist. */
  cube: Facelets;
  twist?: Twist;
  scheme: Scheme;
  marks: Marks;
  arrows?: Move;
  /** The move whose slice is highlighted. */
  lit?: Move;
  tilt: Tilt;
  colours: Readonly<Record<Colour, string>>;
  labels: StickerLabels;
  /** The side of the canvas, in device pixels. */
  pixels: number;
}

/** A slice in the hand comes before a turn that is being played. */
export function poseOf(
  picture: PictureProps,
  inHand?: Twist,
): Pick<Drawing, 'cube' | 'twist' | 'arrows'> {
  if (inHand) return { cube: picture.cube, twist: inHand };
  const { drawn, arrows } = staged(picture);
  if (!picture.turning?.progress) return { cube: drawn, arrows };
  const { from, move, progress } = picture.turning;
  const quarterTurns = progress() * Math.sign(TURNS[move].quarterTurns);
  return { cube: from, twist: { move, quarterTurns } };
}
