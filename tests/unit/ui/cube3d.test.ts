import { PerspectiveCamera, Euler, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { solvedCube } from '$lib/core/cube/facelets';
import { FRAMES, PUZZLES, SIDE, STICKERS } from '$lib/core/cube/geometry';
import { carries, TURNS } from '$lib/core/cube/moves';
import { add, rotate, scale } from '$lib/core/math/vector';
import { seenWith, tiltFor } from '$lib/components/cube/projection';
import { EYE_DISTANCE, pieceCentre, project, spotAt, SPREAD } from '$lib/components/cube/3d/camera';
import { gripFor, snapped, tiltBy, twistBy } from '$lib/components/cube/3d/drag';
import { poseOf } from '$lib/components/cube/3d/drawing';

const USUAL = tiltFor('UFR');
const TILTS = [USUAL, tiltFor('DFL'), { swing: 2.4, lean: 0.35 }, { swing: -1.45, lean: -0.4 }];
const [RIGHT, LEFT, UP, DOWN] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const middleOf = (puzzle, { face, position }) =>
  add(pieceCentre(puzzle, position), scale(FRAMES[face].normal, 1 / SIDE[puzzle]));

const inSight = (puzzle, tilt) =>
  STICKERS[puzzle].filter(({ face }) => seenWith(tilt)(FRAMES[face].normal)[2] > 0.2);

function dragged(puzzle, face, row, column, shift) {
  const sticker = STICKERS[puzzle].find(
    (one) => one.face === face && one.row === row && one.column === column,
  );
  const spot = spotAt(project(middleOf(puzzle, sticker), USUAL), USUAL);
  return snapped(twistBy(gripFor(puzzle, spot, shift, USUAL), shift));
}

describe('the camera', () => {
  test('puts a point where three.js does', () => {
    const camera = new PerspectiveCamera((360 / Math.PI) * Math.atan(SPREAD));
    camera.position.z = EYE_DISTANCE;
    camera.updateMatrixWorld();
    for (const tilt of TILTS) {
      const turn = new Euler((tilt.lean * Math.PI) / 2, (-tilt.swing * Math.PI) / 2);
      const { x, y } = new Vector3(1, -0.4, 0.7).applyEuler(turn).project(camera);
      expect(project([1, -0.4, 0.7], tilt)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    }
  });

  test.each(PUZZLES)('finds every sticker of the %s that is in sight', (puzzle) => {
    for (const tilt of TILTS) {
      expect(inSight(puzzle, tilt)).toHaveLength(STICKERS[puzzle].length / 2);
      for (const sticker of inSight(puzzle, tilt)) {
        const middle = middleOf(puzzle, sticker);
        expect(spotAt(project(middle, tilt), tilt)).toEqual({
          face: sticker.face,
          position: middle.map((value) => expect.closeTo(value)),
        });
      }
    }
  });

  test('finds nothing in the corners of the picture', () => {
    for (const tilt of TILTS) expect(spotAt([0.8, -0.8], tilt)).toBeUndefined();
  });
});

describe('a drag', () => {
  test.each([
    ['F', 1, 2, UP, 'R'],
    ['F', 1, 0, UP, "L'"],
    ['F', 1, 1, DOWN, 'M'],
    ['F', 0, 1, LEFT, 'U'],
    ['F', 1, 1, RIGHT, 'E'],
    ['F', 2, 1, RIGHT, 'D'],
    ['R', 1, 0, DOWN, 'F'],
    ['R', 1, 1, UP, "S'"],
    ['R', 1, 2, UP, 'B'],
    ['U', 2, 1, RIGHT, 'F'],
    ['F', 1, 2, [0, 1.8], 'R2'],
  ])('on %s, row %i, column %i, by %j makes %s', (face, row, column, shift, move) => {
    expect(dragged('3x3x3', face, row, column, shift)).toBe(move);
  });

  test('on a 2x2x2 makes only face turns', () => {
    expect(dragged('2x2x2', 'F', 0, 1, UP)).toBe('R');
    expect(dragged('2x2x2', 'F', 1, 0, LEFT)).toBe("D'");
    const middle = { face: 'F', position: [0, 0, 1] };
    expect(TURNS[gripFor('2x2x2', middle, UP, USUAL).move].kind).toBe('face');
  });

  test.each(PUZZLES)('takes the slice of the %s that goes the way of the finger', (puzzle) => {
    for (const tilt of TILTS) {
      for (const sticker of inSight(puzzle, tilt)) {
        const spot = { face: sticker.face, position: middleOf(puzzle, sticker) };
        const { right, down } = FRAMES[sticker.face];
        for (const way of [right, down, scale(right, -1), scale(down, -1)]) {
          const from = project(spot.position, tilt);
          const to = project(add(spot.position, scale(way, 0.2)), tilt);
          const shift = [to[0] - from[0], to[1] - from[1]];
          const { move, quarterTurns } = twistBy(gripFor(puzzle, spot, shift, tilt), shift);
          expect(carries(TURNS[move], sticker.position)).toBe(true);
          // A quarter turn that way brings the sticker to the face that the finger heads for.
          const faces = rotate(FRAMES[spot.face].normal, TURNS[move].axis, Math.sign(quarterTurns));
          expect(faces).toEqual(way.map((value) => expect.closeTo(value)));
        }
      }
    }
  });

  test('keeps the sticker under the finger', () => {
    const spot = { face: 'F', position: [0.6, 0, 1] };
    const [x, y] = project(spot.position, USUAL);
    const { move, quarterTurns } = twistBy(gripFor('3x3x3', spot, UP, USUAL), [0, 0.3]);
    const [newX, newY] = project(rotate(spot.position, TURNS[move].axis, quarterTurns), USUAL);
    expect(Math.hypot(newX - x, newY - y - 0.3)).toBeLessThan(0.08);
  });

  test.each([
    [0.49, undefined],
    [-0.49, undefined],
    [0.51, 'R'],
    [-0.51, "R'"],
    [-1.6, 'R2'],
    [3.2, "R'"],
    [4.1, undefined],
  ])('let go at %f quarter turns snaps to %s', (quarterTurns, move) => {
    expect(snapped({ move: 'R', quarterTurns })).toBe(move);
  });

  test('on the background carries the cube along, but never over the top', () => {
    const [x, y] = project([0, 0, 1], USUAL);
    expect(project([0, 0, 1], tiltBy(USUAL, [0.1, 0]))[0]).toBeGreaterThan(x);
    expect(project([0, 0, 1], tiltBy(USUAL, [0, 0.1]))[1]).toBeGreaterThan(y);
    expect(tiltBy(USUAL, [0, -9]).lean).toBeLessThan(1);
  });
});

describe('the pose', () => {
  const picture = {
    cube: 'after',
    turning: { from: solvedCube('3x3x3'), move: "U'", progress: () => 0.4 },
  };

  test('of a played turn twists the cube that it started from', () => {
    expect(poseOf(picture)).toEqual({
      cube: picture.turning.from,
      twist: { move: "U'", quarterTurns: -0.4 },
    });
  });

  test('follows the hand before a played turn', () => {
    const twist = { move: 'R', quarterTurns: 0.2 };
    expect(poseOf(picture, twist)).toEqual({ cube: 'after', twist });
  });
});
