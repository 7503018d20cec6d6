<!-- @component Says whether the course is stored, and offers a newer version when there is one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import UpdateOffer from './UpdateOffer.svelte';

  let { registration }: { registration: ServiceWorkerRegistration } = $props();

  const NEWS = {
    storing: 'Storing the course for use offline…',
    ready: 'The offline copy is ready, so the course works in this browser without a network.',
    failed: 'The course could not be stored for use offline.',
  };

  let copy = $state<keyof typeof NEWS>();
  let isFirstVisit = $state(false);
  /** A newer version's worker, which either has stored that version or has failed to. */
  let newer = $state.raw<ServiceWorker>();

  function askAboutCopy(active: ServiceWorker): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (copy = data);
    active.postMessage('check the copy', [port2]);
  }

  function look(worker: ServiceWorker | null): void {
    const { active, waiting, installing } = registration;
    const hasFailed = worker?.state === 'redundant';
    if (active) askAboutCopy(active);
    else copy = !hasFailed && (installing ?? waiting) ? 'storing' : 'failed';
    if (active && navigator.serviceWorker.controller)
      newer = waiting ?? (hasFailed ? worker : undefined);
  }

  function follow(): void {
    const { installing } = registration;
    installing?.addEventListener('statechange', () => look(installing), { once: true });
    look(installing);
  }

  onMount(() => {
    isFirstVisit = !registration.active;
    registration.addEventListener('updatefound', follow);
    navigator.serviceWorker.addEventListener('controllerchange', follow);
    follow();
    // The browser's own look for a newer version may have failed before this page could see it.
    if (!isFirstVisit) registration.update().catch(() => undefined);
  });
</script>

<p aria-live={isFirstVisit ? 'polite' : undefined}>{copy && NEWS[copy]}</p>
{#if newer}<UpdateOffer {registration} {newer} onclose={() => (newer = undefined)} />{/if}

<style>
  p {
    flex-basis: 100%;
    margin: 0;
  }
</style>
