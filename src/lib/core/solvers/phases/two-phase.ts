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
import { firstOf, laterTurns, setOf, sizeOf, withoutFirst } from '../coordinates/move-sets';
import { moveTable } from '../coordinates/move-table';
import type { SearchStatus } from '../solver';
import type { Angle } from './angles';
import { lookoutWith, type Lookout } from './lookout';
import type { PhaseOneGuide } from './phase-one';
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

// The nodes that wait are on a stack, five numbers each.
const [TWIST_AT, FLIP_AT, PLACES_AT, MADE_AT, MOVE_AT, NODE_SIZE] = [0, 1, 2, 3, 4, 5];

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
  private readonly stack = new Int32Array(LONGEST * MOVE_COUNT * NODE_SIZE);
  private readonly path = new Uint8Array(LONGEST);
  private readonly phaseTwo: PhaseTwo;
  private readonly lookout: Lookout;
  private top = 0;
  private phaseOneWork = 0;
  private isNewBranch = false;

  constructor(
    private readonly guide: PhaseOneGuide,
    private readonly status: SearchStatus,
    /** The longest solution that is still of interest. */
    public limit: number,
  ) {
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
    for (let total = 0; total <= this.limit; total++) {
      for (const angle of angles) {
        const { twist, flip, places, reserved } = angle;
        const length = total - reserved;
        if (this.guide.distance(twist, flip, places, length) > length) continue;
        this.isNewBranch = false;
        this.push(twist, flip, places, 0, 0);
        while (this.top > 0) {
          const found = this.advance(angle, length);
          if (found < 0) {
            yield;
            continue;
          }
          const moves = angle.translate([...this.path.subarray(0, found)]);
          this.limit = moves.length - 1;
          yield { moves, inPhaseOne: length };
        }
      }
    }
  }

  /** Goes on through the paths of this length. Gives a solution's length, or -1 for none yet. */
  private advance({ cube, reserved }: Angle, length: number): number {
    const { stack, path } = this;
    for (let budget = EXPANSIONS_PER_PAUSE; budget > 0 && this.top > 0; budget--) {
      const node = (this.top -= NODE_SIZE);
      const made = stack[node + MADE_AT];
      if (made > 0) path[made - 1] = stack[node + MOVE_AT];
      this.phaseTwo.forgetFrom(made);
      if (made < length) {
        if (length - made === BRANCH_TO_GO) this.isNewBranch = true;
        this.expand(node, length - made - 1);
      } else {
        const found = this.phaseTwo.finish(cube, length, this.limit - reserved);
        this.phaseOneWork += WORK_PER_ATTEMPT + (this.isNewBranch ? WORK_PER_BRANCH : 0);
        this.isNewBranch = false;
        if (found >= 0 || this.work >= this.pauseAt) return found;
      }
    }
    return -1;
  }

  private expand(node: number, toGo: number): void {
    const { stack } = this;
    const twist = stack[node + TWIST_AT];
    const flip = stack[node + FLIP_AT];
    const places = stack[node + PLACES_AT];
    const made = stack[node + MADE_AT];
    const followers = made === 0 ? ANY_MOVE : FOLLOWERS[stack[node + MOVE_AT]];
    const allowed = toGo === 0 ? followers & LAST_MOVES : followers;
    const { inTime, hopeless } = this.lookout.from(twist, flip, places, allowed, toGo);
    // A face's turns count as generated up to the first that is hopeless.
    this.status.generated += sizeOf(allowed & ~laterTurns(allowed & hopeless));

    const isTooLateToReturn = toGo > 0 && toGo < SHORTEST_RETURN;
    for (let rest = allowed & inTime; rest !== 0; rest = withoutFirst(rest)) {
      const move = firstOf(rest);
      const nextTwist = this.twistMoves[twist * MOVE_COUNT + move];
      const nextFlip = this.flipMoves[flip * MOVE_COUNT + move];
      const nextPlaces = this.placesMoves[places * MOVE_COUNT + move];
      const hasEnded = nextTwist === 0 && nextFlip === 0 && nextPlaces === HOME_PLACES;
      if (isTooLateToReturn && hasEnded) continue;
      this.push(nextTwist, nextFlip, nextPlaces, made + 1, move);
    }
  }

  private push(twist: number, flip: number, places: number, made: number, move: number): void {
    const { stack, top } = this;
    stack[top + TWIST_AT] = twist;
    stack[top + FLIP_AT] = flip;
    stack[top + PLACES_AT] = places;
    stack[top + MADE_AT] = made;
    stack[top + MOVE_AT] = move;
    this.top += NODE_SIZE;
  }
}
