import { beforeAll, expect, test, vi } from 'vitest';
import { DotImage, pixelOf } from '$lib/components/search/frontier/dot-image';

const SIZE = 120;
const [GREY, GREEN] = [
  [90, 90, 90],
  [0, 200, 100],
];

beforeAll(() => {
  vi.stubGlobal('ImageData', function (width, height) {
    return { width, height, data: new Uint8ClampedArray(4 * width * height) };
  });
  return () => vi.unstubAllGlobals();
});

const side = (expanded, stored, scale = 5) => ({
  disc: { x: SIZE / 2, y: SIZE / 2, scale, stride: 1 },
  expanded,
  stored,
  inks: [pixelOf(GREY), pixelOf(GREEN)],
});

const afresh = (one) => new DotImage(SIZE, SIZE).showing([one]).data;

function areaIn(data, [, green]) {
  let area = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 1] === green) area += data[at + 3] / 255;
  return area;
}

test('each state is a dot of the same area, in the colour of its kind', () => {
  const data = afresh(side(30, 100));
  const dot = Math.PI * (0.62 * 5) ** 2;
  expect(areaIn(data, GREY) / dot).toBeCloseTo(30, -0.3);
  expect(areaIn(data, GREEN) / dot).toBeCloseTo(70, -0.6);
});

test('an image is the same whether it grew, shrank or zoomed its way there', () => {
  const image = new DotImage(SIZE, SIZE);
  for (const one of [side(1, 13), side(5, 40), side(60, 90), side(10, 90), side(10, 95, 4)])
    expect(Buffer.from(image.showing([one]).data).equals(Buffer.from(afresh(one)))).toBe(true);
});

test('the first dot lies evenly about the middle of its disc', () => {
  const opacities = afresh(side(1, 1)).filter((_, at) => at % 4 === 3);
  expect(opacities.some(Boolean)).toBe(true);
  expect(Buffer.from(opacities).equals(Buffer.from(opacities.toReversed()))).toBe(true);
});
