<!-- @component The cube, as large as the words leave room for, and how to hold the real one. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Facelets, Scheme } from '$lib/core/cube';
  import HeldCube from '../cube/HeldCube.svelte';
  import Hold from './Hold.svelte';

  interface Props extends ComponentProps<typeof HeldCube> {
    scheme: Scheme;
    /** The cube whose hold is named, if it is not the one pictured. */
    held?: Facelets;
    isNewHold?: boolean;
    /** Laid over the picture. */
    children?: Snippet;
  }

  let { held, isNewHold, children, ...picture }: Props = $props();

  const SIDES = { B: 'behind', D: 'below', L: 'the left' };

  const side = $derived(Object.entries(SIDES).find(([face]) => picture.watch?.includes(face))?.[1]);
</script>

<div class="big-cube">
  <HeldCube {...picture} snug />
  {#if side}<p class="note">Seen from {side}</p>{/if}
  {@render children?.()}
</div>
<Hold cube={held ?? picture.cube} scheme={picture.scheme} isOneLine isNew={isNewHold} />

<style>
  .big-cube {
    position: relative;
    flex: 1 1 0;
    min-height: 7rem;
    max-height: 24rem;
  }

  .big-cube > :global(.held-cube) {
    position: absolute;
    inset: 0 4%;
    width: 92%;
    height: 100%;
  }

  p {
    position: absolute;
    top: 0;
    left: 0;
    width: 4.5em;
    font-style: italic;
  }
</style>
