<!-- @component How a strong solver is getting on, what it has found, and how to stop it or go on. -->
<script lang="ts">
  import { counted } from '$lib/core/cube/words';
  import { describeStop, rangeInWords } from '$lib/runtime/stop-words';
  import { findSolver } from '$lib/core/solvers/registry';
  import type { Solution } from '$lib/core/solvers/solution';
  import { inFull, timeInWords } from '$lib/core/math/number-words';
  import Button from '$lib/components/controls/Button.svelte';
  import Counters from '$lib/components/search/Counters.svelte';
  import { lengthOf } from '$lib/components/search/found';
  import type { SearchRun } from '$lib/components/search/run.svelte';
  import Improvements from '$lib/components/search/Improvements.svelte';
  import TableStatus from '$lib/components/search/TableStatus.svelte';

  interface Props {
    run: SearchRun | undefined;
    /** The ever shorter solutions from this run and those before it. */
    found: Solution[];
    /** No solution is shorter than this. */
    atLeast: number;
    onsearch: () => void;
    method: string;
    shown: Solution | undefined;
    onplay: (solution: Solution) => void;
  }

  let { run, found, atLeast, onsearch, method, shown, onplay }: Props = $props();

  const SLOW_MS = 1000;

  const atMost = $derived(found.map(lengthOf).at(-1));
  const isSearching = $derived(run?.isOver === false);
  const now = $derived(run?.progress?.now ?? { generated: 0, stored: 0, ms: 0 });
  const proves = $derived(findSolver(method)?.provesShortest);
  const goesOn = $derived(run?.task.options?.goesOn ?? false);
  const isShortest = $derived(atMost !== undefined && atMost <= atLeast);
  const hasMore = $derived(!isShortest && !(goesOn && run?.result?.status === 'solved'));
  /** While a table is wanted or being built, `TableStatus` shows the message and the buttons. */
  const needsTable = $derived(Boolean(run?.tablesWanted.length || run?.isBuilding));

  const action = $derived.by(() => {
    if (isSearching) return 'Cancel';
    if (atMost === undefined) return 'Run';
    if (proves && hasMore) return 'Search again';
    return findSolver(method)?.canImprove && hasMore ? 'Look for a shorter one' : undefined;
  });

  const news = $derived.by(() => {
    if (run?.failure) return run.failure;
    if (atMost === undefined) {
      if (run?.result?.status === 'stopped') return describeStop(run.result, now, 'htm');
      return 'Searching…';
    }
    const best = counted(atMost, 'face turn');
    if (isShortest) return `${best}. No solution is shorter.`;
    if (isSearching && (proves || goesOn)) return `Searching. The best so far has ${best}.`;
    if (isSearching)
      return `The best so far has ${best}. The search goes on, for up to about 20 seconds on a laptop.`;
    if (run?.result?.status === 'solved' && run.result.note) return `${best}. ${run.result.note}`;
    if (run?.result?.status !== 'stopped')
      return `${best}${goesOn ? ', the best it can find' : ''}.`;
    return proves
      ? `Cancelled. A shortest solution has ${rangeInWords(atLeast, atMost, 'htm')}.`
      : `Cancelled. The best found has ${best}.`;
  });

  const counters = $derived({
    ...(proves && {
      'Needs at least': counted(atLeast, 'turn'),
      'Best known': atMost === undefined ? 'None yet' : counted(atMost, 'turn'),
    }),
    'States generated': inFull(now.generated),
    Time: timeInWords(now.ms),
    ...(proves && { Workers: String(run?.progress?.workers ?? 1) }),
  });
</script>

<div class="search-progress">
  {#if proves && run && !isShortest && (needsTable || isSearching)}
    <p>
      Proving that nothing is shorter usually takes about a minute for a well-mixed cube, and an
      hour or more for the very hardest. Cancel when you like, and keep the best solution so far.
    </p>
  {/if}
  {#if run}<TableStatus {run} />{/if}
  {#if !needsTable}
    <div class="controls">
      {#if action}
        <Button onclick={() => (isSearching ? run?.cancel() : onsearch())}>{action}</Button>
      {/if}
      <p role="status">{news}</p>
    </div>
    {#if isSearching && (goesOn || (proves ? now.generated > 0 : !shown && now.ms > SLOW_MS))}
      <Counters values={counters} />
    {/if}
    {#if found.length > 1 || !shown}
      <Improvements solutions={found} {shown} {onplay} />
    {/if}
  {/if}
</div>

<style>
  .search-progress {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  p {
    flex: 1 1 7rem;
    max-width: var(--column);
    margin: 0;
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  .controls {
    column-gap: 0.75rem;
  }
</style>
