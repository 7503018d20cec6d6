/** Many pages never turn a cube, so the code that paints a turn is fetched when one might. */
import { browser } from '$app/environment';
import type * as Painters from './paint-turn';
import type { Turning } from './turning.svelte';

let painters = $state.raw<typeof Painters>();

function fetchPainters(): void {
  // Without them a cube still changes, after its arrows have shown, and the next turn tries again.
  import('./paint-turn').then(
    ({ netTurning, heldTurning }) => (painters = { netTurning, heldTurning }),
    () => {},
  );
}

if (browser) addEventListener('pointerdown', fetchPainters, { once: true });

/** The turn and its painters, once the cube has begun to move and they have come. */
export function inMotion(turning?: Turning): (Required<Turning> & typeof Painters) | undefined {
  if (turning && !painters) fetchPainters();
  return turning?.progress && painters && { ...turning, progress: turning.progress, ...painters };
}
