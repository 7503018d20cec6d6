<!-- @component The cube unfolded. Touching a sticker lights the rest of its piece. -->
<script lang="ts">
  import { colourOf, STANDARD_SCHEME } from '$lib/core/cube/colours';
  import { puzzleOf } from '$lib/core/cube/facelets';
  import { FACES, STICKERS } from '$lib/core/cube/geometry';
  import { isRotation } from '$lib/core/cube/moves';
  import { PLACE_OF, stickersAt } from '$lib/core/cube/places';
  import { FACE_WORDS } from '$lib/core/cube/words';
  import MovingParts from '../controls/MovingParts.svelte';
  import type { Pen } from '../controls/pen';
  import {
    boxOnNet,
    FACE_RIM,
    FACE_SIZE,
    faceOrigin,
    NET_HEIGHT,
    NET_WIDTH,
    stickersOn,
  } from './face-layout';
  import FaceNames from './FaceNames.svelte';
  import FaceOverlay from './FaceOverlay.svelte';
  import { staged, type PictureProps } from './picture';
  import { followedStickers, homeStickers } from './sticker-look';
  import StickerButtons from './StickerButtons.svelte';
  import Stickers from './Stickers.svelte';
  import { inMotion } from './turn-painters.svelte';

  interface Props extends PictureProps {
    label?: string;
    /** Write top, front and so on beside the faces. */
    named?: boolean;
    /** Makes the stickers buttons. */
    onpick?: (sticker: number) => void;
  }

  let {
    cube,
    scheme = STANDARD_SCHEME,
    marks = {},
    next,
    turning,
    label = 'Cube net',
    named = true,
    onpick,
  }: Props = $props();

  const VIEW = { x: 0, y: 0, width: NET_WIDTH, height: NET_HEIGHT };
  const PLASTIC_SIZE = FACE_SIZE + 2 * FACE_RIM;

  const puzzle = $derived(puzzleOf(cube));
  const moving = $derived(inMotion(turning));
  const { drawn, arrows } = $derived(staged({ cube, next, turning }, moving !== undefined));
  const isTurning = $derived(turning !== undefined);
  const isRotating = $derived([moving?.move ?? arrows].some((move) => move && isRotation(move)));
  const homes = $derived(moving && isRotating ? [] : homeStickers(moving?.from ?? drawn, marks));
  const painter = $derived(
    moving && ((pen: Pen) => moving.netTurning(pen, moving, scheme, marks, homes)),
  );
  const spared = $derived(followedStickers(drawn, marks));
  const colours = $derived(
    FACES.map((face) => {
      const names = stickersOn(puzzle, face).map(({ index }) => colourOf(cube[index], scheme));
      return `${FACE_WORDS[face]}: ${names.map((name) => name ?? 'blank').join(' ')}.`;
    }).join(' '),
  );

  let touched = $state<number>();
  const lit = $derived(
    touched === undefined || isTurning ? [] : stickersAt(PLACE_OF[puzzle][touched], puzzle),
  );

  function touch({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((pixels) => (pixels * NET_WIDTH) / width);
    touched = STICKERS[puzzle].find((sticker) => {
      const box = boxOnNet(puzzle, sticker);
      const [across, down] = [x - box.x, y - box.y];
      return Math.min(across, down) >= 0 && Math.max(across, down) < box.width;
    })?.index;
  }
</script>

<div class="net" data-facelets={cube} data-picture={label}>
  <svg
    viewBox="0 0 {NET_WIDTH} {NET_HEIGHT}"
    role={onpick ? 'group' : 'img'}
    aria-label={label}
    onpointerdown={touch}
    onpointermove={touch}
    onpointerleave={() => (touched = undefined)}
  >
    {#if !onpick}<desc>{colours}</desc>{/if}
    {#each FACES as face (face)}
      {const { x, y } = $derived(faceOrigin(face))}
      <g transform="translate({x} {y})">
        <rect
          class="plastic"
          x={-FACE_RIM}
          y={-FACE_RIM}
          width={PLASTIC_SIZE}
          height={PLASTIC_SIZE}
          rx="4.5"
        />
        <Stickers cube={drawn} stickers={stickersOn(puzzle, face)} {scheme} {marks} />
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
    {#each lit as index (index)}
      <rect class="lit" {...boxOnNet(puzzle, STICKERS[puzzle][index], 0.8)} rx="3" />
    {/each}
    {#if named}<FaceNames />{/if}
    {#if onpick}<StickerButtons {cube} {scheme} marked={marks.stickers} {onpick} />{/if}
  </svg>
  <MovingParts view={VIEW} {painter} />
  {#if isRotating}<span class="caption">The whole cube turns</span>{/if}
</div>

<style>
  .net {
    position: relative;
    container-type: inline-size;
    width: 100%;
  }

  svg {
    user-select: none;
  }

  .lit {
    fill: none;
    stroke: var(--touch);
    stroke-width: 2.2;
  }

  .caption {
    position: absolute;
    inset: 0 0 70% 53%;
    display: grid;
    place-items: center;
    font-size: clamp(0.75rem, 4cqw, 1rem);
    font-style: italic;
    line-height: 1.2;
    text-align: center;
  }
</style>
