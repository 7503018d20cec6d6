<!-- @component The buttons and scrubber under every search. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../controls/Button.svelte';
  import ExtraControls from '../controls/ExtraControls.svelte';
  import { keepPlayback } from './keep-playback';
  import type { Playback } from './clock.svelte';

  interface Props {
    playback: Playback;
    /** The button that the reader should try first. */
    leads?: 'run' | 'step';
    /** The scrubber's position, in words. */
    where: string;
    /** A guess at the end, for the scrubber to use until the real one is known. */
    likelyEnd?: number;
  }

  let { playback, leads = 'run', where, likelyEnd = 0 }: Props = $props();

  /** Cancel leaves the scale as it was, so that the scrubber stays where the search stopped. */
  const scale = $derived(playback.beforeCancel ?? playback);
  const end = $derived(Math.max(scale.end, scale.isComplete ? 0 : likelyEnd));

  /** The scrubber counts in whole notches, so that its last one is exactly the end. */
  const notches = $derived(leads === 'step' ? playback.end : 200);
  const notch = $derived(Math.floor((playback.reading / (end || 1)) * notches + 1e-6));
  const isAtStart = $derived(playback.reading === 0);
  const { isAtEnd, canCancel } = $derived(playback);
  const lookOf = (button: string): 'primary' | 'plain' => (leads === button ? 'primary' : 'plain');

  keepPlayback(() => playback);
</script>

<div class="controls needs-scripts">
  <div class="buttons">
    <Button
      look={lookOf('run')}
      icon={playback.isRunning ? Pause : Play}
      onclick={() => (playback.isRunning ? playback.pause() : playback.run())}
    >
      <span class="run">{playback.isRunning ? 'Pause' : 'Run'}</span>
    </Button>
    <Button
      aria-label="Step back"
      icon={ChevronLeft}
      unavailable={isAtStart}
      onclick={() => playback.stepBack()}
    />
    <Button look={lookOf('step')} unavailable={isAtEnd} onclick={() => playback.step()}>
      Step <ChevronRight size={18} />
    </Button>
    <Button aria-label="Cancel" unavailable={!canCancel} onclick={() => playback.cancel()}>
      <span class="cancel">Cancel</span>
    </Button>
  </div>
  <div class="scrubber">
    <input
      type="range"
      aria-label="Position in the search"
      aria-valuetext={where}
      max={notches}
      bind:value={() => notch, (to) => playback.seek(to === notches ? end : (to * end) / notches)}
    />
  </div>
  <ExtraControls />
</div>

<style>
  .controls {
    gap: 0.25rem 0.75rem;
  }

  .buttons {
    display: flex;
    gap: 0.35rem;
  }

  .buttons > :global(.button) {
    padding-inline: min(0.85em, 2.4vw);
  }

  .run {
    min-width: 2.7em;
  }

  .scrubber {
    flex: 1 1 5rem;
    min-width: 0;
  }

  /* Contained, and no flex item itself, it can move without the whole page being laid out again. */
  input {
    display: block;
    width: 100%;
    height: 2rem;
    margin: 0;
    contain: size layout;
  }

  /* On a phone each button keeps its word or its sign, so that everything fits in one row. */
  @container (max-width: 34rem) {
    .controls,
    .buttons {
      column-gap: 0.25rem;
    }

    .buttons > :global(.button) {
      min-width: 2.25rem;
      padding-inline: 0.45em;
    }

    .buttons > :global(.button:nth-child(odd) svg),
    .cancel {
      display: none;
    }

    .buttons > :global(.button:last-child::before) {
      content: '×';
      font-size: 1.5em;
      line-height: 1;
    }

    .scrubber {
      flex-basis: 2.5rem;
    }

    /* A choice of what to run takes the scrubber's place. */
    .controls:has(:global(select)) .scrubber {
      display: none;
    }
  }
</style>
