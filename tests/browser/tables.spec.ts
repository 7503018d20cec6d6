import { expect } from '@playwright/test';
import { after, SOLVED } from '../../src/lib/core/cube/facelets';
import { randomCube } from '../../src/lib/core/cube/scramble';
import { Random } from '../../src/lib/core/math/random';
import { button, netIn, open, ready, test } from './course';

const MIXED = randomCube(new Random(5));
const NEAR = after("R U F' L2 D B' R2");
const SIZE = /\b\d+(\.\d)? MB/;
const SLOW = { timeout: 120_000 };

test.use({ reducedMotion: 'reduce' });

const question = (page) => page.getByRole('alert').filter({ hasText: 'needs a table' });
const building = (page) => page.getByRole('progressbar', { name: 'Table built' });
const found = (page) => page.getByRole('group', { name: 'Solutions found' }).getByRole('button');
const counter = (page, name) => page.locator('dl > div').filter({ hasText: name }).locator('dd');

async function lengthShown(page) {
  return Number(/of (\d+)/.exec(await page.getByText(/Step \d+ of/).textContent())[1]);
}

/** Plays the solution on show from the mixed cube to the solved one, and gives its length. */
async function playThrough(page, cube = MIXED) {
  const length = await lengthShown(page);
  await expect(netIn(page)).toHaveAttribute('data-facelets', cube);
  await button(page, 'Next stage').click();
  await expect(netIn(page)).toHaveAttribute('data-facelets', SOLVED);
  return length;
}

async function cacheIn(page) {
  await button(page, 'Settings').click();
  return page.getByRole('region', { name: "Solvers' tables" });
}

/** Changes one bit of the cached table, or changes it back. */
const flipCachedBit = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('turnwise-tables'));
    const transaction = database.transaction('tables', 'readwrite');
    const cursor = await done(transaction.objectStore('tables').openCursor());
    const { value } = cursor;
    value.bytes[1_000_000] ^= 1;
    cursor.update(value);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });

test('"Just solve it" is chosen already, and takes at most 20 moves', async ({ page }) => {
  await open(page, '/solve');
  await expect(page.getByRole('radio', { name: 'Just solve it, in about 20 moves' })).toBeChecked();
  await page.getByRole('textbox').fill(MIXED);
  await button(page, 'Solve').click();
  expect(await playThrough(page)).toBeLessThanOrEqual(20);
  await page.getByRole('radio', { name: 'Teach me' }).check();
  await expect(page.getByLabel('Method')).toHaveValue('beginner');
  await page.getByRole('radio', { name: 'Player' }).check();
  await expect.poll(() => lengthShown(page)).toBeGreaterThan(60);
});

test('two-phase search goes on, and the address keeps the shorter solution @slow', async ({
  page,
}) => {
  // A link may hold any solution, and this one wastes two turns.
  const cube = after("R U F' L2 D B' R2 U' F L D2");
  await open(page, `/solve?cube=${cube}&solution=U+U%27+D2+L%27+F%27+U+R2+B+D%27+L2+F+U%27+R%27`);
  expect(await lengthShown(page)).toBe(13);
  await button(page, 'Look for a shorter one').click();
  await button(page, 'Play the solution of 11 face turns').click();
  await expect(page.getByText('11 face turns. No solution is shorter.')).toBeVisible();
  await button(page, 'Next move').click();
  await expect(page).toHaveURL(/step=1&solution=/);
  const shown = await netIn(page).getAttribute('data-facelets');

  await page.reload();
  await expect(page.getByText('Step 1 of 11')).toBeVisible();
  await expect(netIn(page)).toHaveAttribute('data-facelets', shown);

  await open(page, `/solve?cube=${NEAR}&solution=R+U`);
  expect(await playThrough(page, NEAR)).toBe(7);
});

