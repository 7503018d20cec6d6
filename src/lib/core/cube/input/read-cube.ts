/** The one reader behind every text box, link and the command. */
import { COLOURS, coloursMeant, schemeOf, STANDARD_SCHEME } from '../colours';
import { applyMoves, BLANK, puzzleOf, solvedCube, type Facelets } from '../facelets';
import { SIDE, type Puzzle } from '../geometry';
import type { Move } from '../moves';
import { faceLetters, namedByHold } from '../places';
import type { Refusal } from '../refusal';
import { counted } from '../words';
import type { Found } from './entry';
import { findStickers, looseRows } from './find-stickers';
import { sortedByCentres, stickersUnderLabels } from './formats/faces';
import { holdsJson, scramblesInJson } from './formats/json';
import { scramblesInList } from './formats/numbered-list';
import { stickersOfPieces } from './formats/reid';
import { withNamesShortened } from './formats/sticker-names';
import { scramblesInTable } from './formats/table';
import { cubeInLink } from './formats/viewer-link';
import { MAX_CHARACTERS } from './limits';
import { lookalikeNotes } from './lookalikes';
import { leftOutOf, quoted } from './notes';
import { otherPuzzleIn, puzzleMentionedIn, puzzleNamed, unsupported } from './other-puzzles';
import { describeMoves, readMoves, type MovesMeant, type Preference } from './read-moves';
import { readStickers, type ColouredCube } from './read-stickers';
import { netShape, type StickerOrder } from './sticker-orders';
import { isBareCube, labelOf, plainCharacters, withoutRemarks } from './tidy';

/** Besides the fixed orders, text may itself say where its stickers go. */
type Layout = StickerOrder | 'labels' | 'centres' | 'pieces';

/** How some text was understood. */
export type Source =
  ({ kind: 'moves' } & MovesMeant) | { kind: 'stickers'; order: Layout; notes?: string[] };

export type Reading =
  | ({ ok: true; source: Source } & ColouredCube)
  | { ok: false; refusal: Refusal; coloured?: ColouredCube };

export interface ReadOptions {
  /** When left out: the 3x3x3, unless 24 stickers are given. */
  puzzle?: Puzzle;
  dialect?: Preference;
}

/** Slices and rotations move the centres, and a 3x3x3's colours are named after those. */
function scrambledBy(moves: Move[], puzzle: Puzzle): ColouredCube {
  const cube = applyMoves(solvedCube(puzzle), moves);
  if (puzzle === '2x2x2') return { cube, scheme: STANDARD_SCHEME };
  return { cube: namedByHold(cube), scheme: schemeOf(coloursMeant(faceLetters(cube)) ?? COLOURS) };
}

function fromStickers(
  read: ReturnType<typeof readStickers>,
  notes?: string[],
  layout?: Layout,
): Reading {
  if (!read.ok) return read;
  const { cube, scheme, order } = read;
  return { ok: true, cube, scheme, source: { kind: 'stickers', order: layout ?? order, notes } };
}

/** Stickers in any of their layouts, or nothing when the text should be read as moves. */
function readAsStickers(typed: string, puzzle?: Puzzle): Reading | undefined {
  const text = withNamesShortened(typed);
  const plain = plainCharacters(text);
  const kept = withoutRemarks(plain);
  const inOrder = (stickers: string[], layout: Layout, notes?: string[]): Reading =>
    fromStickers(readStickers([stickers], puzzle, ['URFDLB']), notes, layout);

  const labelled = stickersUnderLabels(plain);
  if (labelled) return inOrder(labelled, 'labels');
  const pieces = stickersOfPieces(kept);
  if (pieces) return inOrder(pieces, 'pieces', leftOutOf(plain, kept));

  const rows = findStickers(text, puzzle);
  if (!rows) return undefined;
  // A sticker may be a # or a digit, and then what looks like a remark was not dropped.
  const wasDropped = rows.flat().length <= looseRows(text).flat().length;
  const notes = wasDropped ? leftOutOf(plain, kept) : [];
  const asListed = fromStickers(readStickers(rows, puzzle), notes);
  const isNet = rows.length === netShape('3x3x3').length;
  const sorted = asListed.ok || isNet ? undefined : sortedByCentres(rows.flat());
  const byCentres = sorted && inOrder(sorted, 'centres', notes);
  return byCentres?.ok ? byCentres : asListed;
}

function readAsMoves(text: string, { puzzle = '3x3x3', dialect }: ReadOptions): Reading {
  const read = readMoves(text, puzzle, dialect);
  if (!read.ok) return read;
  const { moves, otherDialect } = read;
  const notes = [...read.notes, ...lookalikeNotes(withoutRemarks(plainCharacters(text)))];
  const source: Source = { kind: 'moves', moves, dialect: read.dialect, otherDialect, notes };
  return { ok: true, ...scrambledBy(moves, puzzle), source };
}

