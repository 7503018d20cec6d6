import { bisector } from 'd3-array';
import type { Snapshot, Task } from '$lib/runtime/protocol';
import type { Beat } from './beats';
import { Clock, type Playback } from './clock.svelte';
import { SearchRun, type Findings } from './run.svelte';

const MS_PER_BEAT = 2000;

/** Searches that run flat out in workers, and one clock that replays them slowly enough to see. */
export class SearchReplay implements Playback {
  runs: readonly SearchRun[];
  /** Until the reader presses something, the figure shows a picture that was made beforehand. */
  phase = $state<'still' | 'live' | 'cancelled'>('still');
  beforeCancel = $state.raw<Playback['beforeCancel']>();

  /** The replay cannot pass a search that is still at work. */
  readonly end: number = $derived.by(() => {
    const working = this.runs.filter(({ isOver }) => !isOver);
    if (working.length === 0) return Math.max(...this.runs.map((run) => this.lastBeatOf(run)));
    return Math.max(this.stillAt, Math.min(...working.map((run) => this.lastBeatOf(run))));
  });

  private readonly clock: Clock;

  constructor(
    private readonly tasks: readonly Task[],
    private readonly beatOf: Beat,
    /** The position of that first picture, from which Step goes on. */
    private readonly stillAt: number = 0,
  ) {
    this.runs = $state.raw(tasks.map((task) => new SearchRun(task)));
    this.clock = new Clock(
      {
        msPerBeat: () => MS_PER_BEAT,
        end: () => this.end,
        isComplete: () => this.isComplete,
        glides: true,
      },
      stillAt,
    );
  }

  get position(): number {
    return this.clock.position;
  }

  get reading(): number {
    return this.clock.reading;
  }

  get isMoving(): boolean {
    return this.clock.isMoving;
  }

  get isRunning(): boolean {
    return this.clock.isRunning;
  }

  get isComplete(): boolean {
    return this.runs.every(({ isOver }) => isOver);
  }

  get isAtEnd(): boolean {
    return this.clock.isAtEnd;
  }

  /** Whether every search has been shown to its end. */
  get isOver(): boolean {
    return this.runs.every((run) => this.hasEnded(run));
  }

  get canCancel(): boolean {
    return this.phase === 'live' && !this.isAtEnd;
  }

  get isStill(): boolean {
    return this.phase === 'still';
  }

  lastBeatOf(run: SearchRun): number {
    const last = run.snapshots.at(-1);
    return last ? this.beatOf(last, run) : 0;
  }

  snapshotOf(run: SearchRun, position: number = this.position): Snapshot | undefined {
    const { right } = bisector((snapshot: Snapshot) => this.beatOf(snapshot, run));
    return run.snapshots[right(run.snapshots, position) - 1];
  }

  /** Whether the replay has come to the point at which this search ended. */
  hasEnded(run: SearchRun): boolean {
    return run.isOver && this.reading >= this.lastBeatOf(run);
  }

  start(): void {
    this.run();
  }

  run(): void {
    if (this.phase !== 'live') this.clock.seek(0);
    this.startRuns();
    this.clock.run();
  }

  pause(): void {
    this.clock.pause();
    for (const run of this.runs) run.pause();
  }

  step(): void {
    if (this.phase !== 'cancelled') this.startRuns();
    this.clock.step();
  }

  stepBack(): void {
    this.pause();
    this.clock.stepBack();
  }

  seek(position: number): void {
    if (position > this.end && !this.isComplete) return this.openAt(position);
    if (this.phase !== 'cancelled') this.startRuns();
    this.clock.seek(position);
  }

  openAt(position: number): void {
    this.startRuns();
    this.clock.openAt(position, () => {
      // With nothing to show yet, the searches are left to work.
      if (this.runs.every(({ snapshots }) => snapshots.length > 0)) this.pause();
    });
  }

  /** Ends the workers at once, and keeps what the reader has seen. */
  cancel(): void {
    if (this.isOver) return;
    this.beforeCancel = { end: this.end, isComplete: this.isComplete };
    this.dispose();
    for (const run of this.runs.filter((run) => !this.hasEnded(run))) {
      const shown = this.snapshotOf(run);
      run.abort(this.findingsOf?.(run));
      run.snapshots = run.snapshots.filter(
        (snapshot) => shown && this.beatOf(snapshot, run) <= this.beatOf(shown, run),
      );
    }
    this.phase = 'cancelled';
  }

  dispose(): void {
    this.clock.pause();
    for (const run of this.runs) run.dispose();
  }

  /** A subclass can say what a cancelled run is to report. */
  protected findingsOf?(run: SearchRun): Findings;

  private startRuns(): void {
    if (this.phase === 'cancelled' || this.runs.some(({ failure }) => failure)) {
      this.dispose();
      this.runs = this.tasks.map((task) => new SearchRun(task));
    }
    this.phase = 'live';
    this.beforeCancel = undefined;
    for (const run of this.runs) run.start();
  }
}
