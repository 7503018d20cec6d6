<!-- @component Each side of a layered search as a disc whose area is its count of states. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import type { SideCount } from '$lib/runtime/protocol';
  import { strideFor } from '$lib/runtime/sampling';
  import { offerRepaint } from '../../downloads/offers';
  import { SIDES } from '../sides';
  import { pointIn } from '../../controls/magnified';
  import { densityOf, penFor } from '../../controls/pen';
  import { DotImage, pixelOf, type DottedSide } from './dot-image';
  import { outlinesOf, paintOutlines } from './outlines';
  import { nearestDot, type Disc } from './sunflower';

  interface Props {
    sides: readonly SideCount[];
    layers: readonly (readonly number[])[];
    /** How many states a disc can hold before it fills its share of the picture. */
    room: number;
    /** Two sides have found a state in common, and so are drawn touching. */
    haveMet?: boolean;
    /** A canvas can change without the page being painted again, so it then has the outlines too. */
    isMoving: boolean;
    onopen: (side: number, node: number, opener: HTMLElement) => void;
  }

  let { sides, layers, room, haveMet = false, isMoving, onopen }: Props = $props();

  const USUAL_WIDTH = 400;

  let measured = $state<number>();
  const isDark = new MediaQuery('prefers-color-scheme: dark');
  const closing = Tween.of(() => Number(haveMet), {
    duration: () => (prefersReducedMotion.current ? 0 : 500),
  });

  const width = $derived(measured || USUAL_WIDTH);
  const count = $derived(sides.length);
  const height = $derived(width / count);
  const viewBox = $derived(`0 0 ${width} ${height}`);
  const scale = $derived((height * (sides.length === 1 ? 0.49 : 0.46)) / Math.sqrt(room));
  const radii = $derived(sides.map(({ stored }) => scale * Math.sqrt(stored)));
  const discs = $derived(
    sides.map((_, side): Disc => {
      const apart = (side + 0.5) * height;
      const touching = width / 2 + (side === 0 ? -radii[0] : radii[1]);
      const x = apart + (touching - apart) * closing.current;
      return { x, y: height / 2, scale, stride: strideFor(room) };
    }),
  );

  const outlines = $derived(
    sides.map(({ depthsDone }, side) => outlinesOf(discs[side], layers[side], depthsDone)),
  );

  /** Gives a painter of frames, which is good until the size or the theme changes. */
  function painterOn(canvas: HTMLCanvasElement, density: number = densityOf(canvas)): () => void {
    void isDark.current;
    const pen = penFor(canvas, { width, height }, density);
    if (!pen) return () => {};
    pen.font = `${pen.css('font-size')} ${pen.css('font-family')}`;
    pen.textBaseline = 'middle';
    const dots = new DotImage(canvas.width, canvas.height);
    const inks = (side: number): DottedSide['inks'] => {
      const own = count > 1 ? pen.rgb(['--start', '--goal'][side]) : undefined;
      return own
        ? [pixelOf(own, 0.45), pixelOf(own)]
        : [pixelOf(pen.rgb('--visited')), pixelOf(pen.rgb('--frontier'))];
    };
    return () => {
      const dotted = sides.map(({ expanded, stored }, side): DottedSide => {
        const { x, y, stride } = discs[side];
        const disc = { x: x * density, y: y * density, scale: scale * density, stride };
        return { disc, expanded, stored, inks: inks(side) };
      });
      pen.putImageData(dots.showing(dotted), 0, 0);
      if (isMoving) discs.forEach((disc, side) => paintOutlines(pen, disc, outlines[side]));
    };
  }

  function follow(canvas: HTMLCanvasElement): void {
    $effect(painterOn(canvas));
  }

  /** A key press has no position, and opens the newest dot. */
  function open(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const [x, y] = pointIn(event.currentTarget, event);
    const side = event.detail > 0 && sides.length > 1 && x > width / 2 ? 1 : 0;
    const { stored } = sides[side];
    const newest = stored - 1 - ((stored - 1) % discs[side].stride);
    onopen(
      side,
      event.detail > 0 ? nearestDot(discs[side], stored, x, y) : newest,
      event.currentTarget,
    );
  }
</script>

<button
  type="button"
  aria-haspopup="dialog"
  style:aspect-ratio={count}
  bind:clientWidth={measured}
  onclick={open}
>
  <canvas {@attach follow} {@attach offerRepaint((canvas, density) => painterOn(canvas, density)())}
  ></canvas>
  <svg {viewBox} aria-hidden="true">
    {#each { length: isMoving ? 0 : sides.length }, side}
      <g transform="translate({discs[side].x} {discs[side].y})">
        <circle
          class="tint"
          r={radii[side]}
          fill={sides.length > 1 ? SIDES[side].colour : 'var(--frontier)'}
        />
        {#each outlines[side] as { radius, label }, order (order)}
          <circle class="outline" r={radius} />
          {#if label}<text class="haloed" y={-radius} dy="0.32em">{label}</text>{/if}
        {/each}
      </g>
    {/each}
    {#if haveMet}<circle
        class="meeting"
        cx={width / 2}
        cy={height / 2}
        r={7 * closing.current}
      />{/if}
  </svg>
  <span class="visually-hidden">Open a cube from the search</span>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    cursor: crosshair;
  }

  canvas,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    font-size: 12.5px;
  }

  .tint {
    opacity: 0.08;
  }

  .outline {
    fill: none;
    stroke: var(--ink);
    stroke-opacity: 0.75;
  }

  .meeting {
    fill: var(--solution);
    stroke: var(--paper);
    stroke-width: 2.5;
  }

  text {
    fill: var(--ink);
    stroke-width: 6;
    stroke-linejoin: round;
    text-anchor: middle;
  }
</style>
