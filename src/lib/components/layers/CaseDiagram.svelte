<!-- @component A goal or a case as a still picture. What does not matter is plain grey. -->
<script lang="ts">
  import { STANDARD_SCHEME, type Scheme } from '$lib/core/cube/colours';
  import { BLANK } from '$lib/core/cube/facelets';
  import type { Sticker } from '$lib/core/cube/geometry';
  import { stickersAt } from '$lib/core/cube/places';
  import type { Diagram } from '$lib/core/solvers/layers/diagrams';
  import { boxRound } from '../cube/face-layout';
  import FaceOverlay from '../cube/FaceOverlay.svelte';
  import LayerPlan from '../cube/LayerPlan.svelte';
  import { seenWith, svgTransform, tiltFor } from '../cube/projection';
  import { panelsAtRest } from '../cube/panels';
  import Stickers from '../cube/Stickers.svelte';

  let { diagram, scheme = STANDARD_SCHEME }: { diagram: Diagram; scheme?: Scheme } = $props();

  const { stickers: cube, view, outlined, dashed, ticked, arrows } = $derived(diagram);
  const marks = $derived({ stickers: outlined ? stickersAt(outlined) : [] });

  const isDrawnAlone = ({ index }: Sticker): boolean =>
    cube[index] !== BLANK || marks.stickers.includes(index);

  /** A sheet has thousands of grey stickers, so each face's are one path. */
  function squares(stickers: Sticker[]): string {
    return stickers
      .map((sticker) => boxRound('3x3x3', [sticker], 3))
      .map(({ x, y, width }) => `M${x},${y}h${width}v${width}h-${width}z`)
      .join('');
  }
</script>

<div>
  {#if view === 'U' || view === 'D'}
    <LayerPlan {cube} {scheme} face={view} oneColour={!ticked} {ticked} {arrows} />
  {:else}
    <svg viewBox="-46 -48 92 106" aria-hidden="true">
      {#each panelsAtRest('3x3x3', seenWith(tiltFor(view))) as { face, matrix, box, stickers } (face)}
        <g transform={svgTransform(matrix)}>
          <rect {...box} />
          <path d={squares(stickers)} />
          <Stickers {cube} stickers={stickers.filter(isDrawnAlone)} {scheme} {marks} />
          {#if dashed}<FaceOverlay puzzle="3x3x3" {face} homes={stickersAt(dashed)} />{/if}
        </g>
      {/each}
      <text x={view.includes('R') ? -12 : 12} y="56">
        {view.includes('D') ? 'from below' : 'front'}
      </text>
    </svg>
  {/if}
</div>

<style>
  div {
    --sticker-dim: var(--sticker-blank);
  }

  /* Labelled stickers are told apart by lightness, so grey has to be darker than them all. */
  :global([data-labelled]) div {
    --sticker-dim: inherit;
  }

  rect {
    fill: var(--plastic);
    stroke: var(--plastic);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  path {
    fill: var(--sticker-dim);
    stroke: var(--sticker-dim);
    stroke-width: 3.6;
    stroke-linejoin: round;
  }

  text {
    fill: var(--muted);
    font-size: var(--view-name-size, 10.5px);
    font-style: italic;
    text-anchor: middle;
  }

  @media print {
    div {
      --sticker-blank: #8f949e;
    }
  }
</style>
