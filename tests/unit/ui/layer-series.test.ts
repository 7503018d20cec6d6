import { expect, test } from 'vitest';
import { layerSeries } from '$lib/components/search/layer-series';

test('each bar of a search shows how many of its states are still on the frontier', () => {
  const side = { stored: 74, expanded: 7, depthsDone: 2 };
  const [{ bars }] = layerSeries([[1, 12, 114]], { sides: [side] });
  expect(bars.map(({ value, waiting }) => [value, waiting])).toEqual([
    [1, 0],
    [12, 6],
    [61, 61],
  ]);
});
