import { expect } from '@playwright/test';
import { csvParse, csvParseRows } from 'd3-dsv';
import { zipSync } from 'fflate';
import { solutionOf } from '../../src/lib/core/exercises/solution';
import { paperOf } from '../../src/lib/core/homework/paper';
import { problemsOf } from '../../src/lib/core/homework/problems';
import { submissionOf } from '../../src/lib/core/homework/submission';
import { ANSWERS } from '../../src/lib/core/workshop/searches/code';
import { button, download, open, test } from './course';

const drop = (page, files) =>
  page
    .getByLabel('Submissions')
    .setInputFiles(files.map((file) => ({ mimeType: 'application/octet-stream', ...file })));

const textOf = ({ buffer }) => new TextDecoder().decode(buffer);
const marksOf = async (page) => csvParseRows(textOf(await download(page, 'Download marks')));
const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Gives the assignment as it is exported. */
async function makeLinks(page, roster) {
  await page.getByLabel('Roster').fill(roster);
  await button(page, 'Make links').click();
  await page.locator('a[data-student]').first().waitFor();
  return JSON.parse(textOf(await download(page, 'Export')));
}

async function answer(page, position, question, texts) {
  const section = page.locator('main section').nth(position);
  for (const [order, { kind, label }] of question.parts.entries()) {
    if (kind !== 'choice') await section.getByRole('textbox', { name: label }).fill(texts[order]);
    else {
      const group = section.getByRole('group', { name: label, exact: true });
      await group.getByRole('radio', { name: texts[order], exact: true }).check();
    }
  }
}

/** The right answer with its first part changed. */
function spoiled(question) {
  const [{ kind, options, solution }] = question.parts;
  const wrongOf = {
    choice: () => options.find(({ isRight }) => !isRight).text,
    number: () => String(solution + 1),
    list: () => solution.slice(0, -1).join(' '),
  };
  return solutionOf(question).with(0, wrongOf[kind]());
}

test('homework goes round: set, answered, handed in, marked and fed back', async ({
  page,
  context,
}) => {
  await open(page, '/assignments');
  const assignment = await makeLinks(
    page,
    `Student ID,Name,Email
001,Right Zoë,1@example.org
002,=Wrong <b>,2@example.org
003,Blank,3@example.org
004,Damaged,4@example.org
005,Missing,5@example.org`,
  );
  const points = assignment.items.map((item) => item.points);
  const outOf = points.reduce((total, one) => total + one);

  const student = await context.newPage();
  async function handIn(id, answersTo) {
    await open(student, await page.locator(`a[data-student="${id}"]`).getAttribute('href'));
    await expect(student.locator('main')).toContainText(`(${id})`);
    const questions = problemsOf(paperOf(assignment, { id })).map(({ question }) => question);
    for (const [position, texts] of answersTo(questions).entries())
      await answer(student, position, questions[position], texts);
    return download(student, 'Hand in');
  }
  const right = await handIn('001', (questions) => questions.map(solutionOf));
  const wrong = await handIn('002', ([first, second]) => [spoiled(first), solutionOf(second)]);
  const blank = await handIn('003', () => []);
  const whole = await handIn('004', () => []);
  const damaged = { name: 'cut-short.json', buffer: whole.buffer.subarray(0, -30) };

  await page.bringToFront();
  await drop(page, [right, damaged]);
  await expect(page.getByText('Marked 1 of 5 students.')).toBeVisible();
  await drop(page, [wrong, blank]);
  await expect(page.getByText('Marked 3 of 5 students.')).toBeVisible();
  await expect(region(page, 'Not marked')).toContainText('Missing (005)');
  await expect(region(page, 'Not marked')).toContainText('cut-short.json It was cut short');
  await expect(region(page, 'Commonest mistakes')).toContainText('1 of 3 right, 1 blank');

  const [zeros, none] = [points.map(() => 0), points.map(() => '')];
  expect(await marksOf(page)).toEqual(
    [
      [
        ...['Student ID', 'Name', 'Email'],
        ...points.map((most, order) => `Question ${order + 1} (out of ${most})`),
        ...[`Total (out of ${outOf})`, 'Status'],
      ],
      ['001', 'Right Zoë', '1@example.org', ...points, outOf, 'marked'],
      ['002', "'=Wrong <b>", '2@example.org', ...zeros.with(1, points[1]), points[1], 'marked'],
      ['003', 'Blank', '3@example.org', ...zeros, 0, 'marked'],
      ['004', 'Damaged', '4@example.org', ...none, '', 'damaged'],
      ['005', 'Missing', '5@example.org', ...none, '', 'missing'],
    ].map((row) => row.map(String)),
  );

  const mail = csvParse(textOf(await download(page, 'Download feedback links')));
  expect(mail.map(({ Email }) => Email)).toEqual([1, 2, 3].map((one) => `${one}@example.org`));
  await student.bringToFront();
  await open(student, mail[1].Feedback);
  await expect(student.locator('main')).toContainText('For =Wrong <b> (002).');
  await expect(student.getByText(`${points[1]} out of ${outOf}`, { exact: true })).toBeVisible();
  await expect(region(student, 'Question 1')).toContainText(/Wrong.*Your answer.*A right answer/s);
  await expect(region(student, 'Question 3')).toContainText('Not answered');
  await region(student, 'Question 1').locator('summary').click();
  await expect(button(student, 'Step back')).toBeVisible();

  await student.goto(mail[1].Feedback.slice(0, -40));
  await expect(student.getByRole('alert')).toContainText('cut off');
});

