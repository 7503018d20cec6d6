/**
 * IDA*, depth-first by batches of nodes rather than by single ones. Each depth has one level, which
 * holds the children of the latest batch from the level above.
 */
import type { Facelets, Move } from '../../cube';
import { asHeld } from '../coordinates/axes';
import { SOLVED_CUBIES } from '../coordinates/cubies';
import { MOVE_COUNT, MOVES } from '../coordinates/move-order';
import type { SearchStatus, Share } from '../solver';
import { Expander } from './expander';
import { BATCH, Level, MOVE_AT, NO_MOVE, PARENT_AT } from './level';
import type { LookUp } from './look-ups';
import { pack } from './packed-cube';

/** An opening is a path's first so many moves. Openings are searched one at a time, the best first. */
const OPENING_LENGTH = 2;
/** A node counts this much more for its opening than one with a turn more to go. */
const PROMISE_PER_TURN = 16;
/** The nodes at this depth are dealt out among the workers. */
const DEALT_AT = 4;
const NODES_PER_PAUSE = 10_000;

const SOLVED_WORDS = pack(SOLVED_CUBIES);

export class BatchSearch {
  private readonly levels = [new Level()];
  private readonly expander: Expander;
  /** For each opening, how near to solved it has led at the lengths that have been tried. */
  private readonly promise = new Float64Array(MOVE_COUNT ** OPENING_LENGTH);
  private opening = 0;
  private dealt = 0;

  constructor(
    cube: Facelets,
    lookUp: LookUp,
    private readonly status: SearchStatus,
    private readonly share: Share,
  ) {
    this.expander = new Expander(lookUp, status);
    const { nodes } = this.levels[0];
    nodes.set(pack(asHeld(cube)));
    nodes[MOVE_AT] = NO_MOVE;
  }

  /** Looks for a solution of exactly this length, pausing now and then. */
  *ofLength(length: number): Generator<undefined, Move[] | undefined> {
    const { levels, status } = this;
    while (levels.length <= length) levels.push(new Level());
    levels[0].waitingCount = 1;
    let pauseAt = status.generated + NODES_PER_PAUSE;

    for (let depth = 0; depth >= 0;) {
      if (levels[depth].waitingCount === 0) depth--;
      else if (depth < length) this.expandBatch(depth++, length);
      else {
        const solved = levels[depth].take(Infinity).find((node) => this.isSolved(depth, node));
        if (solved !== undefined) return this.pathTo(depth, solved).map((move) => MOVES[move]);
      }
      if (status.generated < pauseAt) continue;
      yield;
      pauseAt = status.generated + NODES_PER_PAUSE;
    }
  }

  private expandBatch(depth: number, length: number): void {
    const [parents, children] = [this.levels[depth], this.levels[depth + 1]];
    const toGo = length - depth - 1;
    const batch = parents.take(depth === OPENING_LENGTH ? 1 : BATCH);
    if (depth === OPENING_LENGTH) this.dealt = this.opening = this.numberOf(batch[0]);
    this.expander.expand(batch, parents.nodes, children, toGo);

    if (depth >= OPENING_LENGTH)
      this.promise[this.opening] += children.waitingCount / PROMISE_PER_TURN ** toGo;
    if (depth + 1 === OPENING_LENGTH) children.rearrange((nodes) => this.bestLast(nodes));
    if (depth + 1 === DEALT_AT) children.rearrange((nodes) => nodes.filter(() => this.isOurs()));
  }

  /** An opening that came near to solved with a turn too few is the likeliest to hold a solution. */
  private bestLast(openings: Int32Array): Int32Array {
    const promiseOf = (node: number): number => this.promise[this.numberOf(node)];
    return openings.sort((one, other) => promiseOf(one) - promiseOf(other));
  }

  /** Workers differ in the order of their openings, but within one they meet the same nodes in turn. */
  private isOurs(): boolean {
    return this.dealt++ % this.share.count === this.share.index;
  }

  /** An opening's moves, read as the digits of one number. */
  private numberOf(opening: number): number {
    return this.pathTo(OPENING_LENGTH, opening).reduce(
      (number, move) => number * MOVE_COUNT + move,
    );
  }

  private isSolved(depth: number, node: number): boolean {
    return SOLVED_WORDS.every((word, at) => word === this.levels[depth].nodes[node + at]);
  }

  private pathTo(depth: number, node: number): number[] {
    if (depth === 0) return [];
    const { nodes } = this.levels[depth];
    return [...this.pathTo(depth - 1, nodes[node + PARENT_AT]), nodes[node + MOVE_AT]];
  }
}
