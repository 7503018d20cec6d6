/** Where the states of the first two depths stand: the start in the middle, and a ring for each. */
import { clamp } from '$lib/core/math/arithmetic';
import { birthsOf, type Birth } from '$lib/runtime/births';
import type { Task } from '$lib/runtime/protocol';
import { circle, fill, stroke, type Pen } from '../../controls/pen';
import { branchingOf } from '../beats';

export type Point = readonly [number, number];

export const RINGS_VIEW = { x: -200, y: -200, width: 400, height: 400 };
export const MIDDLE: Point = [0, 0];
/** Radii, by depth. */
export const DOT_SIZES = [24, 15, 3.4];
const RING_SIZES = [0, 92, 190];

/** In beats: a dot's way from its parent, and a repeat's wait and then its way home. */
const [SPROUTING, WAITING, MERGING] = [0.125, 0.125, 0.3];

export interface Dot extends Birth {
  depth: number;
  /** The beat at which it is generated. */
  beat: number;
  from: Point;
  slot: Point;
  /** Where its state stands. That is its own slot, unless it is a repeat. */
  home: Point;
}

/** Shorter numbers make the paths quicker to write and to read. */
const toTenth = (value: number): number => Math.round(10 * value) / 10;

export function dotsOf(task: Task): Dot[] {
  const branching = branchingOf(task);
  const placed = birthsOf(task).map((birth, order) => {
    const depth = birth.path.length;
    const [place, places] = [depth === 1 ? order : order - branching, branching ** depth];
    const [angle, radius] = [(2 * Math.PI * (place + 0.5)) / places, RING_SIZES[depth]];
    const slot: Point = [toTenth(radius * Math.sin(angle)), toTenth(-radius * Math.cos(angle))];
    return { ...birth, depth, slot, beat: depth - 1 + (place + 1) / places };
  });
  const homes = [MIDDLE, ...placed.filter(({ isRepeat }) => !isRepeat).map(({ slot }) => slot)];
  return placed.map((dot) => ({ ...dot, from: homes[dot.parent], home: homes[dot.node] }));
}

/** A repeat's way home. It bows towards the middle, the more so the further it has to go. */
export function arcOf({ slot: [x1, y1], home: [x2, y2] }: Dot): string {
  const pull = Math.max(0.55, 0.9 - Math.hypot(x2 - x1, y2 - y1) / (2 * RING_SIZES[2])) / 2;
  return `M${x1},${y1}Q${(x1 + x2) * pull},${(y1 + y2) * pull} ${x2},${y2}`;
}

/** Paints the dots that are on their way at this position, given how many have been drawn at rest. */
export function paintFlights(pen: Pen, dots: Dot[], position: number, settled: number): void {
  dots.forEach(({ depth, beat, from, slot, home, isRepeat }, order) => {
    // No dot sets out before its depth has begun.
    const leaves = Math.max(depth - 1, beat - SPROUTING);
    const merged = isRepeat ? (position - beat - WAITING) / MERGING : 0;
    if (position <= leaves || (isRepeat ? merged >= 1 : order < settled)) return;
    const [x, y] =
      merged > 0
        ? between(slot, home, merged)
        : between(from, slot, (position - leaves) / (beat - leaves));
    circle(pen, x, y, DOT_SIZES[depth]);
    fill(pen, pen.css(isRepeat ? '--paper' : '--frontier'));
    if (isRepeat) stroke(pen, pen.css('--ink'), 1.2);
  });
}

function between([x1, y1]: Point, [x2, y2]: Point, share: number): Point {
  const eased = 1 - (1 - clamp(share, 0, 1)) ** 2;
  return [x1 + (x2 - x1) * eased, y1 + (y2 - y1) * eased];
}