/** Opens an assignment of one task, and gives a file for each student, with their code. */
async function setTask(page, codes) {
  const students = Object.keys(codes).map((name) => ({ id: name, name, cells: [] }));
  const assignment = {
    format: 'turnwise-assignment',
    version: 1,
    id: 'abcdef012345',
    title: 'Code',
    secret: '0123456789abcdef',
    items: [{ type: 'task', task: 'bfs', points: 3 }],
    roster: { headings: [], students },
  };
  await open(page, '/assignments');
  await button(page, 'New or import').click();
  await page.locator('dialog input[type=file]').setInputFiles({
    name: 'code.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(assignment)),
  });
  await expect(page.locator('a[data-student]')).toHaveCount(students.length);
  return students.map((one) =>
    JSON.stringify(submissionOf(paperOf(assignment, one), [codes[one.id]], new Date())),
  );
}

test('a platform’s zip is marked, and bad code costs only its own task @slow', async ({ page }) => {
  const [right, loops, throws, stack, same] = await setTask(page, {
    Zoë: ANSWERS.bfs,
    Loops: 'function search() { for (;;); }',
    Throws: 'function search() { throw new Error("<b>no</b>"); }',
    Stack: ANSWERS.dfs,
    Same: ANSWERS.bfs,
  });
  const zip = zipSync({
    'Zoë_1_assignsubmission_file_/code.json': Buffer.from(`\ufeff${right}`, 'utf16le'),
    'loops_2_20_code-1.json': Buffer.from(`\ufeff${loops}`),
    'throws.zip': zipSync({ 'code.json': Buffer.from(throws) }),
    'stack.json': Buffer.from(stack),
    'same.json': Buffer.from(same),
    'same (1).json': Buffer.from(same),
    'essay.pdf': Buffer.from('%PDF-1.7\0\xff', 'latin1'),
    'film.mov': new Uint8Array(6_000_000),
    'Code_s1_attempt_2026-10-01-09-30-00.txt': Buffer.from('Name: Zoë'),
    '__MACOSX/._stack.json': Buffer.from('fork'),
  });
  await drop(page, [{ name: 'all.zip', buffer: Buffer.from(zip) }]);

  await expect(page.getByText('Running program 2 of 4')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.locator('iframe')).toHaveCount(0);
  const ends = async () => (await marksOf(page)).slice(1).map((row) => row.slice(-2).join(' '));
  expect(await ends()).toEqual(['3 marked', ...Array(3).fill(' partly marked'), '3 marked']);

  await button(page, 'Continue').click();
  await expect(page.getByText('Marked 5 of 5 students.')).toBeVisible({ timeout: 30_000 });
  await expect(region(page, 'Not marked').locator('li strong')).toHaveText([
    'all.zip/same (1).json',
    'all.zip/film.mov',
    'all.zip/essay.pdf',
  ]);
  await expect(region(page, 'Commonest mistakes').locator('ul li')).toHaveText([
    '1 It never finishes',
    '1 It ends in an error',
    '1 A stack in place of a queue',
  ]);
  await button(page, 'Throws').click();
  await expect(page.getByRole('dialog')).toContainText('<b>no</b>');
  await button(page, 'Close').click();

  // These marks have not been downloaded, so a reload asks first.
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  expect(await ends()).toEqual(['3 marked', '0 marked', '0 marked', '0 marked', '3 marked']);
});
