<!-- @component A solution for someone holding the cube. It keeps their place, and mends a slip. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import {
    applyMoves,
    inverseOf,
    merged,
    moveInWords,
    type Facelets,
    type Move,
    type Scheme,
  } from '$lib/core/cube';
  import { mendingOf, type Slip } from '$lib/core/cube/turn-slips';
  import { plainSolution, type Solution } from '$lib/core/solvers/solution';
  import { savedData } from '$lib/state/saved/saved-data.svelte';
  import Button from '../controls/Button.svelte';
  import Net from '../cube/Net.svelte';
  import InTurn from '../page/InTurn.svelte';
  import Cards from './Cards.svelte';
  import { deckOf } from './cards';
  import Different from './Different.svelte';
  import Heading from './Heading.svelte';
  import { Inquiry } from './inquiry.svelte';
  import { keepAwake } from './keep-awake';
  import { positionAt, sinceCheck, type Position } from './position';
  import { slipInWords } from './wording';

  interface Props {
    solution: Solution;
    scheme: Scheme;
    method: string;
    /** Words of the solution made. */
    step?: number;
    /** The moves that mend a slip and lead to `step`, and how many of them have been made. */
    detour?: readonly Move[];
    detourStep?: number;
    /** `expected` is the cube as it should be by now, and as it should be held. */
    onreenter: (expected: Facelets) => void;
    /** Changes to a method that teaches. It is offered on the first card. */
    onteach?: () => void;
  }

  let {
    solution,
    scheme,
    method,
    step = $bindable(0),
    detour = $bindable(),
    detourStep = $bindable(),
    onreenter,
    onteach,
  }: Props = $props();

  let section: HTMLElement;
  let reached = $state.raw<Position>();
  let isTimed = $state(false);
  let showsNet = $state(false);
  let slipWords = $state('');

  const byMoves = $derived(savedData.followBy === 'moves' || isTimed);
  const mainDeck = $derived(deckOf(solution));
  const mainAt = $derived(positionAt(mainDeck, step, reached));
  // Derived apart, so that a detour's cards are not dealt again each time that the reader moves.
  const mended = $derived(mainDeck.cubes[mainAt.step]);
  const deck = $derived.by(() => {
    if (!detour?.length) return mainDeck;
    const slipped = applyMoves(mended, inverseOf(detour));
    return deckOf(plainSolution(slipped, detour));
  });
  const isMending = $derived(deck !== mainDeck);
  const at = $derived(isMending ? positionAt(deck, detourStep ?? 0, reached) : mainAt);
  const cube = $derived(deck.cubes[at.card.kind === 'turn' ? at.step : at.card.to]);

  /** An inquiry belongs to the place at which it began, so any move away from there ends it. */
  let asked = $state.raw<{ at: Position; inquiry: Inquiry }>();
  const inquiry = $derived(asked?.at === at ? asked.inquiry : undefined);
  const firstToDo = $derived.by(() => {
    if (at.card.kind !== 'turn') return undefined;
    const left = byMoves ? `the turn “${moveInWords(deck.moves[at.step])}”` : 'all of that strip';
    return `If you have not yet made ${left}, do that first.`;
  });

  function rejoin(): void {
    slipWords = '';
    detour = detourStep = undefined;
  }

  function go(to: Position): void {
    const isLast = to.card === deck.cards.at(-1);
    reached = to;
    showsNet = false;
    if (to.card.kind !== 'hold') slipWords = '';
    if (!isMending) {
      step = to.step;
      isTimed &&= !isLast;
    } else if (isLast && mainAt.card.kind === 'check') rejoin();
    else detourStep = to.step;
  }

  function inquire(): void {
    const { from = 0, to = 0 } = sinceCheck(deck, at, byMoves) ?? {};
    asked = { at, inquiry: new Inquiry(deck, from, to) };
    isTimed = showsNet = false;
  }

  function mend(slip: Slip, { moves, from }: Inquiry): void {
    asked = undefined;
    const after = from + slip.at + 1;
    const mending = merged([
      ...mendingOf(slip, moves),
      ...(isMending ? deck.moves.slice(after) : []),
    ]);
    if (!isMending) step = after;
    slipWords = slipInWords(slip, moves);
    detour = mending.length > 0 ? mending : undefined;
    detourStep = reached = undefined;
  }

  onMount(keepAwake);

  // There is no hand free for scrolling, so each new card is brought to the top of the screen.
  const shown = $derived(inquiry ?? at.card);
  $effect(() => {
    if (!shown) return;
    const frame = requestAnimationFrame(() => section.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:document onvisibilitychange={() => (isTimed &&= !document.hidden)} />

<section class="flush" aria-label="Follow along" bind:this={section}>
  <Heading {solution} {method} at={mainAt} />
  <div class="card" aria-live="polite">
    {#if inquiry}
      <Different
        {inquiry}
        {scheme}
        first={firstToDo}
        onfound={(slip) => inquiry && mend(slip, inquiry)}
        onleave={() => (asked = undefined)}
        onreenter={() => onreenter(cube)}
      />
    {:else}
      {#if slipWords && !isMending}<p class="right">{slipWords}</p>{/if}
      <InTurn>
        <Cards
          {deck}
          {at}
          {scheme}
          {method}
          {byMoves}
          bind:isTimed
          isWaiting={!reached}
          mending={isMending ? { slip: slipWords, onend: rejoin } : undefined}
          ongo={go}
          ondifferent={inquire}
        />
      </InTurn>
    {/if}
    <div class="six-faces" hidden={!showsNet} aria-live="off">
      <InTurn><Net {cube} {scheme} /></InTurn>
    </div>
    {#if !inquiry && ['check', 'hold'].includes(at.card.kind)}
      <button type="button" class="link note" onclick={() => (showsNet = !showsNet)}>
        {showsNet ? 'Hide the other faces' : 'Show all six faces'}
      </button>
    {/if}
    {#if onteach && !inquiry && at.card === mainDeck.cards[0] && at.card.kind === 'hold'}
      <Button onclick={onteach}>Teach me instead, a piece at a time</Button>
    {/if}
  </div>
</section>

<style>
  /* The section is one screen tall, and the cube takes whatever height the words leave. */
  section {
    --follow-width: 28rem;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    width: 100%;
    max-width: var(--follow-width);
    min-height: calc(100svh - var(--bar-height, 0rem));
    margin-inline: auto;
    padding-block: 0.5rem 0.4rem;
    /* This cancels the page's scroll padding. */
    scroll-margin-top: -1rem;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
  }

  .card :global(h2) {
    margin: 0;
    font-size: 1.1875rem;
    line-height: 1.25;
  }

  .card :global(.right) {
    color: var(--right);
  }

  .six-faces {
    width: min(100%, 44svh);
    margin-inline: auto;
  }

  button {
    align-self: center;
    padding-block: 0.4rem;
  }
</style>
