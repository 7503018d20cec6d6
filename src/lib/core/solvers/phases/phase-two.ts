/** Phase 2 finishes a cube with U, D and half turns, none of which can undo phase 1. */
import { lazy } from '../../math/memoize';
import {
  CORNER_ORDER,
  MIDDLE_ORDER,
  OUTER_EDGE_ORDER,
  CORNER_LAYERS,
} from '../coordinates/coordinates';
import { rearrange, SOLVED_CUBIES, type Cubies } from '../coordinates/cubies';
import {
  EVERY_MOVE,
  faceOf,
  mayFollow,
  MOVE_COUNT,
  PHASE_TWO_MOVES,
} from '../coordinates/move-order';
import { firstOf, setOf, sizeOf, withoutFirst } from '../coordinates/move-sets';
import { moveTable, translation } from '../coordinates/move-table';
import { moving, ReducedTable } from '../coordinates/reduced-table';
import { SYMMETRY_COUNT } from '../coordinates/symmetry';
import type { SearchStatus } from '../solver';
import { prebuilt } from '../tables/prebuilt';

const CLASSES_OF_EIGHT = 2768;
const GROUP = { symmetries: SYMMETRY_COUNT, moves: PHASE_TWO_MOVES };
const CORNERS_AND_MIDDLE = new ReducedTable(
  'Corners in phase 2',
  () => moving(CORNER_ORDER),
  CLASSES_OF_EIGHT,
  MIDDLE_ORDER,
  GROUP,
);
const EDGES_AND_LAYERS = new ReducedTable(
  'Edges in phase 2',
  () => moving(OUTER_EDGE_ORDER),
  CLASSES_OF_EIGHT,
  CORNER_LAYERS,
  GROUP,
);
export const PHASE_TWO_TABLES = [CORNERS_AND_MIDDLE, EDGES_AND_LAYERS];

const signposts = lazy(() => PHASE_TWO_TABLES.map((table) => table.withSignposts()));

/** Sets of moves here have a bit for each of `PHASE_TWO_MOVES`. */
const MOVE_AT = Uint8Array.from(PHASE_TWO_MOVES);
const ANY_MOVE = setOf(PHASE_TWO_MOVES, () => true);
/** For each move of the cube, those that may come after it. */
const FOLLOWERS = Uint16Array.from(EVERY_MOVE, (last) =>
  setOf(PHASE_TWO_MOVES, (move) => mayFollow(faceOf(move), faceOf(last))),
);

const layersOf = lazy(() =>
  prebuilt('Layers of corner orders', Int16Array, () => translation(CORNER_ORDER, CORNER_LAYERS)),
);

export class PhaseTwo {
  /** States generated in this phase alone. */
  generated = 0;

  private readonly layers = layersOf();
  private readonly layerMoves = moveTable(CORNER_LAYERS);
  private readonly middleMoves = moveTable(MIDDLE_ORDER);
  private readonly cornerPosts = signposts()[0];
  private readonly edgePosts = signposts()[1];
  // One path mostly begins as the last did, so the cube after each number of its moves is kept.
  private readonly cubes: Cubies[] = [];

  constructor(
    /** Holds phase 1's moves, and gets phase 2's after them. */
    private readonly path: Uint8Array,
    private readonly status: SearchStatus,
  ) {}

  /**
   * The whole path's length after the shortest way to finish, or -1 if that would pass `limit`. The
   * first `unchanged` moves are as they were in the last call.
   */
  finish(start: Cubies, unchanged: number, made: number, limit: number): number {
    const { cornerPosts, edgePosts } = this;
    const cube = this.cubeAfter(start, unchanged, made);
    const corners = CORNER_ORDER.of(cube);
    const middle = MIDDLE_ORDER.of(cube);
    // Most attempts end here, before the other edges have been looked at.
    const forCorners = cornerPosts.table.distance(corners, middle);
    if (made + forCorners > limit) return -1;

    const edges = OUTER_EDGE_ORDER.of(cube);
    const layers = this.layers[corners];
    const forEdges = edgePosts.table.distance(edges, layers);
    const cornerClass = cornerPosts.table.lookup[corners];
    const edgeClass = edgePosts.table.lookup[edges];
    for (let toGo = Math.max(forCorners, forEdges); made + toGo <= limit; toGo++) {
      if (this.search(cornerClass, middle, edgeClass, layers, made, toGo)) return made + toGo;
    }
    return -1;
  }

  /** Moving the pieces themselves is quicker than move tables, which phase 1 drives out of the cache. */
  private cubeAfter(start: Cubies, unchanged: number, made: number): Cubies {
    const { cubes, path } = this;
    cubes[0] = start;
    for (let at = unchanged; at < made; at++)
      rearrange(cubes[at], path[at], (cubes[at + 1] ??= SOLVED_CUBIES.slice()));
    return cubes[made];
  }

  /**
   * It takes the corners and the edges by class, as `Signposts` does. Only a solved cube gets 0 from
   * both tables, so running out of turns unpruned is success.
   */
  private search(
    corners: number,
    middle: number,
    edges: number,
    layers: number,
    made: number,
    toGo: number,
  ): boolean {
    if (toGo === 0) return true;
    const allowed = made === 0 ? ANY_MOVE : FOLLOWERS[this.path[made - 1]];
    const count = sizeOf(allowed);
    this.status.generated += count;
    this.generated += count;
    const { cornerPosts, edgePosts } = this;
    const promising =
      allowed &
      cornerPosts.movesBelow(corners, middle, toGo) &
      edgePosts.movesBelow(edges, layers, toGo);
    for (let rest = promising; rest !== 0; rest = withoutFirst(rest)) {
      const order = firstOf(rest);
      const move = (this.path[made] = MOVE_AT[order]);
      const isFound = this.search(
        cornerPosts.moves.next(corners, order),
        this.middleMoves[middle * MOVE_COUNT + move],
        edgePosts.moves.next(edges, order),
        this.layerMoves[layers * MOVE_COUNT + move],
        made + 1,
        toGo - 1,
      );
      if (isFound) return true;
    }
    return false;
  }
}
