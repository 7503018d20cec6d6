import type { Facelets, Marks, Move, Scheme } from '$lib/core/cube';
import type { Turning } from './turning.svelte';

/** What every picture of a cube can be given. */
export interface PictureProps {
  /** During a turn, the cube that the turn ends on. */
  cube: Facelets;
  scheme?: Scheme;
  marks?: Marks;
  /** A move to announce with arrows. */
  next?: Move;
  turning?: Turning;
}

/** The cube to draw at rest, beneath whatever is moving, and the move whose arrows to draw. */
export function staged(
  { cube, next, turning }: PictureProps,
  isMoving: boolean = false,
): { drawn: Facelets; arrows?: Move } {
  if (!turning) return { drawn: cube, arrows: next };
  return isMoving ? { drawn: cube } : { drawn: turning.from, arrows: turning.move };
}
