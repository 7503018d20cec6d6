/**
 * A disc of states. Node n lies √n from the middle, so area is count, and each dot is a golden
 * angle on from the last, so dots pack evenly.
 */
import { sineInOut } from 'svelte/easing';
import { cheapest, identity, sum } from '$lib/core/math';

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

export function placeOf({ x, y, scale, stride }: Disc, node: number): { x: number; y: number } {
  const angle = (node / stride) * GOLDEN_ANGLE;
  const radius = node === 0 ? 0 : scale * Math.sqrt(node + stride / 2);
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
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
