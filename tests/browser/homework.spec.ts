import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import iconv from 'iconv-lite';
import { button, download, open, ready, test } from './course';

const FIXTURES = 'tests/fixtures/homework';
const LINK = readFileSync(`${FIXTURES}/link-v1.txt`, 'utf8').trim();

const linksIn = (page) => page.locator('a[data-student]');
const hrefsIn = (page) => linksIn(page).evaluateAll((links) => links.map(({ href }) => href));

async function makeLinks(page, names) {
  await page.getByLabel('Roster').fill(names.join('\n'));
  await button(page, 'Make links').click();
  await expect(linksIn(page)).toHaveCount(names.length);
  return hrefsIn(page);
}

const downloadText = async (page, name) => String((await download(page, name)).buffer);

async function choose(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(file);
}

test('links outlast a reload and a change of class, and editing needs a copy', async ({ page }) => {
  await open(page, '/assignments');
  await button(page, 'Make links').click();
  await expect(page.getByRole('alert')).toContainText('Type or paste your students first');
  await page.getByLabel('Title').fill('Week 3');
  await button(page, 'Remove question 1').click();
  await page.getByLabel('Question to add').selectOption('Write A*');
  await button(page, 'Add').click();
  await page.getByLabel('Points for question 1', { exact: true }).fill('2.5');
  const first = await makeLinks(page, ['=A', '<b>B</b>', 'C', 'C']);
  expect(new Set(first).size).toBe(4);
  await expect(linksIn(page)).toHaveText(['=A', '<b>B</b>', 'C', 'C (2)']);
  const [row] = csvParse(await downloadText(page, 'CSV for a mail merge'));
  expect(row).toEqual({ Name: "'=A", ID: "'=A", Email: '', Link: first[0] });

  await page.reload();
  await expect.poll(() => hrefsIn(page)).toEqual(first);
  await expect(page.getByText('15.5 points in all')).toBeVisible();
  expect((await makeLinks(page, ['D', 'C (2)', '=A'])).slice(1)).toEqual([first[3], first[0]]);
  await expect(page.getByText('No longer in the class: “<b>B</b>” and “C”.')).toBeVisible();

  await expect(button(page, 'Add')).toBeHidden();
  await button(page, 'Edit a copy').click();
  await expect(linksIn(page)).toHaveCount(0);
  expect(await makeLinks(page, ['=A'])).not.toEqual([first[0]]);
  await page.getByLabel('Your assignments').selectOption('Week 3 · 3 students');
  await expect(linksIn(page).last()).toHaveAttribute('href', first[0]);
});

test('a colleague imports an assignment, and prints sheets apart from keys', async ({ page }) => {
  await open(page, '/assignments');
  await button(page, 'New or import').click();
  await choose(page, 'Import an exported file', `${FIXTURES}/assignment-v1.json`);
  await expect(linksIn(page)).toHaveText(['Student Ä (007)', 'Student B (0120)']);
  expect(JSON.parse(await downloadText(page, 'Export'))).toEqual(
    JSON.parse(readFileSync(`${FIXTURES}/assignment-v1.json`, 'utf8')),
  );

  await page.getByRole('link', { name: 'Print sheets' }).click();
  await expect(page.locator('main section', { hasText: 'Somebody did' })).toHaveCount(2);
  await expect(page.locator('main')).not.toContainText("F2 U R'");
  await page.goBack();
  await page.getByRole('link', { name: 'Print keys' }).click();
  await expect(page.locator('main section', { hasText: "F2 U R'" })).toHaveCount(2);
});

test('a roster file reads the same in each encoding', async ({ page }) => {
  await open(page, '/assignments');
  const encodings = [['utf8'], ['utf8', true], ['utf16le', true], ['utf16be', true], ['win1252']];
  for (const [index, [encoding, addBOM = false]] of encodings.entries()) {
    const text = `Class list;\r\nName;ID\r\nZoë O’Neil;00${index}\r\n;\r\n`;
    const buffer = iconv.encode(text, encoding, { addBOM });
    await choose(page, 'Open a file', { name: 'class.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByLabel('Roster')).toHaveValue(text.replaceAll('\r', ''));
  }
  await button(page, 'Make links').click();
  await expect(linksIn(page)).toHaveText(['Zoë O’Neil (004)']);
});

test('a student’s answers are kept across tabs, with no key or mark, and handed in', async ({
  page,
  context,
}) => {
  await open(page, LINK);
  await expect(page.getByText('is not answered')).toHaveCount(4);
  const other = await context.newPage();
  await open(other, LINK);

  await page.getByRole('radio', { name: 'Yes' }).check();
  await other.getByLabel('Your moves').fill("F2 U R'");
  await other.getByRole('textbox', { name: /in JavaScript/ }).fill('// mine');
  await expect(page.getByRole('textbox', { name: /in JavaScript/ })).toHaveText('// mine');
  await page.reload();
  await ready(page);
  await expect(page.getByLabel('Your moves')).toHaveValue("F2 U R'");
  await expect(page.locator('main li', { hasText: /^\s*Question/ })).toHaveText([
    'Question 1 is partly answered',
    'Question 2 is not answered',
  ]);
  expect(await page.locator('main').innerHTML()).not.toMatch(/\b(Check|Hint|Solution|Its f is)\b/);

  const submission = JSON.parse(await downloadText(page, 'Hand in'));
  expect(submission.answers).toEqual([['Yes', ''], '', "F2 U R'", '// mine']);
  await expect(page.getByText('Nothing has been sent yet')).toBeVisible();
  const saved = await page.evaluate(() => JSON.parse(localStorage.turnwise));
  expect(Object.keys(saved).sort()).toEqual(['answers', 'version', 'writers']);

  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page.locator('main')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Your moves')).toHaveValue("F2 U R'");
  await page.getByLabel('Your moves').fill('banana');
  await page.getByLabel('Your moves').blur();
  await expect(page.getByText('This answer has no moves that can be read.')).toBeVisible();

  await page.goto(LINK.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('This link has been cut off');
  await page.goto(LINK);
  await expect(page.getByLabel('Your moves')).toHaveValue('banana');
});

test('a class of 1,200 gets 1,200 different links @slow', async ({ page }) => {
  await open(page, '/assignments');
  const ids = Array.from({ length: 1200 }, (_, index) => String(20260001 + index));
  expect(new Set(await makeLinks(page, ids)).size).toBe(1200);
});
