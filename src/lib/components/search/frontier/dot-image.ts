/** Discs of dots, written straight into pixels. A canvas takes several times as long to draw them. */
import type { Rgb } from '../../controls/pen';
import { placeOf, type Disc } from './sunflower';

// A pixel is four bytes: from the top, its red, green and blue, and then its opacity.
const OPACITY_MASK = 0xff;

export const pixelOf = ([red, green, blue]: Rgb, opacity: number = 1): number =>
  (red << 24) | (green << 16) | (blue << 8) | (OPACITY_MASK * opacity);

export interface DottedSide {
  /** In the image's pixels. */
  disc: Disc;
  expanded: number;
  stored: number;
  /** The pixels for expanded states, and for the frontier. */
  inks: [number, number];
}

const growsInto = (before: DottedSide, now: DottedSide): boolean =>
  before.expanded <= now.expanded &&
  before.stored <= now.stored &&
  `${Object.values(before.disc)}` === `${Object.values(now.disc)}`;

export class DotImage {
  private readonly image: ImageData;
  private shown: DottedSide[] = [];

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
  }

  /** While the discs only grow, it plots just the dots that are new or have changed colour. */
  showing(sides: DottedSide[]): ImageData {
    if (!this.shown.every((before, side) => growsInto(before, sides[side]))) {
      this.image.data.fill(0);
      this.shown = [];
    }
    sides.forEach(({ disc, expanded, stored, inks }, side) => {
      const before = this.shown[side] ?? { expanded: 0, stored: 0 };
      this.plot(disc, before.expanded, expanded, inks[0]);
      this.plot(disc, Math.max(before.stored, expanded), stored, inks[1]);
    });
    this.shown = sides;
    return this.image;
  }

  private plot(disc: Disc, first: number, end: number, ink: number): void {
    const { data, width, height } = this.image;
    const pixels = new DataView(data.buffer);
    // A dot fades out over the last pixel of this distance, which smooths its edge.
    const reach = 0.62 * disc.scale * Math.sqrt(disc.stride) + 0.5;
    for (let node = Math.ceil(first / disc.stride) * disc.stride; node < end; node += disc.stride) {
      const place = placeOf(disc, node);
      // A pixel's middle is half a pixel on from its row and column.
      const x = place.x - 0.5;
      const y = place.y - 0.5;
      const left = Math.max(0, Math.ceil(x - reach));
      const right = Math.min(width, x + reach);
      const bottom = Math.min(height, y + reach);
      for (let row = Math.max(0, Math.ceil(y - reach)); row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const cover = reach - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
          if (cover <= 0) continue;
          const opacity = (ink & OPACITY_MASK) * Math.min(cover, 1);
          pixels.setUint32(4 * (row * width + column), (ink & ~OPACITY_MASK) | opacity);
        }
      }
    }
  }
}
