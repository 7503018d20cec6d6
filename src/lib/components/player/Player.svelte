<!-- @component Replays any solver's solution, a move or a stage at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { replayAddresses } from '$lib/state/links/replay-link';
  import { STANDARD_SCHEME, type Marks, type Scheme, type Viewpoint } from '$lib/core/cube';
  import type { Solution } from '$lib/core/solvers/solution';
  import CubePair from '../cube/CubePair.svelte';
  import InTurn from '../page/InTurn.svelte';
  import { keepReplays } from './keep-replays';
  import { figureState } from '$lib/state/figure/figure-state.svelte';
  import Share from '../share/Share.svelte';
  import { marksFor } from './commentary';
  import { handleKey } from './keys';
  import MoveList from './MoveList.svelte';
  import Narration from './Narration.svelte';
  import { Replay } from './replay.svelte';
  import ReplayGroup from './ReplayGroup.svelte';
  import Timeline from './Timeline.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    solution: Solution;
    scheme?: Scheme;
    /** Laid over the marks that the solution itself calls for. */
    marks?: Marks;
    watch?: Viewpoint;
    /** Where each new solution opens. */
    startAt?: number;
    autoplay?: boolean;
    /** The player is what the page is for: keys reach it from anywhere, and it opens undimmed. */
    isMain?: boolean;
    onstep?: (position: number) => void;
  }

  let {
    solution,
    scheme = STANDARD_SCHEME,
    marks = {},
    watch,
    startAt = 0,
    autoplay = false,
    isMain = false,
    onstep,
  }: Props = $props();

  const replay = $derived(
    new Replay(
      solution,
      untrack(() => startAt),
    ),
  );

  const last = $derived(replay.steps.at(-1));
  const isInFigure = figureState() !== undefined;
  let element = $state<HTMLElement>();

  keepReplays(() => [replay]);

  const ownMarks: Marks = $derived.by(() => {
    if (!replay.current) return { bright: solution.stages.at(-1)?.pieces };
    const forStep = marksFor(replay.current);
    // At the start the reader is checking every sticker against their own cube.
    return isMain && replay.position === 0 ? { ...forStep, bright: undefined } : forStep;
  });

  $effect(() => {
    const playing = replay;
    if (autoplay) untrack(() => playing.play());
    return () => playing.seek(playing.position);
  });

  $effect(() => {
    const { position } = replay;
    untrack(() => onstep?.(position));
  });
</script>

<svelte:window onkeydown={isMain ? (event) => handleKey(event, replay) : undefined} />

<ReplayGroup {replay} bind:element>
  <CubePair
    cube={replay.cube}
    {scheme}
    marks={{ ...ownMarks, ...marks }}
    next={replay.current?.move}
    turning={replay.animation.current}
    watch={watch ?? (replay.current ?? last)?.stage.watch}
    offers3D
  />
  <InTurn>
    <Narration {replay} {scheme} />
    <Timeline {replay} />
    <Transport {replay} withStages={isMain || solution.stages.length > 1} />
  </InTurn>
  <InTurn><MoveList {replay} /></InTurn>
  {#if !isInFigure && !isMain}
    <Share
      addresses={() =>
        replayAddresses({
          cube: solution.start,
          scheme,
          moves: replay.steps.map(({ move }) => move),
          step: replay.position,
        })}
      within={() => element}
      name="replay"
    />
  {/if}
</ReplayGroup>