test('a large table is not built unasked, and its building can be cancelled', async ({ page }) => {
  await open(page, `/solve?cube=${MIXED}&method=optimal`);
  await expect(question(page)).toContainText(SIZE);
  await expect(question(page)).toContainText('kept in this browser');
  await expect(page.getByText(/takes about a minute for a well-mixed cube/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await button(page, 'Build the table').click();
  await expect(page.getByText(/: building [\d.]+ MB/)).toBeVisible(SLOW);
  await expect(building(page)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Cancelled/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(await cacheIn(page)).toContainText('None is kept');
});

test('the large table is built once, checked, shared among workers and cleared @slow', async ({
  page,
}) => {
  test.setTimeout(240_000);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
    // Drawing the playground's 3D view in software would slow the building.
    HTMLCanvasElement.prototype.getContext = () => null;
  });

  await test.step('two entrants in a race are asked once, and one of them builds', async () => {
    await open(page, `/playground?cube=${NEAR}&race=optimal+optimal&raced=true`);
    await expect(page.getByText('the same table as solver 1')).toBeVisible();
    await button(page, 'Build the table').click();
    await expect(building(page)).toHaveCount(1);
    await expect(page.getByText('The race is over.')).toBeVisible(SLOW);
    await expect(page.getByRole('cell', { name: /\b7 face turns/ })).toHaveCount(2);
  });

  await test.step('a new page does not ask, and lists it', async () => {
    await open(page, `/solve?cube=${NEAR}&method=optimal`);
    expect(await playThrough(page, NEAR)).toBe(7);
    await expect((await cacheIn(page)).getByRole('listitem')).toHaveText([SIZE]);
  });

  await test.step('one wrong bit leads to the question, and to no answer', async () => {
    await flipCachedBit(page);
    await page.reload();
    await expect(question(page)).toBeVisible();
    await expect(page.getByRole('group', { name: 'Player' })).toHaveCount(0);
    await flipCachedBit(page);
  });

  await test.step('a deep search is split, and leaves a range and a solution', async () => {
    await open(page, `/solve?cube=${MIXED}&method=optimal`);
    await expect(counter(page, 'Workers')).toHaveText('2', SLOW);
    await button(page, 'Cancel').click();
    const range = await page.getByText(/A shortest solution has between/).textContent();
    const [least, most] = range.match(/\d+/g).map(Number);
    expect(least).toBeGreaterThanOrEqual(16);
    await expect(found(page).last()).toHaveText(String(most));
    expect(await playThrough(page)).toBe(most);
    await expect.poll(() => page.workers().length).toBe(0);
  });

  await test.step('once it is cleared, the page asks again', async () => {
    const cache = await cacheIn(page);
    await button(cache, 'Clear tables').click();
    await expect(cache).toContainText('None is kept');
    await open(page, `/solve?cube=${NEAR}&method=optimal`);
    await expect(question(page)).toBeVisible();
  });
});

test('without IndexedDB, two-phase search still solves', async ({ page }) => {
  const remove = 'Object.defineProperty(globalThis, "indexedDB", { value: undefined });';
  await page.addInitScript(remove);
  // A worker has globals of its own.
  let isWorkerChanged = false;
  await page.route(/\/worker[^/]*\.[jt]s/, async (route) => {
    const response = await route.fetch();
    isWorkerChanged = true;
    await route.fulfill({ response, body: remove + (await response.text()) });
  });
  await open(page, `/solve?cube=${MIXED}`);
  expect(await playThrough(page)).toBeLessThanOrEqual(20);
  expect(isWorkerChanged).toBe(true);
  await expect(await cacheIn(page)).toContainText('does not let the site keep tables');
});

test("the playground plays a search's best so far, and its address keeps it", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open(page, `/playground?cube=${MIXED}&method=two-phase`);
  await page.getByLabel('Go on looking').check();
  await button(page, 'Run').click();
  await found(page).nth(1).click();
  await expect(page).toHaveURL(/goesOn=true.*solution=/);
  await expect.poll(() => page.workers().length).toBe(0);
  const length = await lengthShown(page);
  await page.reload();
  await ready(page);
  expect(await playThrough(page)).toBe(length);
});
