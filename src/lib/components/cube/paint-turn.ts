/** A move under way, on the net and on the held cube. Each function gives a painter of frames. */
import type { Scheme } from '$lib/core/cube/colours';
import { applyMove, puzzleOf } from '$lib/core/cube/facelets';
import { FACES, type Puzzle, type Sticker } from '$lib/core/cube/geometry';
import type { Marks } from '$lib/core/cube/marks';
import { TURNS, turned } from '$lib/core/cube/moves';
import { fill, type Pen } from '../controls/pen';
import {
  boxRound,
  FACE_SIZE,
  faceOrigin,
  motionOf,
  STICKER_MARGIN,
  type FaceMotion,
} from './face-layout';
import { paintHome, roundBox, stickerPainter } from './paint-stickers';
import { panelsAtRest } from './panels';
import { seenWith, type Tilt } from './projection';
import { panelsDuring } from './slabs';
import type { Turning } from './turning.svelte';

/** Turns the pen about the middle of a face, shrunk just enough for the corners to stay within. */
function spin(pen: Pen, quarterTurns: number): void {
  const angle = (quarterTurns * Math.PI) / 2;
  const shrink = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
  pen.translate(FACE_SIZE / 2, FACE_SIZE / 2);
  pen.rotate(angle);
  pen.scale(shrink, shrink);
  pen.translate(-FACE_SIZE / 2, -FACE_SIZE / 2);
}

function paintHomes(
  pen: Pen,
  puzzle: Puzzle,
  stickers: readonly Sticker[],
  homes: readonly number[],
): void {
  for (const home of stickers.filter(({ index }) => homes.includes(index)))
    paintHome(pen, boxRound(puzzle, [home], STICKER_MARGIN));
}

/** Paints over the stickers that move. One face spins, and a strip slides across four others. */
export function netTurning(
  pen: Pen,
  { from, move, progress }: Required<Turning>,
  scheme: Scheme,
  marks: Marks,
  homes: readonly number[],
): () => void {
  const [puzzle, turn] = [puzzleOf(from), TURNS[move]];
  const motions = FACES.flatMap((face) => motionOf(puzzle, face, turn) ?? []);
  // A half turn is two quarter turns, one after the other.
  const [quarter] = turned(turn.family, Math.sign(turn.quarterTurns));
  const afterQuarters = [from, applyMove(from, quarter), applyMove(from, move)].map((cube) =>
    stickerPainter(pen, cube, scheme, marks),
  );

  function paintMotion(motion: FaceMotion, made: number): void {
    if (motion.kind === 'spin') {
      spin(pen, motion.sense * made);
      return afterQuarters[0](motion.stickers);
    }
    const beat = made > 1 ? 1 : 0;
    const [across, down] = [motion.dx * FACE_SIZE, motion.dy * FACE_SIZE];
    pen.beginPath();
    pen.rect(0, 0, FACE_SIZE, FACE_SIZE);
    pen.clip();
    pen.translate(across * (made - beat), down * (made - beat));
    afterQuarters[beat](motion.stickers);
    pen.translate(-across, -down);
    afterQuarters[beat + 1](motion.stickers);
  }

  return () => {
    for (const motion of motions) {
      const { x, y } = faceOrigin(motion.stickers[0].face);
      pen.translate(x, y);
      roundBox(pen, boxRound(puzzle, motion.stickers, -0.5), 3);
      fill(pen, pen.css('--plastic'));
      pen.save();
      paintMotion(motion, progress());
      pen.restore();
      paintHomes(pen, puzzle, motion.stickers, homes);
      pen.translate(-x, -y);
    }
  };
}

/** Paints the whole cube, as a turning layer uncovers what is behind it. */
export function heldTurning(
  pen: Pen,
  { from, move, progress }: Required<Turning>,
  scheme: Scheme,
  marks: Marks,
  homes: readonly number[],
  tilt: () => Tilt,
): () => void {
  const puzzle = puzzleOf(from);
  const panelsAt = panelsDuring(puzzle, move);
  const paintStickers = stickerPainter(pen, from, scheme, marks);
  // A home is a place, and stays while a layer turns through it. A whole cube takes it along.
  const staying = TURNS[move].kind === 'rotation' ? [] : homes;
  return () => {
    const seen = seenWith(tilt());
    for (const { matrix, box, stickers } of panelsAt(seen, progress())) {
      pen.save();
      pen.transform(...matrix);
      // The plastic stands a little proud of its box, so that neighbouring panels overlap.
      roundBox(
        pen,
        { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 },
        3,
      );
      fill(pen, pen.css('--plastic'));
      paintStickers(stickers);
      pen.restore();
    }
    if (staying.length === 0) return;
    for (const { matrix, stickers } of panelsAtRest(puzzle, seen)) {
      pen.save();
      pen.transform(...matrix);
      paintHomes(pen, puzzle, stickers, staying);
      pen.restore();
    }
  };
}
