<!-- @component The first two depths in full. A repeat slides into the state that it turned out to be. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { cheapest } from '$lib/core/math/arithmetic';
  import type { Task } from '$lib/runtime/protocol';
  import MovingParts from '../../controls/MovingParts.svelte';
  import type { Pen } from '../../controls/pen';
  import { arcOf, DOT_SIZES, dotsOf, MIDDLE, paintFlights, RINGS_VIEW, type Dot } from './rings';

  interface Props {
    task: Task;
    /** How many of the births have happened, and how many nodes have been expanded. */
    generated: number;
    expanded: number;
    /** While the replay moves, its position in beats. */
    position?: () => number;
    onopen: (node: number, opener: HTMLElement) => void;
  }

  let { task, generated, expanded, position, onopen }: Props = $props();

  const dots = $derived(dotsOf(task));
  const shown = $derived(dots.slice(0, generated));
  const repeats = $derived(shown.filter(({ isRepeat }) => isRepeat));
  const fresh = $derived(shown.filter(({ isRepeat }) => !isRepeat));
  const atDepth = (wanted: number): Dot[] => fresh.filter(({ depth }) => depth === wanted);

  const fly = (pen: Pen) => (): void => paintFlights(pen, dots, position?.() ?? 0, generated);
  const isFlying = $derived(position !== undefined && !prefersReducedMotion.current);

  const linksTo = (some: Dot[]): string =>
    some.map(({ from, slot }) => `M${from}L${slot}`).join('');

  /** One path for many circles, as each new element would cost a slow phone part of a frame. */
  const circlesAt = (some: Dot[], r: number): string =>
    some
      .map(({ slot }) => `M${slot}m${-r},0a${r},${r} 0 0 0 ${2 * r},0a${r},${r} 0 0 0 ${-2 * r},0`)
      .join('');

  function open(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map(
      (at) => (at / width - 0.5) * RINGS_VIEW.width,
    );
    const all = [{ node: 0, slot: MIDDLE }, ...shown];
    const nearest = cheapest(all, ({ slot }) => Math.hypot(slot[0] - x, slot[1] - y));
    onopen((event.detail > 0 ? nearest : all[all.length - 1]).node, event.currentTarget);
  }
</script>

<button type="button" aria-haspopup="dialog" onclick={open}>
  <MovingParts view={RINGS_VIEW} painter={isFlying ? fly : undefined} />
  <svg viewBox={Object.values(RINGS_VIEW).join(' ')} aria-hidden="true">
    <path class="link" d={linksTo(fresh)} />
    <path class="link isRepeat" d={linksTo(repeats)} />
    <path
      class="merge"
      d={repeats
        .filter(({ node }) => node > 0)
        .map(arcOf)
        .join('')}
    />
    <path class="gap" d={circlesAt(repeats, 2.6)} />
    <path class="dot" d={circlesAt(atDepth(2), DOT_SIZES[2])} />
    {#each atDepth(1) as { node, slot: [x, y], path } (node)}
      <g class={['dot', { isExpanded: node < expanded }]}>
        <circle cx={x} cy={y} r={DOT_SIZES[1]} />
        <text {x} {y} dy="0.35em">{path[0]}</text>
      </g>
    {/each}
    <circle r={DOT_SIZES[0]} fill="var(--start)" />
    <text class="start" dy="0.35em">start</text>
  </svg>
  <span class="visually-hidden">Open a cube from the search</span>
</button>

<style>
  button,
  svg {
    position: relative;
    display: block;
    width: 100%;
    cursor: crosshair;
  }

  .link {
    stroke: var(--visited);
    stroke-opacity: 0.55;
    stroke-width: 0.7;
  }

  .link.isRepeat {
    stroke-dasharray: 2 3;
  }

  .merge,
  .gap {
    fill: none;
    stroke: var(--ink);
    stroke-opacity: 0.6;
    stroke-width: 0.8;
  }

  .gap {
    fill: var(--paper);
  }

  .dot {
    fill: var(--frontier);
  }

  .dot.isExpanded {
    fill: var(--visited);
  }

  text {
    fill: var(--paper);
    font-size: 15px;
    font-weight: 620;
    text-anchor: middle;
  }

  .isExpanded text {
    fill: #111;
  }

  @media screen and (prefers-color-scheme: dark) {
    .isExpanded text {
      fill: #fff;
    }
  }
</style>
