/**
 * Kociemba's search. It lists every way through phase 1, shortest first, and asks phase 2 to finish
 * each within the limit. A longer phase 1 often allows a much shorter phase 2.
 */
import type { Move } from '../../cube/moves';
import { FLIP, MIDDLE_PLACES, TWIST } from '../coordinates/coordinates';
import { SOLVED_CUBIES } from '../coordinates/cubies';
import {
  EVERY_MOVE,
  faceOf,
  mayFollow,
  MOVE_COUNT,
  PHASE_TWO_MOVES,
} from '../coordinates/move-order';
import { lastOf, laterTurns, setOf, sizeOf, withoutLast } from '../coordinates/move-sets';
import { moveTable } from '../coordinates/move-table';
import type { SearchStatus } from '../solver';
import type { Angle } from './angles';
import { lookoutWith, type Lookout } from './lookout';
import type { PhaseOneGuide } from './phase-one';
import {
  ALLOWED_AT,
  FLIP_AT,
  HOPELESS_AT,
  IN_TIME_AT,
  MOVE_AT,
  NODE_SIZE,
  PARENT_AT,
  PLACES_AT,
  TWIST_AT,
} from './phase-one-node';
import { PhaseTwo } from './phase-two';

export interface Phased {
  moves: Move[];
  /** How many of them phase 1 took. */
  inPhaseOne: number;
}

/** Phase 1 never needs more than 12 turns, nor phase 2 more than 18. */
export const LONGEST = 30;
/** A path that leaves the end of phase 1 takes at least this many turns to come back. */
const SHORTEST_RETURN = 5;
const EXPANSIONS_PER_PAUSE = 2000;

// Work is measured in states of phase 2. With the small tables, most of phase 1's time goes on dead
// ends about nine turns from its end, and their number follows that of the branches there that do
// lead to an attempt at phase 2. The two weights are fitted to the times of slow cubes.
const BRANCH_TO_GO = 9;
const WORK_PER_BRANCH = 6000;
const WORK_PER_ATTEMPT = 15;

const ANY_MOVE = setOf(EVERY_MOVE, () => true);
/** For each move, those that may come after it. */
const FOLLOWERS = Int32Array.from(EVERY_MOVE, (last) =>
  setOf(EVERY_MOVE, (move) => mayFollow(faceOf(move), faceOf(last))),
);
/** Before any other last move, phase 1 was over already, and that shorter path has been tried. */
const LAST_MOVES = setOf(EVERY_MOVE, (move) => !PHASE_TWO_MOVES.includes(move));
const HOME_PLACES = MIDDLE_PLACES.of(SOLVED_CUBIES);

export class TwoPhaseSearch {
  /** It pauses after the very attempt at phase 2 that brings its work to this much. */
  pauseAt = Infinity;

  private readonly twistMoves = moveTable(TWIST);
  private readonly flipMoves = moveTable(FLIP);
  private readonly placesMoves = moveTable(MIDDLE_PLACES);
  /**
   * The search is depth-first, but takes a batch of nodes at a time. The children of the latest batch
   * at each depth lie together, after those of the depth before.
   */
  private readonly nodes: Int32Array;
  /** For each depth, the next node to take, and where its nodes end. */
  private readonly next = new Int32Array(LONGEST + 1);
  private readonly end = new Int32Array(LONGEST + 1);
  private readonly path = new Uint8Array(LONGEST);
  private readonly phaseTwo: PhaseTwo;
  private readonly lookout: Lookout;
  private depth = 0;
  private phaseOneWork = 0;
  private isFirstAttempt = true;

  constructor(
    private readonly guide: PhaseOneGuide,
    private readonly status: SearchStatus,
    /** The longest solution that is still of interest. */
    public limit: number,
  ) {
    this.nodes = new Int32Array(LONGEST * guide.batchSize * MOVE_COUNT * NODE_SIZE);
    this.phaseTwo = new PhaseTwo(this.path, status);
    this.lookout = lookoutWith(guide);
  }

  /**
   * How far it has come. Phase 1's states depend on the guide, but the ways through phase 1 do not,
   * and nor does phase 2. So this is the same at each point of a search, whatever tables it has.
   */
  get work(): number {
    return this.phaseOneWork + this.phaseTwo.generated;
  }

  /** Ever shorter solutions, with nothing in between now and then, to let the caller pause. */
  *solutions(angles: readonly Angle[]): Generator<Phased | undefined, void> {
    const least = angles.map(
      ({ twist, flip, places, reserved }) =>
        reserved + this.guide.distance(twist, flip, places, LONGEST),
    );
    for (let total = Math.min(...least); total <= this.limit; total++) {
      for (const angle of angles.filter((_, index) => least[index] <= total)) {
        const length = total - angle.reserved;
        this.startFrom(angle);
        while (this.depth >= 0) {
          const found = this.advance(angle, length);
          if (found < 0) {
            yield;
            continue;
          }
          const moves = angle.translate([...this.path.subarray(0, found)]);
          this.limit = moves.length - 1;
          // The count at a solution is that of a search which takes its nodes one at a time.
          const early = this.generatedEarly(length);
          this.status.generated -= early;
          yield { moves, inPhaseOne: length };
          this.status.generated += early;
        }
      }
    }
  }

