import { prefersReducedMotion } from 'svelte/motion';
import { clamp } from '$lib/core/math/arithmetic';

/** What the buttons under a search drive. */
export interface Playback {
  readonly position: number;
  /** The position that numbers and controls show. While it moves, this follows a few times a beat. */
  readonly reading: number;
  /** As far as is known yet. */
  readonly end: number;
  readonly isComplete: boolean;
  readonly isRunning: boolean;
  readonly isAtEnd: boolean;
  readonly canCancel: boolean;
  /** It is showing a still of its own, and no position. */
  readonly isStill?: boolean;
  /** If Cancel has cut it short: what was known of its end until then. */
  readonly beforeCancel?: Pick<Playback, 'end' | 'isComplete'>;
  run(): void;
  pause(): void;
  step(): void;
  stepBack(): void;
  seek(position: number): void;
  /** Like `seek`, but waits for a position that has not been worked out yet. */
  openAt(position: number): void;
  cancel(): void;
}

/** Numbers that changed in every frame could not be read, and would slow the picture down. */
const READINGS_A_BEAT = 8;

interface Pace {
  msPerBeat: () => number;
  end: () => number;
  /** While this is false, the clock waits at the end for more. */
  isComplete?: () => boolean;
  /** A step takes its time, because there is something to see between beats. */
  glides?: boolean;
}

/** After a stall or a hidden tab, carry on from where the reader last saw it. */
const LONGEST_FRAME_MS = 250;

/** A position in a recording, in beats. Step moves it to the next whole one. */
export class Clock implements Playback {
  position = $state(0);
  /** It is no `$derived`, as then every frame would wake all that reads it, only to check. */
  reading = $state(0);
  /** Where it is heading, if anywhere. */
  private target = $state<number>();
  private frame = 0;

  constructor(
    private readonly pace: Pace,
    position: number = 0,
  ) {
    this.position = this.reading = position;
  }

  get end(): number {
    return this.pace.end();
  }

  get isRunning(): boolean {
    return this.target === Infinity;
  }

  /** It is running, or gliding to the end of a step. */
  get isMoving(): boolean {
    return this.target !== undefined;
  }

  get isComplete(): boolean {
    return this.pace.isComplete?.() ?? true;
  }

  get isAtEnd(): boolean {
    return this.reading >= this.end && this.isComplete;
  }

  get canCancel(): boolean {
    return this.reading > 0 || this.isMoving;
  }

  run(): void {
    if (this.isAtEnd) this.position = 0;
    this.headFor(Infinity);
  }

  pause(): void {
    if (this.frame) cancelAnimationFrame(this.frame);
    this.target = undefined;
    this.reading = this.position;
  }

  step(): void {
    const from = this.isRunning ? this.position : (this.target ?? this.position);
    if (this.pace.glides) this.headFor(Math.floor(from) + 1);
    else this.seek(Math.floor(from) + 1);
  }

  stepBack(): void {
    this.seek((this.pace.glides ? Math.ceil : Math.floor)(this.position) - 1);
  }

  seek(position: number): void {
    this.position = clamp(position, 0, this.end);
    this.pause();
  }

  openAt(position: number, onarrive?: () => void): void {
    this.seek(position);
    if (!this.isComplete) this.headFor(position, true, onarrive);
  }

  cancel(): void {
    this.seek(0);
  }

  private headFor(target: number, rushes: boolean = false, onarrive?: () => void): void {
    this.pause();
    this.target = target;
    let then = performance.now();
    const tick = (): void => {
      const now = performance.now();
      const jumps = rushes || (prefersReducedMotion.current && target < Infinity);
      const beats = jumps
        ? Infinity
        : Math.min(now - then, LONGEST_FRAME_MS) / this.pace.msPerBeat();
      then = now;
      this.position = Math.min(this.position + beats, target, Math.max(this.end, this.position));
      this.reading = Math.max(
        this.reading,
        Math.floor(this.position * READINGS_A_BEAT) / READINGS_A_BEAT,
      );
      if (this.position === target || (this.position >= this.end && this.isComplete)) {
        this.pause();
        onarrive?.();
      } else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }
}
