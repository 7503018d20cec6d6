<!-- @component The cube as it sits in the hand, tilted to show the layer being worked on. -->
<script lang="ts">
  import { sineInOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { holdInWords, puzzleOf, STANDARD_SCHEME, type Viewpoint } from '$lib/core/cube';
  import MovingParts from '../controls/MovingParts.svelte';
  import type { Pen } from '../controls/pen';
  import FaceOverlay from './FaceOverlay.svelte';
  import { staged, type PictureProps } from './picture';
  import { seenWith, svgTransform, tiltFor } from './projection';
  import { panelsAtRest } from './panels';
  import { followedStickers, homeStickers } from './sticker-look';
  import Stickers from './Stickers.svelte';
  import { inMotion } from './turn-painters.svelte';

  interface Props extends PictureProps {
    watch?: Viewpoint;
    /** The cube at rest fills the box, and a turning corner reaches beyond it. */
    snug?: boolean;
  }

  let {
    cube,
    scheme = STANDARD_SCHEME,
    marks = {},
    next,
    turning,
    watch = 'UFR',
    snug = false,
  }: Props = $props();

  const SNUG = { x: -43, y: -47, width: 86, height: 94 };
  const ROOMY = { x: -54, y: -54, width: 108, height: 108 };

  const tilt = Tween.of(() => tiltFor(watch), {
    duration: () => (prefersReducedMotion.current ? 0 : 500),
    easing: sineInOut,
  });

  const puzzle = $derived(puzzleOf(cube));
  const moving = $derived(inMotion(turning));
  const { drawn, arrows } = $derived(staged({ cube, next, turning }, moving !== undefined));
  const isTurning = $derived(turning !== undefined);
  const homes = $derived(homeStickers(drawn, marks));
  const painter = $derived(
    moving &&
      ((pen: Pen) => moving.heldTurning(pen, moving, scheme, marks, homes, () => tilt.current)),
  );
  const panels = $derived(panelsAtRest(puzzle, seenWith(tilt.current)));
  const view = $derived(snug ? SNUG : ROOMY);
  const spared = $derived(followedStickers(drawn, marks));
  const hold = $derived(puzzle === '3x3x3' ? `: ${holdInWords(cube, scheme)}` : '');
</script>

<div class="held-cube" data-picture="The cube as it is held">
  <svg
    class={{ moving }}
    viewBox="{view.x} {view.y} {view.width} {view.height}"
    role="img"
    aria-label="The cube as it is held{hold}"
  >
    {#each panels as { face, matrix, box, stickers } (face)}
      <g transform={svgTransform(matrix)}>
        <rect {...box} rx="2" />
        <Stickers cube={drawn} {stickers} {scheme} {marks} />
      </g>
    {/each}
    {#each panels as { face, matrix } (face)}
      <g transform={svgTransform(matrix)}>
        <FaceOverlay
          {puzzle}
          {face}
          {homes}
          seams={isTurning ? [] : marks.seams}
          move={arrows}
          {spared}
        />
      </g>
    {/each}
  </svg>
  <MovingParts {view} reach={ROOMY.width / view.width} {painter} />
</div>

<style>
  .held-cube {
    position: relative;
    width: 100%;
  }

  svg {
    height: 100%;
    overflow: visible;
    user-select: none;
  }

  /* With a layer of its own, the cube at rest can come and go without the page being painted. */
  svg:not(:only-child) {
    will-change: opacity;
  }

  .moving {
    opacity: 0;
  }

  rect {
    fill: var(--plastic);
    stroke: var(--plastic);
    stroke-width: 2;
  }
</style>
