/**
 * A disc of states. Node n lies √n from the middle, so area is count, and each dot is a golden
 * angle on from the last, so dots pack evenly.
 */
import { sineInOut } from 'svelte/easing';
import { cheapest, identity, sum } from '$lib/core/math';
import type { Rgb } from '../../controls/pen';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The part of each depth that is spent zooming out to make room for it. */
const ZOOMING = 0.35;

export interface Disc {
  x: number;
  y: number;
  /** Pixels to the rim of a disc that holds one state. */
  scale: number;
  /** States to a dot. */
  stride: number;
}

function placeOf({ x, y, scale, stride }: Disc, node: number): { x: number; y: number } {
  const angle = (node / stride) * GOLDEN_ANGLE;
  const radius = node === 0 ? 0 : scale * Math.sqrt(node + stride / 2);
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/**
 * Writes the dots for the nodes from `first` up to `end` straight into the pixels, which is several
 * times faster than having a canvas draw each. The disc is measured in the image's pixels.
 */
export function plotDots(
  { data, width, height }: ImageData,
  disc: Disc,
  [first, end]: [number, number],
  [red, green, blue]: Rgb,
  opacity: number,
): void {
  // A pixel fades out over the last whole pixel of this distance, which smooths the dot's edge.
  const reach = 0.62 * disc.scale * Math.sqrt(disc.stride) + 0.5;
  const pixels = new DataView(data.buffer);
  // A pixel is four bytes: red, green, blue and opacity.
  const colour = (red << 24) | (green << 16) | (blue << 8);
  for (let node = Math.ceil(first / disc.stride) * disc.stride; node < end; node += disc.stride) {
    const { x, y } = placeOf(disc, node);
    const left = Math.max(0, Math.ceil(x - reach));
    const right = Math.min(width, x + reach);
    const bottom = Math.min(height, y + reach);
    for (let row = Math.max(0, Math.ceil(y - reach)); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cover = reach - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
        if (cover > 0)
          pixels.setUint32(
            4 * (row * width + column),
            colour | (255 * opacity * Math.min(cover, 1)),
          );
      }
    }
  }
}

export function nearestDot(disc: Disc, stored: number, x: number, y: number): number {
  const nodes = identity(Math.ceil(stored / disc.stride)).map((dot) => dot * disc.stride);
  return cheapest(nodes, (node) => {
    const place = placeOf(disc, node);
    return Math.hypot(place.x - x, place.y - y);
  });
}

/** How many states fit in view. A depth is expected to multiply them as the one before it did. */
export function roomAt(position: number, layers: readonly number[]): number {
  const within = (depth: number): number => sum(layers.slice(0, depth + 1));
  const expected = (depth: number): number =>
    depth < 2 ? 1.5 * within(1) : within(depth - 1) ** 2 / within(depth - 2);
  const depth = Math.floor(position);
  const zoomed = sineInOut(Math.min((position - depth) / ZOOMING, 1));
  return expected(depth) ** (1 - zoomed) * expected(depth + 1) ** zoomed;
}
