<!-- @component The cube with air between its pieces. -->
<script lang="ts">
  import { kindOfPiece, STANDARD_SCHEME, type Marks } from '$lib/core/cube';
  import { scale } from '$lib/core/math';
  import { Stickers, svgTransform, Swipe, type HandTurnedCube } from '$lib/features/lesson/figures';
  import { loosePieces, PIECE_SIZE } from './loose-pieces';

  interface Props {
    hands: HandTurnedCube;
    /** From 0, a whole cube, to 1. */
    apart: number;
    label: string;
    marks?: Marks;
    /** Pieces of other kinds are drawn as ghosts. */
    only?: string;
  }

  let { hands, apart, label, marks = {}, only }: Props = $props();

  const WIDEST_GAP = 17;

  const gap = $derived(apart * WIDEST_GAP);
  const halfSide = $derived(1.5 * PIECE_SIZE + gap);
  const swipe = new Swipe(() => ({
    cube: hands.cube,
    watch: 'UFR',
    halfSide,
    onturn: (move) => hands.turn(move),
  }));
  const turning = $derived(swipe.turning(hands.animation.current));
  const cube = $derived(turning?.from ?? hands.cube);
  const reach = $derived(Math.sqrt(3) * halfSide + 1);
  /** How much of the way to a centre's middle its axle goes before it enters the piece. */
  const axleShare = $derived(1 - PIECE_SIZE / 2 / (PIECE_SIZE + gap));
</script>

<svg
  viewBox="{-reach} {-reach} {2 * reach} {2 * reach}"
  role="img"
  aria-label={label}
  {@attach swipe.follow}
>
  {#each loosePieces(gap, turning) as { slot, middle, sides } (slot)}
    {const isGhost = $derived(only !== undefined && kindOfPiece(slot) !== only)}
    {const [x, y, z] = $derived(scale(middle, axleShare))}
    {const hasAxle = $derived(only === 'centre' && !isGhost)}
    {#if hasAxle && z > 0}<line x2={x} y2={-y} />{/if}
    {#each sides as { face, matrix, box, stickers } (face)}
      <g transform={svgTransform(matrix)}>
        <rect {...box} class={{ ghost: isGhost, inner: stickers.length === 0 }} />
        {#if !isGhost}<Stickers {cube} {stickers} scheme={STANDARD_SCHEME} {marks} />{/if}
      </g>
    {/each}
    {#if hasAxle && z <= 0}<line x2={x} y2={-y} />{/if}
  {/each}
</svg>

<style>
  svg {
    width: min(100%, 22rem);
    margin-inline: auto;
    user-select: none;
  }

  rect {
    fill: var(--plastic);
    stroke: var(--plastic);
    stroke-width: 0.8;
    stroke-linejoin: round;
    cursor: grab;
    pointer-events: all;
  }

  .inner {
    fill: var(--sticker-dim);
  }

  .ghost {
    fill: none;
    stroke: var(--edge);
    stroke-width: 0.4;
    opacity: 0.22;
  }

  line {
    stroke: var(--edge);
    stroke-width: 3;
    stroke-linecap: round;
  }
</style>
