<!-- @component The numbers behind a chart, in its figure's menu or else folded away beneath it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { figureState } from '$lib/state/figure/figure-state.svelte';
  import InMenu from '../controls/InMenu.svelte';
  import MenuDialog from '../controls/MenuDialog.svelte';
  import { offerSheet, type Sheet } from '../downloads/offers';

  type Rows = readonly (readonly string[])[];

  interface Props {
    columns: readonly string[];
    /** A function is called only while the table is open, which suits one that changes fast. */
    rows: Rows | (() => Rows);
    /** What to download instead, if some cells round a number or mix it with words. */
    sheet?: () => Sheet;
  }

  let { columns, rows, sheet }: Props = $props();

  const TITLE = 'Table of these numbers';
  const isInFigure = figureState() !== undefined;

  let open = $state(false);
  const allRows = (): Rows => (typeof rows === 'function' ? rows() : rows);
  /** In a figure they show only without scripts, and so need not keep up with a search. */
  const foldedRows = (): Rows => (typeof rows !== 'function' || open ? allRows() : []);
</script>

{#snippet table(shown: Rows)}
  <table>
    <thead>
      <tr>
        {#each columns as column, at (at)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as row, order (order)}
        <tr>
          {#each row as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<span class="visually-hidden" {@attach offerSheet(sheet ?? (() => [columns, ...allRows()]))}></span>
{#if isInFigure}
  <InMenu><MenuDialog title={TITLE}>{@render table(allRows())}</MenuDialog></InMenu>
{/if}
<details
  class={{ isInFigure, 'screen-only': !open, 'needs-scripts': !open && typeof rows === 'function' }}
  bind:open
>
  <summary class="note">{TITLE}</summary>
  {@render table(isInFigure ? untrack(foldedRows) : foldedRows())}
</details>

<style>
  details {
    overflow-x: auto;
  }

  /* Without scripts, a figure has no menu. */
  @media (scripting: enabled) {
    .isInFigure {
      display: none;
    }
  }

  :global(dialog) table {
    width: 100%;
  }

  summary {
    width: fit-content;
    padding-block: 0.2rem;
    outline-offset: -2px;
  }

  table {
    font-size: var(--small);
  }

  :is(th, td):not(:first-child) {
    text-align: right;
  }
</style>
