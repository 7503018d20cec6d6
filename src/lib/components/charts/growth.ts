import { METRIC_UNITS, type Metric } from '$lib/core/cube/sequences';
import { inFull } from '$lib/core/math/number-words';
import { identity } from '$lib/core/math/permutation';
import type { Sheet } from '../downloads/offers';

export interface Bar {
  value: number;
  /** Overrides the colour of its series. */
  colour?: string;
  /** So many of its states are still on the frontier. They are drawn as its top. */
  waiting?: number;
  /** Not computed here: cited or extrapolated. */
  isHatched?: boolean;
  /** Follows the value when it is read out, as in "so far" or "cited". */
  note?: string;
}

/** One bar for each depth, from depth 0. */
export interface Series {
  name: string;
  colour: string;
  bars: readonly Bar[];
}

const noteOn = (bar: Bar | undefined): string | undefined =>
  bar?.note ?? (bar?.isHatched ? 'cited or extrapolated' : undefined);

/** A column for each series, followed by one for its notes if it has any. */
export function sheetOf(series: readonly Series[], depthLabel: string): Sheet {
  const depths = identity(Math.max(0, ...series.map(({ bars }) => bars.length)));
  const columns = series.flatMap(({ name, bars }) => [
    [name, ...bars.map(({ value }) => value)],
    ...(bars.some(noteOn) ? [[`${name}: note`, ...bars.map(noteOn)]] : []),
  ]);
  return [depthLabel, ...depths].map((depth, row) => [
    depth,
    ...columns.map((cells) => cells[row]),
  ]);
}

export const depthLabel = (metric: Metric): string => `Depth, in ${METRIC_UNITS[metric]}s`;

export const barInWords = (bar: Bar | undefined): string =>
  bar ? `${inFull(bar.value)} ${bar.note ?? ''}`.trim() : '–';
