<!-- @component Counts by depth, as bars on a linear or a logarithmic scale. -->
<script lang="ts">
  import type { Metric } from '$lib/core/cube/sequences';
  import { compact, identity } from '$lib/core/math';
  import { keepChoice } from '$lib/state/figure/keep';
  import InMenu from '../controls/InMenu.svelte';
  import Switch from '../controls/Switch.svelte';
  import ChartFrame, { type Plot } from './ChartFrame.svelte';
  import { barInWords, depthLabel, type Series } from './growth';
  import GrowthTable from './GrowthTable.svelte';
  import { countScale } from './scale';

  interface Props {
    series: readonly Series[];
    metric: Metric;
    /** Leave room up to this depth, so that the axis stays still as bars arrive. */
    lastDepth?: number;
    label?: string;
    height?: number;
    scale?: 'linear' | 'log';
    /** For a figure that has a row of controls already. */
    isScaleInMenu?: boolean;
  }

  let {
    series,
    metric,
    lastDepth = 0,
    label = 'States at each depth',
    height: chartHeight,
    scale = $bindable('linear'),
    isScaleInMenu = false,
  }: Props = $props();

  const SCALES = [
    { value: 'linear', text: 'Linear' },
    { value: 'log', text: 'Log' },
  ] as const;
  const LABEL_WIDTH = 32;
  const hatch = $props.id();

  let pointed = $state<number>();

  const depths = $derived(
    identity(Math.max(lastDepth + 1, ...series.map(({ bars }) => bars.length))),
  );
  const most = $derived(
    Math.max(10, ...series.flatMap(({ bars }) => bars.map(({ value }) => value))),
  );
  const y = $derived(countScale(most, scale === 'log'));
  const ticks = $derived(y.ticks(scale === 'log' ? 6 : 4));

  const readout = (depth: number): string =>
    `Depth ${depth}: ${series.map(({ name, bars }) => `${name.toLowerCase()} ${barInWords(bars[depth])}`).join(', ')}`;

  keepChoice(
    'scale',
    () => SCALES.map(({ value }) => value),
    () => scale,
    (linked) => (scale = linked),
  );
</script>

{#snippet scales()}<Switch label="Scale" options={SCALES} bind:value={scale} />{/snippet}

{#snippet marks({ width, height }: Plot)}
  {const band = $derived(width / depths.length)}
  {const filled = $derived(series.length > 1 ? 0.9 : 0.78)}
  {const barWidth = $derived((band * filled) / series.length)}
  <pattern
    id={hatch}
    width="5"
    height="5"
    patternUnits="userSpaceOnUse"
    patternTransform="rotate(45)"
  >
    <rect width="2.5" height="5" fill="var(--paper)" />
  </pattern>
  {#each depths.filter((depth) => series.some(({ bars }) => bars[depth])) as depth (depth)}
    <!-- Focus is how a keyboard asks for a value. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <g
      transform="translate({depth * band} 0)"
      role="img"
      aria-label={readout(depth)}
      tabindex="0"
      onpointerenter={() => (pointed = depth)}
      onpointerleave={() => (pointed = undefined)}
      onfocus={() => (pointed = depth)}
      onblur={() => (pointed = undefined)}
    >
      <rect class={['band', { pointed: pointed === depth }]} width={band} {height} />
      {#each series as { name, colour, bars }, order (name)}
        {const bar = $derived(bars[depth])}
        {#if bar}
          {const tall = $derived(Math.max(1, y(bar.value) * height))}
          {const x = $derived((band * (1 - filled)) / 2 + order * barWidth)}
          {const top = $derived(height - tall)}
          <rect {x} y={top} width={barWidth} height={tall} fill={bar.colour ?? colour} />
          {#if bar.waiting}
            {const below = $derived(y(bar.value - bar.waiting) * height)}
            <rect {x} y={top} width={barWidth} height={tall - below} fill="var(--frontier)" />
          {/if}
          {#if bar.isHatched}<rect
              {x}
              y={top}
              width={barWidth}
              height={tall}
              fill="url(#{hatch})"
              stroke={bar.colour ?? colour}
            />{/if}
          {#if (series.length > 1 ? barWidth : band) >= LABEL_WIDTH}
            <text x={x + barWidth / 2} y={top - 5}>{compact(bar.value)}</text>
          {/if}
        {/if}
      {/each}
    </g>
  {/each}
{/snippet}

<div class="chart">
  <ChartFrame
    {label}
    height={chartHeight}
    x={{
      label: depthLabel(metric),
      ticks: depths.map((depth) => ({ at: (depth + 0.5) / depths.length, text: String(depth) })),
    }}
    y={{
      label: pointed === undefined ? label : readout(pointed),
      ticks: ticks.map((tick) => ({ at: y(tick), text: compact(tick) })),
    }}
    {marks}
  />
  {#if series.length > 1}
    <p class="key wrapping-row">
      {#each series as { name, colour } (name)}<span style:--colour={colour}>{name}</span>{/each}
    </p>
  {/if}
  <div class="foot">
    <GrowthTable {series} {metric} />
    {#if isScaleInMenu}<InMenu children={scales} />{:else}{@render scales()}{/if}
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .chart > :global(:first-child) {
    grid-column: 1 / -1;
    min-width: 0;
  }

  .band {
    fill: transparent;
  }

  .pointed {
    fill: var(--ink);
    opacity: 0.06;
  }

  text {
    fill: var(--ink);
    font-size: 12px;
    text-anchor: middle;
  }

  .key {
    gap: 0 1em;
    margin: 0.2rem 0;
    font-size: 0.8125rem;
    line-height: 1.4;
  }

  .key span::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.4em;
    background: var(--colour);
  }

  .foot {
    display: flex;
    grid-column: 2;
    gap: 0.5rem;
    align-items: baseline;
    justify-content: space-between;
  }

  .foot > :global(:last-child) {
    flex: none;
  }
</style>
