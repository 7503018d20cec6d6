import { sineInOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import { TURNS, type Facelets, type Move } from '$lib/core/cube';

const BEAT_MS = 460;
/** How long arrows stand before a turn that the reader has not seen coming. */
const WARNING_MS = 220;

/** A move under way. */
export interface Turning {
  from: Facelets;
  move: Move;
  /**
   * Quarter turns made so far: up to 1, or 2 for a half turn. It is absent while arrows announce
   * the move. It is a function so that each frame wakes only the code that calls it.
   */
  progress?: () => number;
}

/** Times the drawing of one move. Its owner has already changed the cube itself. */
export class TurnAnimation {
  current = $state.raw<Turning>();
  private progress = $state(0);
  private frame = 0;

  play(
    from: Facelets,
    move: Move,
    {
      speed = 1,
      wait = WARNING_MS,
      then,
    }: { speed?: number; wait?: number; then?: () => void } = {},
  ): void {
    this.stop();
    const beats = Math.abs(TURNS[move].quarterTurns);
    const isStill = prefersReducedMotion.current;
    // Without motion, the arrows alone have to say what happens, so they stand for longer.
    const began = performance.now() + (isStill && wait > 0 ? wait + BEAT_MS : wait) / speed;
    const announced = { from, move };
    const moving = { from, move, progress: () => this.progress };
    const draw = (): void => {
      const elapsed = Math.max(0, ((performance.now() - began) * speed) / BEAT_MS);
      if (elapsed >= beats || (isStill && elapsed > 0)) {
        this.current = undefined;
        return then?.();
      }
      this.progress = Math.floor(elapsed) + sineInOut(elapsed % 1);
      this.current = wait > 0 && elapsed === 0 ? announced : moving;
      this.frame = requestAnimationFrame(draw);
    };
    draw();
  }

  stop(): void {
    if (this.frame) cancelAnimationFrame(this.frame);
    this.current = undefined;
  }
}
