import type { Facelets } from '$lib/core/cube';
import type { SearchSolver, SolveOptions } from '$lib/core/solvers/solver';
import { OPENING_DEPTH, openingOf } from '$lib/runtime/opening';
import type { Snapshot, Task } from '$lib/runtime/protocol';
import { byDepth } from '../beats';
import { SearchRun } from '../run.svelte';
import { SearchReplay } from '../search-replay.svelte';
import { openState } from '../sides';
import { roomAt } from './sunflower';

/** What to draw of a layered search. Its first layers are worked out here, to show before a run. */
export class GrowingSearch {
  readonly task: Task;
  readonly replay: SearchReplay;

  private readonly opening: SearchRun;

  constructor(solver: SearchSolver, cube: Facelets, options?: SolveOptions) {
    const watched: Task = { cube, method: solver.id, options, view: 'dots' };
    this.task = watched;
    this.opening = new SearchRun(watched);
    this.opening.record(openingOf(solver, watched));
    const stillAt = Math.min(
      OPENING_DEPTH,
      byDepth(this.opening.snapshots[this.opening.snapshots.length - 1], this.opening),
    );
    this.replay = new SearchReplay([watched], byDepth, stillAt);
  }

  get run(): SearchRun {
    return this.replay.runs[0];
  }

  /** The run to draw: the first layers, until the worker has caught up with the replay. */
  get source(): SearchRun {
    const { run, replay } = this;
    const isBehind = !run.isOver && replay.lastBeatOf(run) < replay.reading;
    return run.snapshots.length === 0 || isBehind ? this.opening : run;
  }

  get now(): Snapshot {
    return this.replay.snapshotOf(this.source) ?? this.opening.snapshots[0];
  }

  /** The moment that numbers and charts show. During a run it moves on a few times a second. */
  get reading(): Snapshot {
    return this.replay.snapshotOf(this.source, this.replay.reading) ?? this.opening.snapshots[0];
  }

  get hasEnded(): boolean {
    return this.replay.hasEnded(this.run);
  }

  get haveMet(): boolean {
    return this.reading.sides.length > 1 && this.hasEnded && this.run.result?.status === 'solved';
  }

  get room(): number {
    const [layers] = (this.source.layers[0].length > 1 ? this.source : this.opening).layers;
    return Math.max(
      roomAt(this.replay.position, layers),
      ...this.now.sides.map(({ stored }) => stored),
    );
  }

  open(side: number, node: number, opener: HTMLElement): void {
    const path = this.source.pathTo(side, node);
    if (path !== undefined) openState(this.task.cube, side, path, opener);
  }
}
