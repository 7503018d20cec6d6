/** Optimal search on `/solve`, in one worker and in two. */
import type { Page } from '@playwright/test';
import { randomCube } from '$lib/core/cube/scramble';
import { Random } from '$lib/core/math/random';
import { button, onBuiltSite, open } from './browser';
import { median, type Row } from './report';

/** Every worker has its tables and is up to speed by the time that the search reaches this length. */
const DEEP = 17;
/** It needs more turns than that, as most cubes do, so no lucky find cuts the length short. */
const SOLVE = `/solve?cube=${randomCube(new Random(2))}&method=optimal`;
const ROUNDS = 3;
const POLLING_MS = 100;
const PATIENCE_MS = 300_000;

/** A locator would look only twice a second, and take more time from the workers in doing so. */
async function momentOfShowing(page: Page, text: RegExp): Promise<number> {
  await page.waitForFunction((wanted) => wanted.test(document.body.textContent), text, {
    polling: POLLING_MS,
    timeout: PATIENCE_MS,
  });
  return performance.now() / 1000;
}

async function secondsToRuleOut(page: Page, workers: number): Promise<number> {
  await page.addInitScript(
    (value) =>
      Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true }),
    workers,
  );
  await open(page, SOLVE);
  const reaching = (length: number): Promise<number> =>
    momentOfShowing(page, new RegExp(`Needs at least\\s*${length} turns`));
  const began = await reaching(DEEP);
  const ended = await reaching(DEEP + 1);
  await momentOfShowing(page, new RegExp(`Workers\\s*${workers}`));
  await button(page, 'Cancel').click();
  return ended - began;
}

export function benchSplit(): Promise<Row[]> {
  return onBuiltSite(async (page) => {
    await open(page, SOLVE);
    await button(page, 'Build the table').click();
    await momentOfShowing(page, /Needs at least\s*1\d turns/);
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const workers of [1, 2]) times[workers - 1].push(await secondsToRuleOut(page, workers));
    }
    const [one, two] = times.map(median);
    return [
      {
        what: `In Chromium, ruling out ${DEEP} turns in one worker`,
        measured: `${one.toFixed(1)} s`,
      },
      {
        what: '  in two',
        measured: `${two.toFixed(1)} s, ${(one / two).toFixed(2)} times as fast`,
        target: 'at least 1.8',
        met: one / two >= 1.8,
      },
    ];
  });
}
