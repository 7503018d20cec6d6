import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { plainHost } from '../../scripts/plain-host.js';
import { after } from '../../src/lib/core/cube/facelets';
import { button, open, ready, SLUGS } from './course';
import { expectScanned, photosOf } from './pictures';

/** A copy of the site on a host of its own, which can be changed and switched off. */
const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use, { outputDir }) => {
    const folder = `${outputDir}/site`;
    cpSync('build', folder, { recursive: true });
    const host = { folder, quirk: () => undefined };
    const { origin, close } = await plainHost(folder, (...file) => host.quirk(...file));
    await use(Object.assign(host, { switchOff: close, url: origin }));
    close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const stampRelease = (folder) => execFileSync('node', ['scripts/offline.js', folder]);

/**
 * The browser fetches the site a few files at a time. With the lessons and the search index, which
 * are over half of the files, doing so several times outlasts a test on a busy computer.
 */
function slimDown(folder) {
  for (const unused of ['lessons', 'pagefind']) rmSync(`${folder}/${unused}`, { recursive: true });
  stampRelease(folder);
}

async function visitOnce(page, address) {
  await open(page, address);
  await expect(page.getByText('The offline copy is ready')).toBeVisible({ timeout: 40_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('after one visit, the whole course works with the host gone @slow', async ({ page, host }) => {
  host.quirk = (file) => ({ status: file.endsWith('404.html') ? 404 : 200 });
  await visitOnce(page, '/lessons/the-cube');
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: 'Turnwise', display: 'standalone' });
  host.switchOff();

  const statuses = await page.evaluate(
    (slugs) => Promise.all(slugs.map(async (slug) => (await fetch(`/lessons/${slug}`)).status)),
    SLUGS,
  );
  expect(new Set(statuses)).toEqual(new Set([200]));

  await open(page, `/solve?cube=${after('R U F')}&method=bfs`);
  await expect(page.getByText('Step 0 of 3')).toBeVisible();
  await page.getByLabel('Photos').setInputFiles(photosOf(after("R U F' L D")));
  await expectScanned(page, after("R U F' L D"));

  await button(page, 'Search').click();
  await page.getByRole('searchbox').fill('commutator');
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Why sequences work/i })
    .click();
  await expect(page.locator('main h1')).toHaveText(/Why sequences work/i);

  await open(page, '/workshop');
  await button(page, 'Check').click();
  await expect(page.locator('[data-verdict]')).toBeVisible({ timeout: 30_000 });

  await open(page, readFileSync('tests/fixtures/homework/link-v1.txt', 'utf8').trim());
  await page.getByRole('textbox', { name: /in JavaScript/ }).fill('// offline');
  const [handedIn] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Hand in').click(),
  ]);
  expect(readFileSync(await handedIn.path(), 'utf8')).toContain('// offline');

  await page.goto('/no-such-page');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('a copy that the browser has emptied is not called ready until it is stored again @slow', async ({
  page,
  host,
}) => {
  slimDown(host.folder);
  await visitOnce(page, '/');
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  });

  host.quirk = (file) => ({ status: file.endsWith('workshop.html') ? 503 : 200 });
  await open(page, '/');
  await expect(page.getByText('could not be stored for use')).toBeVisible({ timeout: 40_000 });

  host.quirk = () => undefined;
  await visitOnce(page, '/');
  host.switchOff();
  await open(page, `/solve?cube=${after('R U F')}&method=bfs`);
  await expect(page.getByText('Step 0 of 3')).toBeVisible();
});

test('an update comes whole, when asked for, and keeps progress @slow', async ({
  page,
  context,
  host,
}) => {
  const record = readFileSync('tests/fixtures/saved-v1-progress.json', 'utf8');
  const MARK = '<meta name="edition" content="second">';
  const PAGES = ['/practice', '/projector'];
  const editions = () =>
    page.evaluate(
      ([paths, mark]) =>
        Promise.all(paths.map(async (path) => (await (await fetch(path)).text()).includes(mark))),
      [PAGES, MARK],
    );
  const lookForUpdate = () =>
    page.evaluate(async () => {
      // The browser also looks for updates by itself, so one may be under way or have just ended.
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting;
      if (worker.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
      return worker.state;
    });

  slimDown(host.folder);
  await visitOnce(page, '/');
  await page.evaluate((text) => localStorage.setItem('turnwise', text), record);
  await open(page, '/');
  const [first, second] = PAGES.map((path) => `${host.folder}${path}.html`);
  const notYetUploaded = readFileSync(second);
  for (const file of [first, second]) appendFileSync(file, MARK);
  stampRelease(host.folder);

  writeFileSync(second, notYetUploaded);
  expect(await lookForUpdate()).toBe('redundant');
  appendFileSync(second, MARK);
  expect(await lookForUpdate()).toBe('installed');
  expect(await editions()).toEqual([false, false]);

  const other = await context.newPage();
  await open(other, '/projector');
  await button(page, 'Update').click();
  await expect(page.getByText('Close your other Turnwise tabs')).toBeVisible();
  await other.close();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await ready(page);
  expect(await editions()).toEqual([true, true]);
  await expect(page.getByText(/You are at lesson .*: Breadth-first search/)).toBeVisible();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test('a host that starts to rewrite pages does not strand its readers @slow', async ({
  page,
  host,
}) => {
  slimDown(host.folder);
  await visitOnce(page, '/');
  appendFileSync(`${host.folder}/index.html`, '<p>Second edition</p>');
  stampRelease(host.folder);
  host.quirk = (file, content) => (file.endsWith('.html') ? { body: `${content}<!-- -->` } : {});

  await open(page, '/');
  await expect(page.getByText('new version, but it could not be stored')).toBeVisible();
  await expect(page.getByText('Second edition')).toHaveCount(0);
  await button(page, 'Update').click();
  await expect(page.getByText('Second edition')).toBeVisible();
  await expect(page.getByText('The course could not be stored for use offline.')).toBeVisible();
});
