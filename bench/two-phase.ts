/** Two-phase search as a user of the command gets it: each time is that of a whole new process. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, applyMoves, SOLVED, type Facelets } from '$lib/core/cube/facelets';
import { randomCube } from '$lib/core/cube/scramble';
import { sequence } from '$lib/core/cube/sequences';
import { mean } from '$lib/core/math/arithmetic';
import { Random } from '$lib/core/math/random';
import { LARGE_TABLE } from '$lib/core/solvers/phases/phase-one';
import { save } from '$lib/runtime/table-cache';
import { fileStore } from '../src/cli/file-store';
import { building, coldStartRows } from './every-cube';
import { race, type Row } from './report';

const SEEDS = [1, 2, 3, 4, 5];
const CUBES = 500;
const ROUNDS = 7;
const HALF_TURNS = sequence('U2 R2 F2 D2 L2 B2');
const HALF_TURNS_TO_MIX = 100;
const STUBBORN = after("F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2");

/** The least that a program can do to solve the same list with min2phase.js. */
const PEER = `
  const { initFull, Search } = require('min2phase.js');
  initFull();
  for (const cube of require('node:fs').readFileSync(0, 'utf8').split('\\n'))
    console.log(new Search().solution(cube, 20));`;

interface Answer {
  htm: number;
  ms: number;
}

function byPeer(cubes: Facelets[]): void {
  execFileSync(process.execPath, ['--eval', PEER], { input: cubes.join('\n') });
}

function byCommand(cubes: Facelets[], cache: string, method = 'two-phase'): Answer[] {
  const args = ['dist/main.js', 'solve', '--json', '--method', method];
  const env = { ...process.env, TURNWISE_CACHE: cache };
  const output = execFileSync(process.execPath, args, { input: cubes.join('\n'), env });
  return String(output)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function halfTurnCube(random: Random): Facelets {
  // An even number of half turns reaches only half of these cubes, and an odd number the rest.
  const length = HALF_TURNS_TO_MIX + random.below(2);
  return applyMoves(
    SOLVED,
    Array.from({ length }, () => random.pick(HALF_TURNS)),
  );
}

function setOf(seed: number, cubeFrom: (random: Random) => Facelets): Facelets[] {
  const random = new Random(seed);
  return Array.from({ length: CUBES }, () => cubeFrom(random));
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

function lengthRow(method: string, answers: Answer[], most: number): Row {
  const lengths = answers.map(({ htm }) => htm);
  return {
    what: `Face turns by ${method}`,
    measured: `mean ${mean(lengths).toFixed(2)}, most ${Math.max(...lengths)}`,
    target: `at most ${most}`,
    met: Math.max(...lengths) <= most,
  };
}

function withLargeTable(sets: Facelets[][], cache: string): Row[] {
  const answers: Answer[][] = [];
  const races = sets.map((cubes, set): Row => {
    const [peer, ours] = race(ROUNDS, [
      () => byPeer(cubes),
      () => (answers[set] = byCommand(cubes, cache)),
    ]);
    return {
      what: `Set ${SEEDS[set]}, which takes min2phase.js ${seconds(peer)}`,
      measured: `${seconds(ours)}, ${(peer / ours).toFixed(1)} times as fast`,
      target: 'at least 3',
      met: peer / ours >= 3,
    };
  });
  // These two leave out start-up, which would make any two kinds of cube look more alike.
  const [random, halfTurns] = [answers.flat(), byCommand(setOf(1, halfTurnCube), cache)].map(
    (some) => mean(some.map(({ ms }) => ms)),
  );
  return [
    ...races,
    { what: 'The search alone, on a random cube', measured: `${random.toFixed(2)} ms` },
    {
      what: '  on a cube mixed by half turns',
      measured: `${halfTurns.toFixed(2)} ms, ${(halfTurns / random).toFixed(1)} times`,
      target: 'at most 10',
      met: halfTurns / random <= 10,
    },
    lengthRow('two-phase', answers.flat(), 20),
  ];
}

function withSmallTables(cubes: Facelets[], emptyCache: string): Row[] {
  const [peer, ours] = race(1, [() => byPeer(cubes), () => byCommand(cubes, emptyCache)]);
  const [stubborn] = byCommand([STUBBORN], emptyCache);
  return [
    {
      what: `Set ${SEEDS[0]} without the large table`,
      measured: `${seconds(ours)}, ${(ours / peer).toFixed(1)} times as long`,
    },
    {
      what: 'A stubborn cube without the large table',
      measured: `${seconds(stubborn.ms)}, ${stubborn.htm} turns`,
    },
    lengthRow('thistlethwaite', byCommand(cubes, emptyCache, 'thistlethwaite'), 45),
  ];
}

export async function benchTwoPhase(): Promise<Row[]> {
  const sets = SEEDS.map((seed) => setOf(seed, randomCube));
  const cache = mkdtempSync(join(tmpdir(), 'turnwise-'));
  try {
    const without = [...coldStartRows(sets[0]), ...withSmallTables(sets[0], cache)];
    const built = building('Building the large table', [LARGE_TABLE]);
    if (!(await save(LARGE_TABLE, fileStore(cache))))
      throw new Error(`${cache} could not be written.`);
    return [built, ...withLargeTable(sets, cache), ...without];
  } finally {
    rmSync(cache, { recursive: true });
  }
}