const refused = (refusal: Refusal): Reading => ({ ok: false, refusal });

const tooLong = (): Refusal => ({
  code: 'too-long',
  message: `That is more than ${counted(MAX_CHARACTERS, 'character')}, too long to be one cube.`,
});

/** The cubes in text that holds them inside something else. */
function cubesWithin(text: string): Found[] | undefined {
  if (holdsJson(text)) return scramblesInJson(text);
  if (text.length > MAX_CHARACTERS) return [{ text, refusal: tooLong() }];
  const linked = cubeInLink(text);
  return linked ? [linked] : (scramblesInTable(text) ?? scramblesInList(text));
}

/** A cube that turns can solve, or the reason why the text is not one. */
export function readCube(text: string, options: ReadOptions = {}): Reading {
  const within = cubesWithin(text);
  if (within && within.length > 1) {
    const message = `That holds ${counted(within.length, 'scramble')}. Give one at a time.`;
    return refused({ code: 'bad-move', message });
  }
  if (within) {
    // A program wrote this text, so its small letters were not typed without Shift.
    const dialect = options.dialect === 'by-hand' ? undefined : options.dialect;
    const reading = readFound(within[0], { ...options, dialect }, readBare);
    // A span would point into the inner text, which the reader never saw.
    return reading.ok ? reading : { ...reading, refusal: { ...reading.refusal, span: undefined } };
  }
  return readFound({ text }, options, readBare);
}

function readBare(text: string, options: ReadOptions = {}): Reading {
  if (text.length > MAX_CHARACTERS) return refused(tooLong());
  const bare = isBareCube(text) && readStickers([[...text]], options.puzzle, ['URFDLB']);
  if (bare && bare.ok) return fromStickers(bare, []);
  const otherPuzzle = otherPuzzleIn(plainCharacters(text), looseRows(text).flat());
  if (otherPuzzle) return refused(otherPuzzle);
  return readAsStickers(text, options.puzzle) ?? readAsMoves(text, options);
}

/** Reads a cube for the puzzle that its surroundings name, and passes on their notes. */
export function readFound(found: Found, options: ReadOptions = {}, read = readCube): Reading {
  const { text, notes = [], refusal } = found;
  if (refusal) return refused(refusal);
  const puzzleName = puzzleMentionedIn(labelOf(text)) ?? found.puzzleName;
  const puzzle = puzzleName ? puzzleNamed(puzzleName) : options.puzzle;
  if (puzzleName && !puzzle) {
    return refused(unsupported(`That scramble is marked as being for ${quoted(puzzleName)}`));
  }
  if (options.puzzle && puzzle !== options.puzzle) {
    const message = `That scramble is for the ${puzzle}, but the ${options.puzzle} was asked for.`;
    return refused({ code: 'unsupported', message });
  }
  const reading = read(text, { ...options, puzzle });
  if (!reading.ok) return reading;
  const marked = puzzleName && puzzle === '2x2x2' ? ['It is marked as a 2x2x2.'] : [];
  const all = [...new Set([...notes, ...marked, ...(reading.source.notes ?? [])])];
  return { ...reading, source: { ...reading.source, notes: all } };
}

/** Reads a painted net, whose letters stand for the standard colours and whose order is certain. */
export function readPainting(painting: Facelets): Reading {
  const blanks = [...painting].flatMap((letter, index) => (letter === BLANK ? [index] : []));
  if (blanks.length === 0) {
    return fromStickers(readStickers([[...painting]], puzzleOf(painting), ['URFDLB']));
  }
  const message = `${counted(blanks.length, 'sticker')} still to paint.`;
  return { ok: false, refusal: { code: 'sticker-count', message, suspects: blanks } };
}

const ORDER_WORDS: Record<Layout, string> = {
  URFDLB: 'face by face: top, right, front, bottom, left, back',
  net: 'row by row across the net',
  ULFRBD: 'face by face: top, left, front, right, back, bottom',
  labels: 'face by face, going by their labels',
  centres: 'face by face, in the order that their centres show',
  pieces: "from a list of 20 pieces in Reid's order",
};

/** Tells the reader how their text was taken. */
export function describeSource(source: Source, puzzle: Puzzle): string {
  if (source.kind === 'moves') return describeMoves(source);
  const how = `Read as ${6 * SIDE[puzzle] ** 2} stickers, ${ORDER_WORDS[source.order]}.`;
  return [how, ...(source.notes ?? [])].join(' ');
}
