/** Optimal search on `/solve`, in one worker and then in two. */
import type { Locator, Page } from '@playwright/test';
import { after } from '$lib/core/cube/facelets';
import { button, onBuiltSite, open } from './browser';
import type { Row } from './report';

/** Every worker has its tables and is up to speed by the time that the search reaches this length. */
const DEEP = 17;
/** It needs 20 turns, so no lucky find cuts that length short. */
const CUBE = after("F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2");
const SOLVE = `/solve?cube=${CUBE}&method=optimal`;
const PATIENCE_MS = 600_000;

async function secondsToRuleOut(page: Page, workers: number): Promise<number> {
  const counter = (name: string): Locator =>
    page.locator('dl > div').filter({ hasText: name }).locator('dd');
  async function reaching(length: number): Promise<number> {
    await counter('Needs at least').getByText(`${length} turns`).waitFor();
    return performance.now() / 1000;
  }
  await counter('Workers').getByText(String(workers)).waitFor();
  const began = await reaching(DEEP);
  const ended = await reaching(DEEP + 1);
  await button(page, 'Cancel').click();
  return ended - began;
}

export function benchSplit(): Promise<Row[]> {
  return onBuiltSite(async (page) => {
    page.setDefaultTimeout(PATIENCE_MS);
    const times: number[] = [];
    for (const workers of [1, 2]) {
      await page.addInitScript(
        (value) =>
          Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true }),
        workers,
      );
      await open(page, SOLVE);
      if (workers === 1) await button(page, 'Build the table').click();
      times.push(await secondsToRuleOut(page, workers));
    }
    const [one, two] = times;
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
