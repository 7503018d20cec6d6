<!-- @component A layered search growing, from one side beside its chart, or from two. -->
<script lang="ts">
  import { untrack, type Component, type ComponentProps, type Snippet } from 'svelte';
  import { counted, type Facelets } from '$lib/core/cube';
  import { OPENING_DEPTH } from '$lib/runtime/opening';
  import type { Result, Snapshot } from '$lib/runtime/protocol';
  import { strideFor } from '$lib/runtime/sampling';
  import { clamp } from '$lib/core/math';
  import type { SearchSolver, SolveOptions } from '$lib/core/solvers/solver';
  import type GrowthChart from '../../charts/GrowthChart.svelte';
  import Ending from '../Ending.svelte';
  import { layerSeries } from '../layer-series';
  import RunControls from '../RunControls.svelte';
  import { withMemoryLimit } from '../memory.svelte';
  import { own } from '../lifetime.svelte';
  import type Discs from './Discs.svelte';
  import { GrowingSearch } from './growing.svelte';
  import type Rings from './Rings.svelte';

  interface Props {
    cube: Facelets;
    /** A layered search: `bfs`, `twoSided` or `meetInTheMiddle`. */
    search: SearchSolver;
    /** Give `Rings` to draw the first two depths of `bfs` in full. */
    rings?: typeof Rings;
    /** Give `Discs` if the figure opens on them. Otherwise they are fetched when they are needed. */
    discs?: typeof Discs;
    options?: SolveOptions;
    /** Draws the states at each depth: `GrowthChart`, or `ChartOnRequest`. */
    chart: Component<ComponentProps<typeof GrowthChart>>;
    /** The chart leaves room up to here. */
    lastDepth?: number;
    /** The numbers beside the picture. It is given the result once the replay has reached it. */
    readings: Snippet<[Snapshot, Result | undefined]>;
  }

  let {
    cube,
    search: solver,
    rings: FirstRings,
    discs,
    chart: Chart,
    options,
    lastDepth = 7,
    readings,
  }: Props = $props();

  /** The part of a beat in which the rings give way to the disc. */
  const HANDOVER = 0.2;

  const search = $derived(new GrowingSearch(solver, cube, withMemoryLimit(options)));
  const { task, replay, run, source, now, reading, room, hasEnded } = $derived(search);
  const asDisc = $derived(
    FirstRings ? clamp((replay.position - OPENING_DEPTH) / HANDOVER, 0, 1) : 1,
  );
  const depths = $derived(reading.sides.map(({ depthsDone }) => depthsDone - 1));
  // A reading's layers are known before it is, so later reports need not draw the chart again.
  const series = $derived(
    layerSeries(
      untrack(() => source.layers),
      reading,
    ),
  );
  const stride = $derived(strideFor(room));

  const fetchDiscs = async (): Promise<typeof Discs> => (await import('./Discs.svelte')).default;

  own(() => replay);
</script>

<div class={['pictures', { twoSided: solver.isTwoSided }]}>
  <div class="discs">
    <div class={['stage', { moving: replay.isMoving }]} data-picture="The search so far">
      {#if FirstRings && asDisc < 1}
        <div style:opacity={1 - asDisc} style:scale={1 - asDisc / 2}>
          <FirstRings
            {task}
            generated={reading.generated}
            expanded={reading.expanded}
            position={replay.isMoving ? () => replay.position : undefined}
            onopen={(node, opener) => search.open(0, node, opener)}
          />
        </div>
      {/if}
      {#if asDisc > 0}
        <div style:opacity={asDisc}>
          {#await discs ?? fetchDiscs() then Sides}
            <Sides
              sides={now.sides}
              layers={source.layers}
              {room}
              haveMet={search.haveMet}
              isMoving={replay.isMoving}
              onopen={(side, node, opener) => search.open(side, node, opener)}
            />
          {/await}
        </div>
      {/if}
    </div>
    <p class="note key">
      {#if solver.isTwoSided}
        <span style:--colour="var(--start)">forward</span>
        <span style:--colour="var(--goal)">backward</span>
      {:else}
        <span style:--colour="var(--visited)">expanded</span>
        <span style:--colour="var(--frontier)">frontier</span>
      {/if}
      {#if asDisc < 1}
        <span class="hollow">a repeat</span>
      {:else}
        <small>One dot is {counted(stride, 'cube')}</small>
      {/if}
    </p>
  </div>
  <div class="readings">{@render readings(reading, hasEnded ? run.result : undefined)}</div>
  <div class="chart">
    <Chart {series} metric={source.metric} {lastDepth} height={180} isScaleInMenu />
  </div>
</div>
<p class="status" role="status" aria-live={replay.isRunning ? 'off' : 'polite'} style:--lines="1">
  {#if hasEnded}
    <Ending {run} at={now} />
  {:else}
    {#if solver.isTwoSided}Searched to depth {depths[0]} forward and {depths[1]} backward.{/if}
    <span class="note">Press a dot to see its cube.</span>
  {/if}
</p>
<RunControls playback={replay} where="Depth {depths.join(' + ')}" likelyEnd={lastDepth} />

<style>
  .pictures {
    display: grid;
    grid-template: 'discs readings' 'chart chart' / minmax(0, 1fr) 8.5rem;
    gap: 0.5rem 0.75rem;
    align-items: center;
  }

  .twoSided {
    grid-template: 'discs' 'readings' 'chart' / minmax(0, 1fr);
  }

  .discs {
    grid-area: discs;
  }

  .readings {
    grid-area: readings;
  }

  /* A number of a fixed size can change without the whole page being laid out again. */
  .readings :global(.key-number) {
    height: 1lh;
    contain: size layout;
  }

  .chart {
    grid-area: chart;
  }

  .stage {
    display: grid;
    max-width: 22rem;
    margin-inline: auto;
  }

  .twoSided .stage {
    max-width: none;
  }

  @container (min-width: 42rem) {
    .pictures {
      grid-template: 'discs readings' 'discs chart' / minmax(0, 1fr) minmax(0, 1.2fr);
      column-gap: 2rem;
    }

    .twoSided {
      grid-template: 'discs readings' 'chart chart' / minmax(0, 2fr) minmax(0, 1fr);
    }
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  .moving > * {
    will-change: opacity, scale;
  }

  .key {
    margin: 0.4rem 0 0;
    text-align: center;
  }

  @container (max-width: 42rem) {
    :not(.twoSided) > * > .key {
      min-height: 2lh;
    }
  }

  /* Each side's name stands under its disc. */
  .twoSided .key {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .twoSided small {
    grid-column: 1 / -1;
  }

  .key span {
    display: inline-block;
    margin-right: 0.6em;
  }

  small {
    font-size: inherit;
    white-space: nowrap;
  }

  .key span::before {
    content: '';
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-right: 0.3em;
    border: 1px solid var(--colour, var(--ink));
    border-radius: 50%;
    background: var(--colour);
  }
</style>
