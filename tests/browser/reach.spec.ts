import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { after } from '../../src/lib/core/cube/facelets';
import { button, download, netIn, open, SLUGS, test as quietTest } from './course';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  holdBack,
  IS_THOROUGH,
  LAPTOP,
  loadSlowly,
  NARROW,
  PHONE,
  saving,
} from './reach';

const MOST_BYTES = 135_000;
const MOST_SHIFT = 0.05;

/** Text that survives minifying, in code that no lesson may load until it is used. */
const HEAVY = {
  'three.js': /THREE\.WebGLRenderer/,
  CodeMirror: /cm-scroller/,
  'two-phase search': /Twists and middle edges/,
  'optimal search': /Order of the corners/,
  // A lesson's stored solution has these words too, but with a list for its moves.
  "Thistlethwaite's steps": /Half turns alone finish the cube\..,moves:[\w$]/,
};

/** Between them, these have nearly every kind of figure. */
const SAMPLE = ['nourse-top-layer', 'breadth-first', 'admissible-heuristics'];

/** Every test here also fails on a request to another origin. */
const test = quietTest.extend({
  page: async ({ page, baseURL }, use) => {
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await use(page);
    // The workshop's sandbox has no origin, and loads only what the page hands it.
    origins.delete('null');
    expect([...origins]).toEqual([new URL(baseURL).origin]);
  },
});

if (IS_THOROUGH) test.describe.configure({ timeout: 120_000 });

async function expectLightAndSteady(page, slug, reader) {
  const { code, bytes, shift } = await loadSlowly(page, `/lessons/${slug}`);
  console.log(`${slug}, ${reader}: ${bytes} bytes of JavaScript, layout shift ${shift.toFixed(4)}`);
  expect.soft(bytes).toBeLessThanOrEqual(MOST_BYTES);
  expect.soft(shift).toBeLessThan(MOST_SHIFT);
  expect(Object.keys(HEAVY).filter((name) => HEAVY[name].test(code))).toEqual([]);
}

const SCREENS = [
  { width: 390, height: 750 },
  { width: 1280, height: 720 },
];

async function expectFiguresToFit(page, slug) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const heights = await page.locator('main figure').evaluateAll(async (figures) => {
      // A chart is drawn again in the frame after its width changes.
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return figures.map(({ id, offsetHeight }) => [id.replace('figure-', ''), offsetHeight]);
    });
    for (const [id, height] of heights) {
      const where = `${slug}/${id} at ${screen.width} px`;
      expect.soft(height, where).toBeLessThanOrEqual(screen.height);
    }
  }
}

/** These are the nearest to the budget. */
const HEAVIEST = ['why-sequences-work', 'bidirectional-search', 'meet-in-the-middle'];

for (const slug of SLUGS) {
  const isInFull = IS_THOROUGH || SAMPLE.includes(slug);
  const tag = [...SAMPLE, ...HEAVIEST].includes(slug) ? '' : ' @slow';

  test(`${slug} is light and steady, fits a small phone, and has live exercises${tag}`, async ({
    page,
  }) => {
    await page.setViewportSize(NARROW);
    await expectLightAndSteady(page, slug, '320 px');
    await expectNoSidewaysScroll(page);
    // The font came too late for this page. From here on it is as a reader usually has it.
    await page.locator('article').evaluate((article) => (article.style.fontFamily = 'inherit'));
    await expect(page.locator('main h1')).toBeVisible();
    expect(await page.locator('main figure').count()).toBeGreaterThanOrEqual(3);
    await expectFiguresToFit(page, slug);
    await page.setViewportSize(NARROW);
    const exercises = await page.locator('form.exercise').all();
    expect(exercises.length).toBeGreaterThanOrEqual(3);
    for (const exercise of exercises) {
      await button(exercise, 'Check').click();
      await expect(exercise.getByRole('status').last()).toContainText('Not yet.');
    }
    await expectNoSidewaysScroll(page);
    if (isInFull) await expectAccessible(page);
  });

  if (!isInFull) continue;

  test(`${slug} is steady on a laptop`, async ({ page }) => {
    await page.setViewportSize(LAPTOP);
    await expectLightAndSteady(page, slug, '1280 px');
    if (IS_THOROUGH) await expectAccessible(page);
  });

  test(`${slug} is steady on a phone with a saved palette`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await saving(page, { palette: 'blues' });
    await expectLightAndSteady(page, slug, '390 px, Blues');
  });
}

