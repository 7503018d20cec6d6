<!-- @component Every entry of the database of two corners, written in a depth at a time. -->
<script lang="ts">
  import { clockwise, CORNERS, counted, slotOf, SOLVED, type Place } from '$lib/core/cube';
  import {
    Clock,
    ClusterMark,
    offerSheet,
    preview,
    RunControls,
  } from '$lib/features/lesson/figures';
  import { arrangementsOf } from './arrangements';
  import { masking, TWO_CORNERS } from './examples';

  const CELL = 13;
  const BLOCK = 3 * CELL + 2;
  const MARGIN = 32;
  const TITLE = 16;
  const SIZE = MARGIN + CORNERS.length * BLOCK;

  const entries = arrangementsOf(TWO_CORNERS);
  const deepest = entries[entries.length - 1].distance;
  const within = (depth: number): number =>
    entries.filter(({ distance }) => distance <= depth).length;
  const clock = new Clock({ msPerBeat: () => 2000, end: () => deepest, glides: true }, 1);

  let readout = $state<string>();

  const depth = $derived(Math.ceil(clock.position));
  const written = $derived(
    within(depth) - Math.ceil((depth - clock.position) * (within(depth) - within(depth - 1))),
  );
  const where = $derived(`Depth ${depth}: ${written} of ${entries.length} entries written`);

  /** A block for each slot, and within it a cell for each twist. */
  function offsetOf(place: Place): number {
    const slot = slotOf(place);
    return MARGIN + CORNERS.indexOf(slot) * BLOCK + clockwise(slot).indexOf(place[0]) * CELL;
  }

  $effect(() => () => clock.pause());
</script>

<svg
  class="centred-text"
  viewBox="-{TITLE} -{TITLE} {SIZE + TITLE} {SIZE + TITLE - 12}"
  role="group"
  aria-label="The table for two corners"
  {@attach offerSheet(() => [
    ['First corner', 'Second corner', 'Face turns from home'],
    ...entries.slice(0, written).map(({ places, distance }) => [...places, distance]),
  ])}
>
  <g transform="translate(0 -12)">
    <g aria-hidden="true">
      <text class="slot" x={(MARGIN + SIZE) / 2} y="4">Slot of the second corner</text>
      <text class="slot" transform="translate(-9 {(MARGIN + SIZE) / 2}) rotate(-90)">
        Slot of the first corner
      </text>
      {#each CORNERS as slot, row (slot)}
        {const middle = $derived(MARGIN + row * BLOCK + 1.5 * CELL)}
        <text class="slot" x={MARGIN / 2 - 1} y={middle}>{slot}</text>
        <text class="slot" x={middle} y={MARGIN - 10}>{slot}</text>
        {#each CORNERS as other, column (other)}
          {#if other !== slot}
            <rect
              x={MARGIN + column * BLOCK}
              y={MARGIN + row * BLOCK}
              width={3 * CELL}
              height={3 * CELL}
              fill="var(--wash)"
            />
          {/if}
        {/each}
      {/each}
    </g>
    <g>
      {#each entries.slice(0, written) as { places, moves, distance }, order (order)}
        {const title = $derived(
          `In ${places.map(slotOf).join(' and ')}, ${counted(distance, 'face turn')} from home`,
        )}
        <ClusterMark
          label={title}
          x={offsetOf(places[1])}
          y={offsetOf(places[0])}
          isFirst={order === 0}
          onpoint={(text) => (readout = text)}
          onopen={(opener) =>
            (preview.shown = {
              start: SOLVED,
              moves,
              marks: masking(TWO_CORNERS),
              title,
              opensAtEnd: true,
              opener,
            })}
        >
          <rect
            width={CELL}
            height={CELL}
            fill="var(--{distance === 0 ? 'goal' : distance === depth ? 'frontier' : 'visited'})"
            opacity={distance === 0 ? 0.8 : distance === depth ? 0.4 : 0.6 - 0.13 * distance}
          />
          <text x={CELL / 2} y={CELL / 2}>{distance}</text>
        </ClusterMark>
      {/each}
    </g>
  </g>
</svg>
<p><strong class="key-number">{written}</strong> of {entries.length} entries written</p>
<p class="status note" style:--lines="1">
  {readout ?? `The search has reached depth ${depth}.`}
</p>
<RunControls playback={clock} {where} />

<style>
  svg {
    max-width: 28rem;
    margin-inline: auto;
  }

  text {
    fill: var(--ink);
    font-size: 11px;
  }

  .slot {
    fill: var(--muted);
    font-size: 12px;
  }
</style>
