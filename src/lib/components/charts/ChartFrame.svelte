<!-- @component
The size, axes and grid of a chart. It is drawn in screen pixels, so its text never shrinks. The
marks are given the size of the plot, and draw with the top left corner as their origin.
-->
<script lang="ts" module>
  export interface Plot {
    width: number;
    height: number;
  }

  export interface Axis {
    label: string;
    /** Each tick lies this fraction of the way along the axis. */
    ticks: readonly { at: number; text: string }[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    x: Axis;
    y: Axis;
    height?: number;
    /** Room for the y axis's ticks. */
    left?: number;
    marks: Snippet<[Plot]>;
  }

  let { label, x, y, height = 270, left = 42, marks }: Props = $props();

  const MARGIN = { top: 38, right: 4, bottom: 42 };
  /** Stands in until the page has been laid out. */
  const USUAL_WIDTH = 400;

  let measured = $state<number>();
  const width = $derived(measured || USUAL_WIDTH);
  const plot = $derived({
    width: width - left - MARGIN.right,
    height: height - MARGIN.top - MARGIN.bottom,
  });
</script>

<div bind:clientWidth={measured}>
  <svg viewBox="0 0 {width} {height}" {height} role="group" aria-label={label}>
    <text y="13">{y.label}</text>
    <g transform="translate({left} {MARGIN.top})">
      <g aria-hidden="true">
        {#each y.ticks as { at, text }, order (order)}
          <g transform="translate(0 {(1 - at) * plot.height})">
            <line x2={plot.width} />
            <text x="-7" dy="0.32em" text-anchor="end">{text}</text>
          </g>
        {/each}
        {#each x.ticks as { at, text } (text)}
          <text x={at * plot.width} y={plot.height + 17} text-anchor="middle">{text}</text>
        {/each}
      </g>
      <text x={plot.width / 2} y={plot.height + 36} text-anchor="middle">{x.label}</text>
      {@render marks(plot)}
    </g>
  </svg>
</div>

<style>
  svg {
    overflow: visible;
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
  }

  text {
    fill: var(--muted);
  }

  line {
    stroke: var(--rule);
  }
</style>
