/** Painting on a canvas in the colours of the style sheet. */
import { memoize } from '$lib/core/math/memoize';
import { magnificationOf } from './magnified';

export type Rgb = readonly number[];

export type Pen = CanvasRenderingContext2D & {
  /** The value of a CSS property, such as `--ink`. A pen reads each only once. */
  css: (property: string) => string;
  rgb: (property: string) => Rgb;
};

/** Some phones have three pixels to each of the page's, which is more than a moving picture needs. */
const DENSEST = 2;

/** The pixels to paint for each of the element's own. */
export const densityOf = (element: HTMLElement): number =>
  Math.min(devicePixelRatio, DENSEST) * magnificationOf(element);

/** A pen for a picture of this size, with `scale` pixels of the canvas to each of its units. */
export function penFor(
  canvas: HTMLCanvasElement,
  size: { width: number; height: number },
  scale: number,
): Pen | undefined {
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  for (const side of ['width', 'height'] as const) {
    const pixels = Math.max(1, Math.round(size[side] * scale));
    // Even setting the same size again would throw the pixels away.
    if (canvas[side] !== pixels) canvas[side] = pixels;
  }
  context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
  Object.assign(context, { textAlign: 'center', lineJoin: 'round' });

  const style = getComputedStyle(canvas);
  const css = memoize((property: string) => style.getPropertyValue(property));
  const rgb = memoize((property: string) => {
    // However a colour is written, the canvas gives it back as `#rrggbb`.
    context.fillStyle = css(property);
    return [1, 3, 5].map((at) => parseInt(String(context.fillStyle).slice(at, at + 2), 16));
  });
  return Object.assign(context, { css, rgb });
}

/** Fills the current path. */
export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

/** Outlines the current path. */
export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}
