<!-- @component A cube that solves itself. The reader can turn it, and Play solves what they leave. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isSolved, type Facelets, type Move } from '$lib/core/cube';
  import { randomCube } from '$lib/core/cube/scramble';
  import { Random } from '$lib/core/math/random';
  import { BEGINNER } from '$lib/core/solvers/layers/beginner';
  import { solveByLayers } from '$lib/core/solvers/layers/interpreter';
  import { FACE_SIZE } from '$lib/components/cube/face-layout';
  import { HandTurnedCube } from '$lib/components/cube/hand-turned.svelte';
  import HeldCube from '$lib/components/cube/HeldCube.svelte';
  import { Swipe } from '$lib/components/cube/swipe.svelte';
  import { Replay } from '$lib/components/player/replay.svelte';
  import { keepPlaying } from './keep-playing.svelte';

  let { isPlaying = $bindable() }: { isPlaying: boolean } = $props();

  const SPEED = 2;

  function solving(cube: Facelets): Replay {
    const replay = new Replay(solveByLayers(BEGINNER, cube));
    replay.speed = SPEED;
    return replay;
  }

  let solve = $state.raw(solving(randomCube(new Random(8))));
  /** Set from the reader's first turn until they press Play. */
  let hands = $state.raw<HandTurnedCube>();

  const { cube, animation } = $derived(hands ?? solve);
  const swipe = new Swipe(() => ({ cube, watch: 'UFR', halfSide: FACE_SIZE / 2, onturn }));

  function onturn(move: Move): void {
    hands ??= new HandTurnedCube(solve.cube);
    hands.turn(move);
  }

  /** A finger beside the cube is only scrolling. */
  function onpointerdown({ target }: PointerEvent): void {
    if (!(target as Element).closest('g')) return;
    isPlaying = false;
    solve.seek(solve.position);
  }

  keepPlaying({
    isPlaying: () => isPlaying,
    isAtEnd: () => !hands && solve.isAtEnd,
    play() {
      if (hands) [solve, hands] = [solving(hands.cube), undefined];
      solve.play();
    },
    pause: () => solve.pause(),
  });
  onMount(() => () => solve.seek(0));
</script>

<figure>
  <div class="picture" role="presentation" data-cube={cube} {onpointerdown} {@attach swipe.follow}>
    <HeldCube {cube} turning={swipe.turning(animation.current)} snug />
  </div>
  <figcaption>
    <strong>A person follows a recipe.</strong>
    <span class="note">
      {#if !hands}
        {solve.current?.stage.title ?? 'Solved'}: step {solve.position} of {solve.steps.length}
      {:else if isSolved(cube)}
        Solved by your own hand.
      {:else}
        Press Play to see it solved from here.
      {/if}
    </span>
    <span class="note needs-scripts">Swipe a layer to turn it yourself.</span>
  </figcaption>
</figure>

<style>
  .picture {
    width: min(100%, 14.5rem);
    margin-inline: auto;
    -webkit-tap-highlight-color: transparent;
  }

  .picture :global(g) {
    cursor: grab;
  }

  /* The Play button is in this corner. */
  figcaption {
    padding-right: 3rem;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
