<!--
  @component A canvas for what moves in a picture, laid over the SVG that shows what is at rest.
  Any change to an SVG has the browser lay out and paint the page again, which a slow phone cannot
  do in every frame. A change to a canvas does not.
-->
<script lang="ts">
  import { densityOf, penFor, type Pen } from './pen';

  interface Props {
    /** The SVG's view box. */
    view: { x: number; y: number; width: number; height: number };
    /** How far the moving parts may reach beyond it, as a multiple of its size. */
    reach?: number;
    /** Gives a function that paints one frame, and is called again when what it reads changes. */
    painter?: (pen: Pen) => () => void;
  }

  let { view, reach = 1, painter }: Props = $props();

  /** Most pictures never move, and need no canvas. */
  let hasMoved = $state(false);
  $effect.pre(() => {
    if (painter) hasMoved = true;
  });

  function follow(canvas: HTMLCanvasElement): void {
    if (!painter) return;
    const [width, height] = [view.width * reach, view.height * reach];
    const scale = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
    const pen = penFor(canvas, { width, height }, scale * densityOf(canvas));
    if (!pen) return;
    const paint = painter(pen);
    $effect(() => {
      pen.save();
      pen.translate((width - view.width) / 2 - view.x, (height - view.height) / 2 - view.y);
      paint();
      pen.restore();
      return () => pen.clearRect(0, 0, width, height);
    });
  }
</script>

{#if hasMoved}
  <div class={{ 'screen-only': !painter }}>
    <canvas style:--reach={reach} {@attach follow}></canvas>
  </div>
{/if}

<style>
  /* Containment keeps a canvas that reaches off the screen from making the page scroll. */
  div {
    position: absolute;
    inset: 0;
    contain: layout size;
    pointer-events: none;
  }

  canvas {
    position: absolute;
    inset: calc(50% - 50% * var(--reach));
    width: calc(100% * var(--reach));
    height: calc(100% * var(--reach));
    object-fit: contain;
  }
</style>
