import { expect, test as plainTest } from '@playwright/test';
import { button, netIn, open, test } from './course';
import { expectNoSidewaysScroll, PHONE, saving } from './reach';

const SOLVE = "/solve?cube=R+U+F2+D'+L+B+U2+R'+F+D2+L'+B2+U&method=beginner";
/** A quarter turn is next, with dimmed stickers, an outlined piece and its dashed home on show. */
const PLAYER = `${SOLVE}&step=20`;
const QUARTER_TURN_MS = 460;
const WITHOUT_CANVAS = 'canvas { display: none } .held-cube svg { opacity: 1 !important }';

async function stopTheClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** The share of a picture's pixels that its canvas makes plainly different from the SVG beneath. */
async function shareRepainted(picture) {
  const shots = [await picture.screenshot(), await picture.screenshot({ style: WITHOUT_CANVAS })];
  return picture.evaluate(
    async (_, files) => {
      const [one, other] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]),
          );
          const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
          pen.drawImage(image, 0, 0);
          return pen.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let different = 0;
      for (let at = 0; at < one.length; at += 4)
        different += [0, 1, 2].some((part) => Math.abs(one[at + part] - other[at + part]) > 100);
      return different / (one.length / 4);
    },
    shots.map((shot) => shot.toString('base64')),
  );
}

test.use({ reducedMotion: 'no-preference' });

test('a turn is seen on its way, and ends looking like the cube at rest', async ({ page }) => {
  await saving(page, { stickerLabels: 'letters' });
  await open(page, PLAYER);
  await stopTheClock(page);
  const pictures = [netIn(page), page.locator('.held-cube')];
  await button(page, 'Next move').click();
  await expect(pictures[1].locator('canvas')).toBeVisible();

  await page.clock.runFor(QUARTER_TURN_MS / 2);
  for (const picture of pictures) expect(await shareRepainted(picture)).toBeGreaterThan(0.06);
  await page.clock.runFor(QUARTER_TURN_MS / 2 - 2);
  // Only the turned face's letters, which turn with it, and the held cube's dashes now differ.
  expect(await shareRepainted(pictures[0])).toBeLessThan(0.012);
  expect(await shareRepainted(pictures[1])).toBeLessThan(0.032);
  await page.clock.runFor(100);
  for (const picture of pictures) expect(await shareRepainted(picture)).toBe(0);
});

test('a turning corner may reach off a phone, but the page does not scroll', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, `${SOLVE}&follow=1&step=3`);
  await button(page, 'Play').click();
  await expect(page.locator('.held-cube canvas')).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('a cube in a tall box turns where it stood', async ({ page }) => {
  await page.setViewportSize({ width: PHONE.width, height: 900 });
  await open(page, `${SOLVE}&follow=1&step=3`);
  await button(page, 'Play').click();
  const middleOf = async (part) => {
    const { x, y, width, height } = await page.locator(`.held-cube ${part}`).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middleOf('svg');
  expect(await middleOf('canvas')).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
});

// The usual `test` would fail on the browser's own report of the failed request.
plainTest(
  'a move is still made when the code that paints it cannot be fetched',
  async ({ page }) => {
    await open(page, PLAYER);
    await page.route('**/*.js', (route) => route.abort());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const stickers = () =>
      netIn(page)
        .locator('rect[style]')
        .evaluateAll((all) => all.map(({ style }) => style.fill));
    const before = await stickers();
    await button(page, 'Next move').click();
    await expect.poll(stickers).not.toEqual(before);
    await expect(page.getByText('Step 21 of')).toBeVisible();
    await expect(page.locator('canvas')).toHaveCount(0);
    expect(errors).toEqual([]);
  },
);
