import { colourOf, STANDARD_SCHEME, type Colour, type Scheme } from '$lib/core/cube/colours';
import { puzzleOf, type Facelets } from '$lib/core/cube/facelets';
import type { Marks } from '$lib/core/cube/marks';
import { homeOf, locate, pieceAt, PLACE_OF, stickersAt } from '$lib/core/cube/places';
import type { StickerLabels } from '$lib/state/saved/saved-data.svelte';
import type { Box } from './face-layout';

export interface StickerLook {
  colour?: Colour;
  isDim: boolean;
  isOutlined: boolean;
  hasDot: boolean;
}

export function lookOf(cube: Facelets, index: number, scheme: Scheme, marks: Marks): StickerLook {
  const namesPieces = marks.pieces ?? marks.bright;
  const piece = namesPieces ? pieceAt(cube, PLACE_OF[puzzleOf(cube)][index]) : '';
  const isOutlined = Boolean(marks.pieces?.includes(piece) || marks.stickers?.includes(index));
  return {
    colour: colourOf(cube[index], scheme),
    isDim: marks.bright?.includes(piece) === false && piece.length > 1 && !isOutlined,
    isOutlined,
    hasDot: marks.dots?.includes(index) ?? false,
  };
}

export const DIM_TINT = '17%';

/**
 * A dimmed sticker keeps just enough colour to be checked against a real cube. A lesson has no real
 * cube behind it, and sets `--dim-tint` to 0%, since a dark red or yellow can pass for another colour.
 */
export function fillOf(colour: Colour | undefined, isDim: boolean = false): string {
  const fill = `var(--sticker-${colour ?? 'blank'})`;
  return isDim
    ? `color-mix(in srgb, ${fill} var(--dim-tint, ${DIM_TINT}), var(--sticker-dim))`
    : fill;
}

/** A sticker's dot. It moves to the corner to leave a label clear. */
export function dotOn(
  { x, y, width }: Box,
  isLabelled: boolean,
): Record<'cx' | 'cy' | 'r', number> {
  return isLabelled
    ? { cx: x + width - 2.6, cy: y + 2.6, r: 2.6 }
    : { cx: x + width / 2, cy: y + width / 2, r: 3.2 };
}

/** Stern numbers the faces left, front, right, back, bottom, top, as his tile codes do. */
const NUMBERED: readonly Colour[] = (['L', 'F', 'R', 'B', 'D', 'U'] as const).map(
  (face) => STANDARD_SCHEME[face],
);

export function labelOf(colour: Colour, labels: StickerLabels): string {
  return labels === 'numbers' ? String(NUMBERED.indexOf(colour) + 1) : colour[0].toUpperCase();
}

/** Positions of the outlined pieces' stickers. */
export function followedStickers(cube: Facelets, { pieces = [] }: Marks): number[] {
  const places = pieces.flatMap((piece) => locate(cube, piece) ?? []);
  return places.flatMap((place) => stickersAt(place, puzzleOf(cube)));
}

/** Positions of the slots that the marked pieces are bound for. Only a 3x3x3 has centres to say. */
export function homeStickers(cube: Facelets, { homes = [] }: Marks): number[] {
  if (puzzleOf(cube) === '2x2x2') return [];
  return homes.flatMap((piece) => stickersAt(homeOf(cube, piece)));
}