test('the heavy code can still be known by its text', () => {
  const code = readdirSync('build/_app', { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(`build/_app/${file}`, 'utf8'))
    .join('\n');
  expect(Object.keys(HEAVY).filter((name) => !HEAVY[name].test(code))).toEqual([]);
});

const GREYS = Object.fromEntries(
  ['white', 'red', 'green', 'yellow', 'orange', 'blue'].map((name, at) => [
    name,
    `#${at}0${at}0${at}0`,
  ]),
);

for (const [fields, fill] of [
  [{ palette: 'blues' }, 'rgb(33, 96, 216)'],
  [{ palette: 'custom', customColours: GREYS }, 'rgb(16, 16, 16)'],
]) {
  test(`the ${fields.palette} palette and its key do not wait for scripts`, async ({ page }) => {
    await saving(page, fields);
    await holdBack(page, '**/*.js');
    await page.goto('/lessons/the-cube', { waitUntil: 'domcontentloaded' });
    await expect(netIn(page).locator('rect[style*="sticker-red"]').first()).toHaveCSS('fill', fill);
    await expect(page.getByLabel('What the text calls each colour')).toBeInViewport();
  });
}

const CUBE = after("R U F'");
const LONG_WAIT = { timeout: 45_000 };

const see = (page, text) => expect(page.getByText(text).first()).toBeVisible(LONG_WAIT);
const tab = (name) => (page) => page.getByRole('tab', { name, exact: true }).click();

async function press(page, name, outcome) {
  await button(page, name).first().click();
  await see(page, outcome);
}

async function openDialog(page, name, role) {
  await page.keyboard.press('Escape');
  await button(page, name).first().click();
  await expect(page.getByRole('dialog').getByRole(role).first()).toBeVisible();
}

/** Each address, with the steps that bring its views up in turn. */
const VIEWS = {
  '/': [
    (page) => see(page, 'The course'),
    (page) => button(page, 'Lessons').click(),
    async (page) => {
      await page.keyboard.press('Escape');
      if (page.viewportSize().width === NARROW.width) await button(page, 'More').click();
    },
  ],
  '/404': [(page) => expect(button(page, 'Search')).toBeHidden()],
  '/projector': [
    (page) => see(page, 'Present uninformed search'),
    (page) => openDialog(page, 'Settings', 'radio'),
    async (page) => {
      await openDialog(page, 'Search', 'searchbox');
      await page.getByRole('searchbox').fill('admissible');
      await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
    },
  ],
  '/solve': [
    (page) => page.getByRole('radio', { name: 'Face by face' }).check(),
    (page) => page.getByRole('radio', { name: 'Whole net' }).check(),
  ],
  [`/solve?cube=${CUBE}&method=nourse&step=2`]: [
    (page) => see(page, 'Step 2 of'),
    (page) => openDialog(page, 'For teaching', 'textbox'),
  ],
  [`/solve?cube=${CUBE}&method=nourse&follow=1`]: [(page) => button(page, 'Next').click()],
  [`/playground?cube=${CUBE}&method=bfs`]: [
    ...['Turns', 'Set up', 'Solver', 'Colours'].map(tab),
    (page) => press(page, 'Solve', 'Step 0 of 3'),
    async (page) => {
      await tab('Race')(page);
      await press(page, 'Run', 'The race is over.');
    },
  ],
  '/practice': [(page) => see(page, 'Search questions')],
  '/practice?method=nourse&stage=top-edges&seed=1': [(page) => button(page, 'Check').click()],
  '/practice?question=next-node&seed=6': [(page) => button(page, 'Check').click()],
  '/workshop': [
    (page) => page.getByRole('textbox', { name: 'Your heuristic' }).waitFor(),
    async (page) => {
      await button(page, 'Check').click();
      await expect(page.locator('[data-verdict]')).toBeVisible(LONG_WAIT);
    },
  ],
  '/workshop?task=bfs': [
    (page) => page.getByRole('textbox', { name: 'Your search' }).waitFor(),
    async (page) => {
      await button(page, 'Check').click();
      await expect(page.locator('[data-verdict]')).toBeVisible(LONG_WAIT);
    },
  ],
  '/lab': ['Watch', 'You choose', 'Edit'].map(
    (name) => (page) => page.getByRole('radio', { name }).check(),
  ),
  '/assignments': [
    (page) => see(page, 'Choose the questions'),
    (page) => openDialog(page, 'New or import', 'button'),
    async (page) => {
      await page.getByRole('button', { name: /^Informed search/ }).click();
      await page.getByLabel('Roster').fill('Student One\nStudent Two');
      await press(page, 'Make links', '2 links');
    },
    async (page) => {
      await page.getByRole('link', { name: 'Print sheets' }).click();
      await page.getByRole('heading', { name: /^Student Two/ }).waitFor();
    },
    async (page) => {
      await page.goBack();
      await page.getByRole('link', { name: 'Student One' }).click();
      await press(page, 'Hand in', 'One step is left.');
    },
    async (page) => {
      const submission = await download(page, 'Hand in');
      await page.goBack();
      await page.getByLabel('Submissions').setInputFiles({ ...submission, mimeType: 'text/plain' });
      await see(page, 'Marked 1 of 2 students.');
    },
    async (page) => {
      const { buffer } = await download(page, 'Download feedback links');
      await open(page, csvParse(String(buffer))[0].Feedback);
      await see(page, 'Not answered');
    },
  ],
  '/homework': [(page) => see(page, 'This address holds no homework.')],
  '/feedback': [(page) => see(page, 'This link has been cut off')],
  '/reference': [(page) => see(page, 'Glossary')],
  '/projector?sequence=uninformed&slide=1': [(page) => page.getByRole('figure').waitFor()],
  '/projector/edit?deck=informed': [
    (page) => see(page, 'This deck is not saved'),
    (page) => press(page, 'Save a copy to edit', 'Delete this deck'),
    async (page) => {
      await page.getByRole('button', { name: /^1 Give a cube/ }).click();
      await page.locator('figure').first().waitFor();
    },
    (page) => press(page, 'Remove slide 2', 'Slide 2 was removed.'),
  ],
  '/projector/lab?starter=detour': [(page) => page.locator('figure').first().waitFor()],
  '/embed/lab?starter=detour': [(page) => page.locator('figure').first().waitFor()],
  '/embed/figure?lesson=breadth-first&figure=growth': [(page) => page.locator('figure').waitFor()],
  [`/embed/solve?cube=${CUBE}&method=nourse`]: [(page) => see(page, 'Step 0 of')],
  [`/embed/playground?cube=${CUBE}&method=bfs&step=1`]: [(page) => see(page, 'Step 1 of')],
  [`/embed/replay?cube=${CUBE}&moves=F`]: [(page) => see(page, 'Step 0 of 1')],
};

test('every route but the lessons has a view above', () => {
  const routes = readdirSync('src/routes', { recursive: true })
    .filter((file) => file.endsWith('+page.svelte') && !file.startsWith('lessons'))
    .map((file) => `/${file.split(/[\\/]/).slice(0, -1).join('/')}`);
  const viewed = Object.keys(VIEWS).map((address) => address.split('?')[0]);
  expect(new Set(viewed)).toEqual(new Set(routes));
});

/** `npm test` has time for these. */
const QUICK_VIEWS = /^\/(solve|practice|lab|404|$)/;

for (const [address, steps] of Object.entries(VIEWS)) {
  for (const viewport of IS_THOROUGH ? [NARROW, LAPTOP] : [NARROW]) {
    test(`${address.replace(CUBE, '…')} is accessible at ${viewport.width} px${QUICK_VIEWS.test(address) ? '' : ' @slow'}`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await (address === '/404' ? page.goto(address) : open(page, address));
      for (const step of steps) {
        await step(page);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }
    });
  }
}
