/** Asks a guide which moves keep a path through phase 1 on course, and remembers what is asked often. */
import { memoize } from '../../math/memoize';
import { PLACES, TWIST } from '../coordinates/coordinates';
import { EVERY_MOVE } from '../coordinates/move-order';
import { setOf } from '../coordinates/move-sets';
import type { PhaseOneGuide } from './phase-one';
import { FLIP_AT, HOPELESS_AT, IN_TIME_AT, NODE_SIZE, PLACES_AT, TWIST_AT } from './phase-one-node';

const ALL = setOf(EVERY_MOVE, () => true);

/**
 * Only a few thousand states are within this many turns of the end of phase 1, and every path goes
 * through them, so their surveys are kept.
 */
const REMEMBERED_TURNS = 4;
// A survey is kept in the slot that its hash picks, until another needs that slot.
const SLOT_BITS = 15;
const [KEPT_STATE, KEPT_TO_GO, KEPT_IN_TIME, KEPT_HOPELESS, SLOT_SIZE] = [0, 1, 2, 3, 4];
const MIXER = 0x9e3779b1;

export class Lookout {
  private readonly remembered = new Int32Array(SLOT_SIZE << SLOT_BITS).fill(-1);
  /** What is remembered must serve any node, so it is asked about this one, which allows every move. */
  private readonly standIn = new Int32Array(NODE_SIZE).fill(ALL);

  constructor(private readonly guide: PhaseOneGuide) {}

  /** `toGo` counts the turns after the move. The answer may cover more moves than a node allows. */
  survey(nodes: Int32Array, first: number, end: number, toGo: number): void {
    if (toGo >= REMEMBERED_TURNS) return this.guide.survey(nodes, first, end, toGo);
    for (let node = first; node < end; node += NODE_SIZE) {
      const slot = this.slotFor(
        nodes[node + TWIST_AT],
        nodes[node + FLIP_AT],
        nodes[node + PLACES_AT],
        toGo,
      );
      nodes[node + IN_TIME_AT] = this.remembered[slot + KEPT_IN_TIME];
      nodes[node + HOPELESS_AT] = this.remembered[slot + KEPT_HOPELESS];
    }
  }

  /** The slot that has this state's survey, which is made now if need be. */
  private slotFor(twist: number, flip: number, places: number, toGo: number): number {
    const { remembered, standIn } = this;
    // There are just under 2³² states, so each keeps a number of its own as a 32-bit integer.
    const state = ((places + PLACES * flip) * TWIST.size + twist) | 0;
    const slot =
      (Math.imul(Math.imul(state, MIXER) ^ toGo, MIXER) >>> (32 - SLOT_BITS)) * SLOT_SIZE;
    if (remembered[slot + KEPT_STATE] === state && remembered[slot + KEPT_TO_GO] === toGo)
      return slot;
    standIn[TWIST_AT] = twist;
    standIn[FLIP_AT] = flip;
    standIn[PLACES_AT] = places;
    this.guide.survey(standIn, 0, NODE_SIZE, toGo);
    remembered[slot + KEPT_STATE] = state;
    remembered[slot + KEPT_TO_GO] = toGo;
    remembered[slot + KEPT_IN_TIME] = standIn[IN_TIME_AT];
    remembered[slot + KEPT_HOPELESS] = standIn[HOPELESS_AT];
    return slot;
  }
}

/** Every search that has the same guide shares what its lookout remembers. */
export const lookoutWith = memoize((guide: PhaseOneGuide) => new Lookout(guide));
