import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { ensureChromium } from '../scripts/chromium.js';
import type { Row } from './report';

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
}

export async function onBuiltSite(
  measure: (page: Page) => Promise<Row[]>,
  checkout = '.',
): Promise<Row[]> {
  const server = spawn(process.execPath, [resolve(checkout, 'dist/main.js'), '--port', '0']);
  const [announcement] = await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath: ensureChromium() });
  try {
    const page = await browser.newPage({
      serviceWorkers: 'block',
      baseURL: /http\S+/.exec(String(announcement))?.[0],
    });
    page.setDefaultTimeout(120_000);
    return await measure(page);
  } finally {
    await browser.close();
    server.kill();
  }
}
