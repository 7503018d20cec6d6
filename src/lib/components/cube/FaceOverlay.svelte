<!-- @component What stays still on a face while stickers pass beneath: homes, seams and an arrow. -->
<script lang="ts">
  import { STICKERS, TURNS, type Face, type Move, type Puzzle, type Seam } from '$lib/core/cube';
  import { arrowPath } from './arrows';
  import {
    boxOnSeam,
    boxRound,
    motionOf,
    STICKER_MARGIN,
    STICKER_RADIUS,
    stickersOn,
  } from './face-layout';

  interface Props {
    puzzle: Puzzle;
    face: Face;
    homes: readonly number[];
    seams?: readonly Seam[];
    move?: Move;
    /** Sticker positions that the arrow should leave in view. */
    spared?: readonly number[];
  }

  let { puzzle, face, homes, seams = [], move, spared }: Props = $props();

  const turn = $derived(move && TURNS[move]);
  const motion = $derived(turn && motionOf(puzzle, face, turn));
</script>

{#each stickersOn(puzzle, face).filter(({ index }) => homes.includes(index)) as home (home.index)}
  {const box = $derived(boxRound(puzzle, [home], STICKER_MARGIN))}
  <rect class="home-edge" {...box} rx={STICKER_RADIUS} />
  <rect class="home" {...box} rx={STICKER_RADIUS} pathLength="16" />
{/each}

{#each seams.filter(([one]) => STICKERS[puzzle][one].face === face) as seam (seam.join())}
  <rect class="seam" {...boxOnSeam(puzzle, seam, 5.4)} rx="2.7" />
{/each}

{#if turn && motion}
  {const path = $derived(arrowPath(puzzle, motion, turn, { spared }))}
  {#if turn.kind !== 'rotation'}
    <rect class="layer" {...boxRound(puzzle, motion.stickers, -0.3)} rx="3" />
  {/if}
  <g class={['arrow', { 'whole-cube': turn.kind === 'rotation' }]}>
    <path class="halo" d={path} />
    <path d={path} />
  </g>
{/if}

<style>
  rect,
  path {
    fill: none;
    pointer-events: none;
  }

  .home {
    stroke: var(--mark-on-cube);
    stroke-width: 2.2;
    stroke-dasharray: 1.1 0.9;
  }

  /* Pale dashes need a dark line beneath them on a pale sticker. */
  :global([data-labelled]) .home-edge {
    stroke: var(--plastic);
    stroke-width: 3.6;
  }

  .seam {
    fill: var(--mark-on-cube);
    stroke: var(--plastic);
    stroke-width: 1.3;
  }

  .layer {
    stroke: #fff;
    stroke-width: 0.9;
  }

  path {
    stroke: #fff;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .halo {
    stroke: #111;
    stroke-width: 4;
  }

  /* Broad, dark arrows tell a rotation from a turn at a glance. */
  .whole-cube path {
    stroke: #111;
    stroke-width: 4;
  }

  .whole-cube .halo {
    stroke: #fff;
    stroke-width: 6.4;
  }
</style>
