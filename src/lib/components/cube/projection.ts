/** Draws flat faces in space. Without perspective, each face needs only one matrix. */
import type { FaceFrame, Viewpoint } from '$lib/core/cube';
import { add, rotate, scale, type Vector } from '$lib/core/math/vector';
import { FACE_SIZE } from './face-layout';

/** In quarter turns: how far the right side is swung towards the reader, and then the top. */
export interface Tilt {
  swing: number;
  lean: number;
}

export type Motion = (vector: Vector) => Vector;

export function tiltFor(viewpoint: Viewpoint): Tilt {
  return {
    swing: (viewpoint.includes('R') ? 0.36 : -0.36) + (viewpoint.includes('B') ? 1 : 0),
    lean: viewpoint.includes('U') ? 0.3 : -0.3,
  };
}

/** Takes a direction on the cube to the reader's view, in which z points at the reader. */
export function seenWith({ swing, lean }: Tilt): Motion {
  return (vector) => rotate(rotate(vector, [0, 1, 0], swing), [1, 0, 0], -lean);
}

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** The transform that lays a face's own units on a square in space, given its centre. */
export function faceMatrix({ right, down }: FaceFrame, centre: Vector, seen: Motion): Matrix {
  const corner = add(centre, scale(add(right, down), -FACE_SIZE / 2));
  const [[a, b], [c, d], [e, f]] = [right, down, corner].map(seen);
  return [a, -b, c, -d, e, -f];
}

export function svgTransform(matrix: Matrix): string {
  return `matrix(${matrix.map((value) => value.toFixed(3)).join(' ')})`;
}
