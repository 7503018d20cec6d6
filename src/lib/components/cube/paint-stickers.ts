/** Stickers on a canvas, just as `Stickers.svelte` and `FaceOverlay.svelte` draw them at rest. */
import type { Scheme } from '$lib/core/cube/colours';
import { puzzleOf, type Facelets } from '$lib/core/cube/facelets';
import type { Sticker } from '$lib/core/cube/geometry';
import type { Marks } from '$lib/core/cube/marks';
import { memoize } from '$lib/core/math/memoize';
import { savedData } from '$lib/state/saved/saved-data.svelte';
import { circle, fill, stroke, type Pen } from '../controls/pen';
import { inkOn } from './contrast';
import { boxRound, STICKER_MARGIN, STICKER_RADIUS, type Box } from './face-layout';
import { DIM_TINT, dotOn, labelOf, lookOf, type StickerLook } from './sticker-look';

export function roundBox(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

function paintOf(pen: Pen, { colour, isDim }: StickerLook): string {
  const own = `--sticker-${colour ?? 'blank'}`;
  if (!isDim) return pen.css(own);
  const tint = parseFloat(pen.css('--dim-tint') || DIM_TINT) / 100;
  const grey = pen.rgb('--sticker-dim');
  return `rgb(${pen.rgb(own).map((level, at) => level * tint + grey[at] * (1 - tint))})`;
}

function paintSticker(pen: Pen, box: Box, look: StickerLook, paint: string): void {
  const { colour, isDim, isOutlined, hasDot } = look;
  const isLabelled = savedData.stickerLabels !== 'none';
  roundBox(pen, box, STICKER_RADIUS);
  fill(pen, paint);
  if (isOutlined) {
    stroke(pen, pen.css('--plastic'), 4.2);
    stroke(pen, pen.css('--mark-on-cube'), 2.4);
  }
  if (colour && isLabelled) {
    pen.font = `${isDim ? 400 : 700} 11px ${pen.css('font-family')}`;
    pen.fillStyle = isDim ? '#b4b8c0' : inkOn(savedData.colours[colour]);
    const label = labelOf(colour, savedData.stickerLabels);
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(label);
    pen.fillText(label, box.x + box.width / 2, box.y + (box.height + above - below) / 2);
  }
  if (hasDot) {
    const { cx, cy, r } = dotOn(box, isLabelled);
    circle(pen, cx, cy, r);
    fill(pen, '#000');
    stroke(pen, '#fff', 1);
  }
}

/** Paints some of this cube's stickers, in their face's units. */
export function stickerPainter(
  pen: Pen,
  cube: Facelets,
  scheme: Scheme,
  marks: Marks,
): (stickers: readonly Sticker[]) => void {
  const painterOf = memoize((sticker: Sticker) => {
    const box = boxRound(puzzleOf(cube), [sticker], STICKER_MARGIN);
    const look = lookOf(cube, sticker.index, scheme, marks);
    const paint = paintOf(pen, look);
    return () => paintSticker(pen, box, look, paint);
  });
  return (stickers) => stickers.forEach((sticker) => painterOf(sticker)());
}

/** The dashes round a place that a piece is bound for. There are eight, each with its gap. */
export function paintHome(pen: Pen, box: Box): void {
  const eighth = (4 * box.width - (8 - 2 * Math.PI) * STICKER_RADIUS) / 8;
  roundBox(pen, box, STICKER_RADIUS);
  if (savedData.stickerLabels !== 'none') stroke(pen, pen.css('--plastic'), 3.6);
  pen.setLineDash([0.55 * eighth, 0.45 * eighth]);
  stroke(pen, pen.css('--mark-on-cube'), 2.2);
  pen.setLineDash([]);
}
