import { execFileSync } from 'node:child_process';
import min2phase from 'min2phase.js';
import type { Facelets } from '$lib/core/cube/facelets';
import { runToEnd } from '$lib/runtime/job';
import { sum } from '$lib/core/math/arithmetic';
import { MEGABYTE } from '$lib/core/search/meter';
import type { Table } from '$lib/core/solvers/tables/table';
import { median, type Row } from './report';

const COLD_STARTS = 15;
/** Makes this program time one first solve and exit. */
export const COLD_FLAG = '--cold';

const SOLVERS: Record<string, (cube: Facelets) => unknown> = {
  peer: (cube) => new min2phase.Search().solution(cube, 20),
  ours: (cube) => runToEnd({ cube, method: 'two-phase' }),
};

export function timeColdStart(solver: string, cube: Facelets): number {
  const began = performance.now();
  if (solver === 'peer') min2phase.initFull();
  SOLVERS[solver](cube);
  return performance.now() - began;
}

export function building(what: string, tables: readonly Table[]): Row {
  // An earlier part of the benchmark may have built them already.
  for (const table of tables) table.distances = undefined;
  const began = performance.now();
  for (const table of tables) table.get();
  const megabytes = sum(tables.map(({ bytes }) => bytes)) / MEGABYTE;
  return {
    what,
    measured: `${((performance.now() - began) / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
  };
}

/** As on a page, which builds its small tables for the first cube. */
export function coldStartRows(cubes: Facelets[]): Row[] {
  const starts = cubes
    .slice(0, COLD_STARTS)
    .map((cube) =>
      Object.keys(SOLVERS).map((solver) =>
        Number(execFileSync(process.execPath, [process.argv[1], COLD_FLAG, solver, cube])),
      ),
    );
  const [peerCold, ourCold] = [0, 1].map((solver) => median(starts.map((times) => times[solver])));
  return [
    {
      what: `min2phase.js from cold, median of ${COLD_STARTS}`,
      measured: `${peerCold.toFixed(0)} ms`,
    },
    {
      what: 'Two-phase from cold, with small tables',
      measured: `${ourCold.toFixed(0)} ms, ${(ourCold / peerCold).toFixed(1)} times`,
      target: 'at most 3',
      met: ourCold / peerCold <= 3,
    },
  ];
}
