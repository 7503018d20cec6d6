import { PUZZLES, type Facelets, type Move } from '../../cube';
import { everyAngle } from '../phases/angles';
import { LARGE_TABLE, phaseOneGuide, SMALL_TABLES } from '../phases/phase-one';
import { PHASE_TWO_TABLES } from '../phases/phase-two';
import { FOUND, PROVED } from '../phases/solvers';
import { CORNER_ORDER_TABLE, ThreeAxisSearch } from '../phases/three-axes';
import { LONGEST, TwoPhaseSearch } from '../phases/two-phase';
import { plainSolution, type Solution } from '../solution';
import type { SearchStatus, Share, SolveOptions, TunedSolver, Working } from '../solver';
import { BatchSearch } from './batch-search';
import { inLargeTable, inSmallTables } from './look-ups';

/** Up to this length there are too few nodes to fill a batch, and the plain search does as well. */
const NEARBY = 10;
/** So many nodes are spent at once on finding a good solution, and after that one in so many. */
const HEAD_START = 50_000;
const IMPROVING_SHARE = 32;
const WHOLE: Share = { index: 0, count: 1 };

interface OptimalOptions extends SolveOptions {
  /** Does without the large table. */
  smallTables?: boolean;
}

/** Two-phase search brings the upper bound down while IDA* raises the lower one, until they meet. */
function* optimally(cube: Facelets, options: OptimalOptions, status: SearchStatus): Working {
  const { smallTables = false, share = WHOLE } = options;
  const guide = phaseOneGuide(!smallTables);
  const solution = (moves: Move[], reason: string): Solution =>
    plainSolution(cube, moves, { id: 'search', title: optimal.name, reason });

  const nearby = new ThreeAxisSearch(cube, guide, status);
  for (; status.atLeast <= NEARBY; status.atLeast++) {
    const moves = yield* nearby.ofLength(status.atLeast);
    if (moves) return solution(moves, PROVED);
    yield;
  }

  const prover = new BatchSearch(
    cube,
    smallTables ? inSmallTables() : inLargeTable(),
    status,
    share,
  );
  const angles = everyAngle(cube).filter((_, order) => order % share.count === share.index);
  const improvements = new TwoPhaseSearch(guide, status, LONGEST).solutions(angles);
  let best: Move[] | undefined;
  let spentImproving = 0;

  for (; ; status.atLeast++) {
    const proof = prover.ofLength(status.atLeast);
    for (let isRuledOut = false; !isRuledOut; yield) {
      // Once every shorter length is ruled out, the best known solution needs no more proof.
      if (best?.length === status.atLeast) return solution(best, PROVED);

      const before = status.generated;
      const isDue = !best || spentImproving < HEAD_START + before / IMPROVING_SHARE;
      const improved = isDue ? improvements.next() : undefined;
      spentImproving += status.generated - before;
      if (improved?.value) status.best = solution((best = improved.value.moves), FOUND);
      if (improved && !improved.done) continue;

      const { done = false, value: moves } = proof.next();
      if (moves) return solution(moves, PROVED);
      isRuledOut = done;
    }
  }
}

export const optimal: TunedSolver<OptimalOptions> = {
  kind: 'tuned',
  id: 'optimal',
  name: 'Optimal search',
  summary: 'A shortest solution, with proof. A thoroughly mixed cube usually takes about a minute.',
  puzzles: PUZZLES,
  metrics: ['htm'],
  provesShortest: true,
  canSplit: true,
  options: [
    {
      kind: 'switch',
      name: 'smallTables',
      label: 'Do without the large table, which is far slower',
      isAdvanced: true,
    },
  ],
  tables: ({ smallTables }) => [
    ...(smallTables ? SMALL_TABLES : [LARGE_TABLE]),
    ...PHASE_TWO_TABLES,
    CORNER_ORDER_TABLE,
  ],
  run: optimally,
};