  private startFrom({ twist, flip, places }: Angle): void {
    this.depth = this.next[0] = 0;
    this.end[0] = this.write(0, twist, flip, places, 0, 0);
    this.isFirstAttempt = true;
  }

  /** Goes on through the paths of this length. Gives a solution's length, or -1 for none yet. */
  private advance(angle: Angle, length: number): number {
    const { next, end } = this;
    for (let budget = EXPANSIONS_PER_PAUSE; budget > 0 && this.depth >= 0;) {
      const { depth } = this;
      const first = next[depth];
      const most = depth < length ? this.guide.batchSize : 1;
      next[depth] = Math.min(first + most * NODE_SIZE, end[depth]);
      budget -= (next[depth] - first) / NODE_SIZE;
      if (depth < length) this.expand(first, next[depth], length - depth - 1);
      while (this.depth >= 0 && next[this.depth] === end[this.depth]) this.depth--;
      if (depth < length) continue;
      const found = this.attempt(angle, first, length);
      if (found >= 0 || this.work >= this.pauseAt) return found;
    }
    return -1;
  }

  /** Hands the path to this node on to phase 2. */
  private attempt({ cube, reserved }: Angle, node: number, length: number): number {
    const { nodes, path, isFirstAttempt } = this;
    let unchanged = isFirstAttempt ? 0 : length;
    for (let at = length - 1; at >= 0; at--, node = nodes[node + PARENT_AT]) {
      if (path[at] !== nodes[node + MOVE_AT] && at < unchanged) unchanged = at;
      path[at] = nodes[node + MOVE_AT];
    }
    const toBranch = length - BRANCH_TO_GO;
    const isNewBranch = isFirstAttempt ? toBranch >= 0 : unchanged < toBranch;
    this.phaseOneWork += WORK_PER_ATTEMPT + (isNewBranch ? WORK_PER_BRANCH : 0);
    this.isFirstAttempt = false;
    return this.phaseTwo.finish(cube, unchanged, length, this.limit - reserved);
  }

  /** Goes one deeper, to the children of these nodes that can still end phase 1 in time. */
  private expand(first: number, last: number, toGo: number): void {
    const { nodes, depth } = this;
    for (let node = first; node < last; node += NODE_SIZE) {
      const followers = depth === 0 ? ANY_MOVE : FOLLOWERS[nodes[node + MOVE_AT]];
      nodes[node + ALLOWED_AT] = toGo === 0 ? followers & LAST_MOVES : followers;
    }
    this.lookout.survey(nodes, first, last, toGo);
    let free = (this.next[depth + 1] = this.end[depth]);
    for (let node = first; node < last; node += NODE_SIZE)
      free = this.writeChildren(free, node, toGo);
    this.end[++this.depth] = free;
  }

  private writeChildren(free: number, node: number, toGo: number): number {
    const { nodes } = this;
    const allowed = nodes[node + ALLOWED_AT];
    this.status.generated += this.generatedBy(node);
    const isTooLateToReturn = toGo > 0 && toGo < SHORTEST_RETURN;
    for (let rest = allowed & nodes[node + IN_TIME_AT]; rest !== 0; rest = withoutLast(rest)) {
      const move = lastOf(rest);
      const twist = this.twistMoves[nodes[node + TWIST_AT] * MOVE_COUNT + move];
      const flip = this.flipMoves[nodes[node + FLIP_AT] * MOVE_COUNT + move];
      const places = this.placesMoves[nodes[node + PLACES_AT] * MOVE_COUNT + move];
      const hasEnded = twist === 0 && flip === 0 && places === HOME_PLACES;
      if (!(isTooLateToReturn && hasEnded))
        free = this.write(free, twist, flip, places, node, move);
    }
    return free;
  }

  /** A face's turns count as generated up to the first that is hopeless. */
  private generatedBy(node: number): number {
    const allowed = this.nodes[node + ALLOWED_AT];
    return sizeOf(allowed & ~laterTurns(allowed & this.nodes[node + HOPELESS_AT]));
  }

  /** The states generated by nodes that share a batch with the latest path, but come after it. */
  private generatedEarly(length: number): number {
    const { nodes, next } = this;
    let count = 0;
    for (let depth = length - 1, node = next[length] - NODE_SIZE; depth >= 0; depth--) {
      node = nodes[node + PARENT_AT];
      for (let later = node + NODE_SIZE; later < next[depth]; later += NODE_SIZE)
        count += this.generatedBy(later);
    }
    return count;
  }

  /** Writes a node, and gives the place for the next. */
  private write(
    node: number,
    twist: number,
    flip: number,
    places: number,
    parent: number,
    move: number,
  ): number {
    const { nodes } = this;
    nodes[node + TWIST_AT] = twist;
    nodes[node + FLIP_AT] = flip;
    nodes[node + PLACES_AT] = places;
    nodes[node + PARENT_AT] = parent;
    nodes[node + MOVE_AT] = move;
    return node + NODE_SIZE;
  }
}
