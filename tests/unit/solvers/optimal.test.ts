import { describe, expect, it } from 'vitest';
import { after, applyMoves, SOLVED } from '$lib/core/cube/facelets';
import { randomTurns } from '$lib/core/cube/scramble';
import { inverseOf } from '$lib/core/cube/sequences';
import { Random } from '$lib/core/math/random';
import { asHeld, AXES } from '$lib/core/solvers/coordinates/axes';
import { FLIP, MIDDLE_PLACES, TWIST } from '$lib/core/solvers/coordinates/coordinates';
import { MOVES } from '$lib/core/solvers/coordinates/move-order';
import { BatchSearch } from '$lib/core/solvers/optimal/batch-search';
import { axesBelow, withBound } from '$lib/core/solvers/optimal/bounds';
import { inSmallTables } from '$lib/core/solvers/optimal/look-ups';
import { pack, prepareTurns, turn } from '$lib/core/solvers/optimal/packed-cube';
import {
  AXIS_OF_VIEW,
  edgesIn,
  FACE_OF_VIEW,
  prepareViews,
  twistIn,
} from '$lib/core/solvers/optimal/views';
import distances from '../../cases/distance-htm.json';
import { looksSolved } from '../cube/oracle';

const random = new Random(1);
const SCRAMBLES = Array.from({ length: 10 }, () => randomTurns(random, 25, 'htm'));
const packed = (moves) => pack(asHeld(applyMoves(SOLVED, moves)));

function searchOf(cube, share = { index: 0, count: 1 }) {
  const status = { generated: 0, atLeast: 0 };
  const search = new BatchSearch(cube, inSmallTables(), status, share);
  const solutionOf = (length) => {
    const steps = search.ofLength(length);
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
  };
  return { status, solutionOf };
}

describe('a packed cube', () => {
  it('turns as its stickers do', () => {
    prepareTurns();
    for (const scramble of SCRAMBLES) {
      MOVES.forEach((name, move) => {
        const turned = new Int32Array(4);
        turn(move, packed(scramble), 0, turned, 0);
        expect(turned).toEqual(packed([...scramble, name]));
      });
    }
  });

  it('shows each view what the stickers would, once turned, inverted and held', () => {
    prepareViews();
    for (const scramble of SCRAMBLES) {
      FACE_OF_VIEW.forEach((face, view) => {
        // One view stands for both of a face's quarter turns.
        for (const quarter of [0, 2]) {
          const moves = face < 0 ? scramble : inverseOf([...scramble, MOVES[3 * face + quarter]]);
          const seen = asHeld(applyMoves(SOLVED, [...moves, ...AXES[AXIS_OF_VIEW[view]].rotation]));
          expect([twistIn, edgesIn].map((read) => read(view, packed(scramble), 0))).toEqual([
            TWIST.of(seen),
            MIDDLE_PLACES.of(seen) * FLIP.size + FLIP.of(seen),
          ]);
        }
      });
    }
  });
});

it('compares three bounds with a limit at once', () => {
  const bounds = [12, 0, 9].reduce(
    (all, distance, axis) => withBound(all, axis, distance),
    0x050505,
  );
  expect([0, 1, 9, 10, 12, 13, 20].map((limit) => axesBelow(bounds, limit))).toEqual([
    0b000, 0b010, 0b010, 0b110, 0b110, 0b111, 0b111,
  ]);
});

describe('the search by batches', () => {
  it('misses no solution, whatever turns it is made of', () => {
    const alphabets = [
      MOVES,
      MOVES.filter((move) => /[UD2]/.test(move)),
      MOVES.filter((move) => /[RL]|U2/.test(move)),
    ];
    for (const alphabet of alphabets) {
      for (let turns = 0; turns < 90; turns++) {
        const scramble = Array.from({ length: turns % 9 }, () => random.pick(alphabet));
        const cube = applyMoves(SOLVED, scramble);
        const { solutionOf } = searchOf(cube);
        let solution;
        for (let length = 0; !solution && length <= scramble.length; length++)
          solution = solutionOf(length);
        expect(solution, scramble.join(' ')).toBeDefined();
        expect(looksSolved(applyMoves(cube, solution))).toBe(true);
      }
    }
  });

  it.each(distances.filter(({ htm }) => htm <= 12))(
    'finds that $scramble needs $htm turns',
    ({ scramble, htm }) => {
      const { solutionOf } = searchOf(after(scramble));
      expect(solutionOf(htm - 1)).toBeUndefined();
      expect(looksSolved(applyMoves(after(scramble), solutionOf(htm)))).toBe(true);
    },
  );

  it('is shared out evenly, and the shares leave nothing out', () => {
    const cube = applyMoves(SOLVED, SCRAMBLES[0]);
    const [whole, ...halves] = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].map(([index, count]) => {
      const { status, solutionOf } = searchOf(cube, { index, count });
      for (const length of [11, 12]) solutionOf(length);
      return status.generated;
    });
    expect(halves[0] + halves[1]).toBeGreaterThanOrEqual(whole);
    // Both make the first four moves of every path, which at these lengths is a good part of the work.
    for (const half of halves) expect(half / whole).toBeLessThan(0.6);
  });
});
