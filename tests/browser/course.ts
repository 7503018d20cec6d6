import { readdirSync, readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export const SLUGS = readdirSync('content')
  .filter((name) => /^\d/.test(name))
  .map((folder) => folder.replace(/^\d+-/, ''));

/** Every test also fails on an error in the console. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const ready = (page) => page.locator('html[data-ready]').waitFor({ state: 'attached' });

export async function open(page, address) {
  await page.goto(address);
  await ready(page);
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

/** Opens a figure's menu. A page that is not a figure has the same buttons in plain view. */
export async function openMenu(within) {
  const more = button(within, 'More for this figure');
  if ((await more.count()) > 0 && (await more.getAttribute('aria-expanded')) === 'false')
    await more.click();
}

/** Next ignores the second half of a double tap, so a test must not tap that fast. */
export const pauseBetweenTaps = (page) => page.waitForTimeout(310);

export const netIn = (within) => within.locator('.net[data-facelets]').first();

/** Six faces of one letter each, whichever way up. */
export const ANY_SOLVED = /^(?:(.)\1{8}){6}$|^(?:(.)\2{3}){6}$/;
