<!-- @component A search that grows from both ends until they meet, over and over. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { after } from '$lib/core/cube/facelets';
  import { counted } from '$lib/core/cube/words';
  import { twoSided } from '$lib/core/solvers/general/bidirectional';
  import Discs from '$lib/components/search/frontier/Discs.svelte';
  import { GrowingSearch } from '$lib/components/search/frontier/growing.svelte';
  import { own } from '$lib/components/search/lifetime.svelte';
  import { keepPlaying } from './keep-playing.svelte';

  let { isPlaying }: { isPlaying: boolean } = $props();

  const search = new GrowingSearch(twoSided, after("R U' F L D' B R' U F' D"));

  const { now, reading } = $derived(search);

  keepPlaying({
    isPlaying: () => isPlaying,
    isAtEnd: () => search.replay.isAtEnd,
    play: () => search.replay.run(),
    pause: () => search.replay.pause(),
  });
  own(() => search.replay);
  onMount(() => {
    // Go on from the picture that the page arrived with.
    if (!prefersReducedMotion.current) search.replay.seek(search.replay.position);
  });
</script>

<figure>
  <div class="picture">
    <Discs
      sides={now.sides}
      layers={search.source.layers}
      room={search.room}
      haveMet={search.haveMet}
      isMoving={search.replay.isMoving}
      onopen={(side, node, opener) => search.open(side, node, opener)}
    />
  </div>
  <figcaption>
    <strong>A program searches from both ends.</strong>
    <span class="note">
      {search.haveMet ? 'The two sides meet, after' : 'So far:'}
      {counted(reading.stored, 'cube')}
    </span>
  </figcaption>
</figure>

<style>
  .picture {
    align-self: center;
  }
</style>
