<!-- @component Some stickers of one face, drawn inside an SVG in that face's units. -->
<script lang="ts">
  import { puzzleOf, type Facelets, type Marks, type Scheme, type Sticker } from '$lib/core/cube';
  import { inkOn } from './contrast';
  import { savedData } from '$lib/state/saved/saved-data.svelte';
  import { boxRound, STICKER_MARGIN, STICKER_RADIUS } from './face-layout';
  import { dotOn, fillOf, labelOf, lookOf } from './sticker-look';

  interface Props {
    cube: Facelets;
    stickers: readonly Sticker[];
    scheme: Scheme;
    marks: Marks;
  }

  let { cube, stickers, scheme, marks }: Props = $props();

  const isLabelled = $derived(savedData.stickerLabels !== 'none');
  const drawn = $derived(
    stickers.map((sticker) => {
      const { x, y, width } = boxRound(puzzleOf(cube), [sticker], STICKER_MARGIN);
      return { index: sticker.index, x, y, width, ...lookOf(cube, sticker.index, scheme, marks) };
    }),
  );
  const marked = $derived(isLabelled ? drawn : drawn.filter((one) => one.isOutlined || one.hasDot));
</script>

<!-- A page may have a thousand stickers, so a plain one has no block and no spread. -->
{#each drawn as one (one.index)}
  <rect
    x={one.x}
    y={one.y}
    width={one.width}
    height={one.width}
    rx={STICKER_RADIUS}
    style:fill={fillOf(one.colour, one.isDim)}
  />
{/each}
{#each marked as { index, x, y, width, colour, isDim, isOutlined, hasDot } (index)}
  {#if isOutlined}
    <rect {x} {y} {width} height={width} rx={STICKER_RADIUS} class="outline-edge" />
    <rect {x} {y} {width} height={width} rx={STICKER_RADIUS} class="outline" />
  {/if}
  {#if colour && isLabelled}
    <text
      x={x + width / 2}
      y={y + width / 2}
      class={{ dim: isDim }}
      fill={inkOn(savedData.colours[colour])}
    >
      {labelOf(colour, savedData.stickerLabels)}
    </text>
  {/if}
  {#if hasDot}<circle {...dotOn({ x, y, width, height: width }, isLabelled)} />{/if}
{/each}

<style>
  .outline,
  .outline-edge {
    fill: none;
    stroke: var(--mark-on-cube);
    stroke-width: 2.4;
  }

  /* A dark line inside the outline keeps it apart from red and orange. */
  .outline-edge {
    stroke: var(--plastic);
    stroke-width: 4.2;
  }

  text {
    font-size: 11px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }

  text.dim {
    fill: #b4b8c0;
    font-weight: 400;
  }

  circle {
    fill: #000;
    stroke: #fff;
  }
</style>
