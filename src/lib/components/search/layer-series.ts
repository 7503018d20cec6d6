import type { SideCount, Snapshot } from '$lib/runtime/protocol';
import { clamp, sum } from '$lib/core/math/arithmetic';
import type { Bar, Series } from '../charts/growth';
import { SIDES } from './sides';

function barsOf(layers: readonly number[], { depthsDone, stored }: SideCount): Bar[] {
  const finished = layers.slice(0, depthsDone);
  const filling = stored - sum(finished);
  const bars = finished.map((value): Bar => ({ value }));
  return filling > 0 ? [...bars, { value: filling, note: 'so far' }] : bars;
}

/** A search's states by depth at one moment: a series for each side. */
export function layerSeries(
  layers: readonly (readonly number[])[],
  at: Snapshot | undefined,
): Series[] {
  const sides = (at?.sides ?? []).map((count, side) => barsOf(layers[side], count));
  if (sides.length === 2) return sides.map((bars, side) => ({ ...SIDES[side], bars }));
  let reached = 0;
  const bars = (sides[0] ?? []).map((bar) => {
    reached += bar.value;
    return { ...bar, waiting: clamp(reached - (at?.sides[0].expanded ?? 0), 0, bar.value) };
  });
  return [{ name: 'States', colour: 'var(--visited)', bars }];
}
