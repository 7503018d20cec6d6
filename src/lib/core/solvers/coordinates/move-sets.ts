/** A set of moves as one number, with a bit for each. Sets are joined by `|` and met by `&`. */
import { BIT_COUNTS } from '../../math/ranking';
import { EVERY_MOVE, TURNS_PER_FACE } from './move-order';

export type MoveSet = number;

/** The bits are those of the moves' positions in a list. */
export function setOf(moves: readonly number[], isIn: (move: number) => boolean): MoveSet {
  return moves.reduce((set, move, order) => set | (Number(isIn(move)) << order), 0);
}

export function firstOf(set: MoveSet): number {
  const lowestBit = set & -set;
  return lastOf(lowestBit);
}

export function withoutFirst(set: MoveSet): MoveSet {
  return set & (set - 1);
}

export function lastOf(set: MoveSet): number {
  return 31 - Math.clz32(set);
}

export function withoutLast(set: MoveSet): MoveSet {
  return set ^ (1 << lastOf(set));
}

const HALF_BITS = 9;
const HALF_MASK = (1 << HALF_BITS) - 1;

export function sizeOf(set: MoveSet): number {
  return BIT_COUNTS[set & HALF_MASK] + BIT_COUNTS[set >> HALF_BITS];
}

/** 1 or 0, ready to be shifted into a set. It is the difference's sign bit, so there is no branch. */
export function isBelow(value: number, limit: number): number {
  return (value - limit) >>> 31;
}

export const FIRST_TURNS = setOf(EVERY_MOVE, (move) => move % TURNS_PER_FACE === 0);
const SECOND_TURNS = FIRST_TURNS << 1;

/** The turns that come after one of these on the same face. A face's three bits are side by side. */
export function laterTurns(moves: MoveSet): MoveSet {
  const firsts = moves & FIRST_TURNS;
  return (firsts << 1) | (firsts << 2) | ((moves & SECOND_TURNS) << 1);
}
