/** How smoothly the moving pictures run on a slow phone, which is Chromium slowed four times. */
import type { Page } from '@playwright/test';
import { randomCube } from '$lib/core/cube/scramble';
import { Random } from '$lib/core/math/random';
import { button, onBuiltSite, open } from './browser';
import { median, type Row } from './report';

const PHONE = { viewport: { width: 390, height: 750 }, deviceScaleFactor: 2, hasTouch: true };
const SLOWDOWN = 4;
const ROUNDS = 3;
const WATCH_MS = 8000;
const SMOOTH_SHARE = 0.9;
const LONGEST_TASK_MS = 210;

const SOLVE = `solve?cube=${randomCube(new Random(1))}&method=nourse`;

interface Scene {
  name: string;
  address: string;
  start(page: Page): Promise<void>;
}

const SCENES: Scene[] = [
  {
    name: 'Home',
    address: '',
    start: (page) => page.locator('figure').first().evaluate(scrollToTop),
  },
  { name: 'Player', address: SOLVE, start: (page) => button(page, 'Play').click() },
  {
    name: 'Frontier',
    address: 'lessons/breadth-first',
    async start(page) {
      const figure = page.locator('#figure-growth');
      await figure.evaluate(scrollToTop);
      await button(figure, 'Run').click();
    },
  },
  {
    name: 'Follow-along',
    address: `${SOLVE}&follow=1`,
    // A quick reader, who goes on to the next card every second.
    start: (page) =>
      page.evaluate(() => {
        const press = (): boolean =>
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }),
          );
        setInterval(press, 1000);
      }),
  },
];

function scrollToTop(element: Element): void {
  element.scrollIntoView({ behavior: 'instant' });
}

function framesASecond(page: Page): Promise<number> {
  return page.evaluate(async (duration) => {
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    const began = await nextFrame();
    let frames = 1;
    while ((await nextFrame()) - began < duration) frames++;
    return (1000 * frames) / (performance.now() - began);
  }, WATCH_MS);
}

/** Each visit has a browser context of its own, so that nothing is cached or compiled already. */
async function onSlowPhone<Result>(
  site: Page,
  visit: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = site.context().browser();
  if (!browser) throw new Error('The browser has closed.');
  const baseURL = new URL(site.url()).origin;
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block', baseURL });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return visit(page).finally(() => page.close());
}

async function longestTaskOfLoading(page: Page, address: string): Promise<number> {
  await open(page, address);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'longtask', buffered: true });
    return Math.max(0, ...observer.takeRecords().map(({ duration }) => duration));
  });
}

interface Visit {
  rate: number;
  task: number;
}

/** The median visit to each site. They take turns, so a busy spell hits them alike. */
async function visitInTurn(sites: Page[], scene: Scene): Promise<Visit[]> {
  const visits = sites.map((): Visit[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      await onSlowPhone(site, async (page) => {
        const task = await longestTaskOfLoading(page, scene.address);
        await scene.start(page);
        visits[index].push({ task, rate: await framesASecond(page) });
      });
    }
  }
  return visits.map((some) => ({
    rate: median(some.map(({ rate }) => rate)),
    task: median(some.map(({ task }) => task)),
  }));
}

function sceneRows(name: string, { rate, task }: Visit, plain: number): Row[] {
  return [
    {
      what: `${name}, frames a second`,
      measured: `${rate.toFixed(1)}, ${(rate / plain).toFixed(2)} of plain`,
      target: `at least ${SMOOTH_SHARE}`,
      met: rate >= SMOOTH_SHARE * plain,
    },
    {
      what: '  longest task while it loads',
      measured: `${task.toFixed(0)} ms`,
      target: `at most ${LONGEST_TASK_MS}`,
      met: task <= LONGEST_TASK_MS,
    },
  ];
}

function baselineRow(ours: Visit, { rate, task }: Visit): Row {
  return {
    what: `  the baseline has ${rate.toFixed(1)} frames and ${task.toFixed(0)} ms`,
    measured: `${(ours.task / task).toFixed(2)} of its task`,
    target: 'at most a third',
    met: 3 * ours.task <= task,
  };
}

async function measure(...sites: Page[]): Promise<Row[]> {
  // These pages stay open throughout, so they must be ones where nothing moves.
  for (const site of sites) await site.goto('reference');
  const plain = await onSlowPhone(sites[0], async (page) => {
    await page.setContent('<p>A plain page.</p>');
    return framesASecond(page);
  });
  const rows: Row[] = [{ what: 'A plain page, frames a second', measured: plain.toFixed(1) }];
  for (const scene of SCENES) {
    const [ours, baseline] = await visitInTurn(sites, scene);
    rows.push(...sceneRows(scene.name, ours, plain));
    if (baseline) rows.push(baselineRow(ours, baseline));
  }
  return rows;
}

/** `BASELINE` may name another built checkout, to measure beside this one. */
export function benchFrames(): Promise<Row[]> {
  const checkout = process.env.BASELINE;
  return onBuiltSite((site) =>
    checkout ? onBuiltSite((baseline) => measure(site, baseline), checkout) : measure(site),
  );
}
