import { inFull } from '../../math/number-words';
import { weightedAStar } from '../../search/a-star';
import { priorityInWords } from '../../search/evaluation';
import { bestFirstCode } from '../../search/best-first';
import { STEIN } from '../heuristics/stein';
import { WEIGHT, type SolverOption } from '../options';
import type { SearchSolver } from '../solver';
import { GENERAL } from './general';

/** Stein does not say what his slider set. Ours sets these, from quick to full. */
export const EFFORTS = [
  { maxCost: 6, maxNodes: 1_000 },
  { maxCost: 8, maxNodes: 10_000 },
  { maxCost: 10, maxNodes: 100_000 },
  { maxCost: 10, maxNodes: 1_000_000 },
  { maxCost: 20, maxNodes: 5_000_000 },
] as const;

const EFFORT = {
  kind: 'level',
  name: 'effort',
  label: 'Effort, from quick to full',
  // The first number to be formatted is slow, so none is while a page or the command starts.
  get levels() {
    return EFFORTS.map(
      ({ maxCost, maxNodes }) => `${maxCost} turns deep, ${inFull(maxNodes)} nodes`,
    );
  },
  ends: ['Quick', 'Full'],
  default: 3,
  isAdvanced: true,
} as const satisfies SolverOption;

export const stein: SearchSolver<{ effort?: number }> = {
  ...GENERAL,
  id: 'best-first',
  name: 'Best-first search',
  summary: "Stein's search follows matching colours. It is quick on easy cubes and lost on others.",
  options: [EFFORT, WEIGHT],
  plan: ({ weight = 1, effort = EFFORT.default }) => {
    const { maxCost, maxNodes } = EFFORTS[effort];
    return {
      search(problem, meter) {
        meter.maxCost = maxCost;
        return weightedAStar(weight)(problem, meter);
      },
      code: bestFirstCode(priorityInWords(weight)),
      frontier: 'open list',
      heuristic: STEIN,
      maxNodes,
      isShortest: false,
    };
  },
};
