<!-- @component A cube that opens out into its net. -->
<script lang="ts">
  import { SOLVED, STANDARD_SCHEME } from '$lib/core/cube';
  import { clamp } from '$lib/core/math';
  import {
    FACE_RIM,
    FACE_SIZE,
    faceMatrix,
    svgTransform,
    FaceNames,
    NET_HEIGHT,
    NET_WIDTH,
    seenWith,
    Stickers,
    stickersOn,
    tiltFor,
  } from '$lib/features/lesson/figures';
  import { flaps, type Flap } from './hinges';
  import Slider from './Slider.svelte';

  const PLASTIC_SIZE = FACE_SIZE + 2 * FACE_RIM;
  const NET_PITCH = NET_WIDTH / 4;
  const CLOSED_ZOOM = 1.6;
  const NAMES_APPEAR_AT = 0.9;
  const { swing, lean } = tiltFor('UFR');

  let open = $state(0.2);

  const fold = $derived(1 - open);
  const between = (net: number, cube: number, share: number = fold): number =>
    net + (cube - net) * share;

  // The view straightens late, so that the hinges are seen from the side while they work.
  const tilted = $derived(1 - open ** 3);
  const seen = $derived(seenWith({ swing: swing * tilted, lean: lean * tilted }));
  const showsOutside = (flap: Flap): boolean => seen(flap.normal)[2] > 0;
  const farToNear = $derived(
    flaps(fold, between(NET_PITCH, PLASTIC_SIZE)).sort(
      (a, b) =>
        Number(showsOutside(a)) - Number(showsOutside(b)) || seen(a.centre)[2] - seen(b.centre)[2],
    ),
  );
  // On the net, the front lies half a face left of the middle.
  const across = $derived(between((NET_WIDTH - NET_PITCH) / 2, NET_WIDTH / 2));
  const zoom = $derived(between(1, CLOSED_ZOOM, fold ** 3));
</script>

<div>
  <svg
    viewBox="0 0 {NET_WIDTH} {NET_HEIGHT}"
    role="img"
    aria-label="A cube opening into a cross: left, front, right and back in a row, with the top above the front and the bottom below it"
  >
    <g transform="translate({across} {NET_HEIGHT / 2}) scale({zoom})">
      {#each farToNear as flap (flap.face)}
        <g transform={svgTransform(faceMatrix(flap, flap.centre, seen))}>
          <rect
            class={['plastic', { inside: !showsOutside(flap) }]}
            x={-FACE_RIM}
            y={-FACE_RIM}
            width={PLASTIC_SIZE}
            height={PLASTIC_SIZE}
            rx={between(4.5, 1)}
          />
          {#if showsOutside(flap)}
            <Stickers
              cube={SOLVED}
              stickers={stickersOn('3x3x3', flap.face)}
              scheme={STANDARD_SCHEME}
              marks={{ pieces: ['UBR'] }}
            />
          {/if}
        </g>
      {/each}
    </g>
    <g opacity={clamp((open - NAMES_APPEAR_AT) / (1 - NAMES_APPEAR_AT), 0, 1)}><FaceNames /></g>
  </svg>
</div>
<Slider label="Unfold the cube" from="Cube" to="Net" bind:value={open} />

<style>
  div {
    container-type: inline-size;
    width: min(100%, 32rem);
    margin-inline: auto;
  }

  svg {
    overflow: visible;
    user-select: none;
  }

  .inside {
    fill: var(--sticker-dim);
  }
</style>
