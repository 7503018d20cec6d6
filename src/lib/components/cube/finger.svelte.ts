import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import { puzzleOf, type Facelets } from '$lib/core/cube/facelets';
import type { Viewpoint } from '$lib/core/cube/marks';
import { ALL_MOVES, inverseMove, isRotation, TURNS, type Move } from '$lib/core/cube/moves';
import { dot } from '$lib/core/math/vector';
import { flatSpotAt, project, type Point, type Spot } from './3d/camera';
import { gripFor, twistBy, type Grip } from './3d/drag';
import { tiltFor } from './projection';
import type { Turning } from './turning.svelte';

/** The cube under the finger. */
export interface Swiped {
  cube: Facelets;
  watch: Viewpoint;
  /** From the cube's centre to the middle of a face, in the SVG's units. */
  halfSide: number;
  onturn: (move: Move) => void;
}

interface Press {
  pointerId: number;
  fromScreen: DOMMatrix;
  from: Point;
  spot: Spot;
  grip?: Grip;
}

/** How far a finger travels before its direction is believed, in the units of `camera.ts`. */
const SLACK = 0.06;
/** A layer let go beyond this part of a quarter turn goes on, so a short flick is enough. */
const COMMITTED = 0.18;
const SETTLE_MS = 160;
const HEAD_ON = { swing: 0, lean: 0 };

/** The lessons teach no slice moves, so a middle layer takes the whole cube with it. */
function withoutSlices(move: Move): Move {
  const { kind, axis } = TURNS[move];
  const goesAlong = (other: Move): boolean =>
    isRotation(other) && dot(TURNS[other].axis, axis) * TURNS[other].quarterTurns === 1;
  return (kind === 'slice' && ALL_MOVES.find(goesAlong)) || move;
}

/** One finger on the flat picture of a cube. However long it is, a swipe makes one quarter turn. */
export class Finger {
  private inHand = $state.raw<Turning>();
  private readonly progress = new Tween(0, { duration: 0, easing: cubicOut });
  private pressed?: Press;
  private lastMade?: Turning;

  constructor(private readonly swiped: () => Swiped) {}

  /** The owner plays every move that it is told of, but a swiped one has been seen already. */
  turning(played?: Turning): Turning | undefined {
    if (this.inHand) return this.inHand;
    const wasSwiped = played?.from === this.lastMade?.from && played?.move === this.lastMade?.move;
    return wasSwiped ? undefined : played;
  }

  press(event: PointerEvent, toScreen: DOMMatrix): void {
    const fromScreen = toScreen.inverse();
    const from = this.pointOf(event, fromScreen);
    const spot = flatSpotAt(from, tiltFor(this.swiped().watch));
    this.pressed = spot && { pointerId: event.pointerId, fromScreen, from, spot };
  }

  follow(event: PointerEvent): void {
    const { pressed } = this;
    if (event.pointerId !== pressed?.pointerId) return;
    if (event.type === 'pointermove') return this.drag(pressed, event);
    this.pressed = undefined;
    if (pressed.grip) void this.letGo(event.type === 'pointerup');
  }

  /** In half sides of the cube from its centre, with y upwards. */
  private pointOf({ clientX, clientY }: PointerEvent, fromScreen: DOMMatrix): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(fromScreen);
    const { halfSide } = this.swiped();
    return [x / halfSide, -y / halfSide];
  }

  private drag(pressed: Press, event: PointerEvent): void {
    const { cube, watch } = this.swiped();
    const [x, y] = this.pointOf(event, pressed.fromScreen);
    const shift = project([x - pressed.from[0], y - pressed.from[1], 0], HEAD_ON);
    if (!pressed.grip && Math.hypot(...shift) < SLACK) return;
    const isNew = !pressed.grip;
    pressed.grip ??= gripFor(puzzleOf(cube), pressed.spot, shift, tiltFor(watch));
    const { move, quarterTurns } = twistBy(pressed.grip, shift);
    const clockwise = withoutSlices(move);
    const meant = quarterTurns < 0 ? inverseMove(clockwise) : clockwise;
    if (isNew || meant !== this.inHand?.move)
      this.inHand = { from: cube, move: meant, progress: () => this.progress.current };
    void this.progress.set(Math.min(Math.abs(quarterTurns), 1));
  }

  private async letGo(isMeant: boolean): Promise<void> {
    const { inHand } = this;
    const isMade = inHand && isMeant && this.progress.target >= COMMITTED;
    if (isMade) {
      this.lastMade = inHand;
      this.swiped().onturn(inHand.move);
    }
    const duration = prefersReducedMotion.current ? 0 : SETTLE_MS;
    await this.progress.set(isMade ? 1 : 0, { duration });
    if (this.inHand === inHand) this.inHand = undefined;
  }
}
