/** The circles that show where each depth ends on a disc. */
import { identity, sum } from '$lib/core/math';
import { circle, stroke, type Pen } from '../../controls/pen';
import type { Disc } from './sunflower';

/** In pixels. */
const SMALLEST_RADIUS = 1.5;
const LABELLED_RADIUS = 18;

interface Outline {
  radius: number;
  label?: string;
}

export function outlinesOf(disc: Disc, layers: readonly number[], depthsDone: number): Outline[] {
  return identity(depthsDone).flatMap((depth) => {
    const radius = disc.scale * Math.sqrt(sum(layers.slice(0, depth + 1)));
    const label = radius > LABELLED_RADIUS ? `depth ${depth}` : undefined;
    return radius > SMALLEST_RADIUS ? { radius, label } : [];
  });
}

/** Paints them as the SVG of a disc at rest draws them. */
export function paintOutlines(pen: Pen, { x, y }: Disc, outlines: readonly Outline[]): void {
  for (const { radius, label } of outlines) {
    circle(pen, x, y, radius);
    stroke(pen, `rgba(${pen.rgb('--ink')},0.75)`, 1);
    if (!label) continue;
    Object.assign(pen, {
      strokeStyle: pen.css('--paper'),
      fillStyle: pen.css('--ink'),
      lineWidth: 6,
    });
    pen.strokeText(label, x, y - radius);
    pen.fillText(label, x, y - radius);
  }
}
