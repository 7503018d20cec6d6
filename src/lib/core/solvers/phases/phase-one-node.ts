/** Phase 1's nodes lie side by side in one array of numbers. A node is named by where it begins. */

export const [TWIST_AT, FLIP_AT, PLACES_AT] = [0, 1, 2];
/** The node that it came from, and the move that led here. */
export const [PARENT_AT, MOVE_AT] = [3, 4];
/** The set of moves that may be made from it. */
export const ALLOWED_AT = 5;
/** A guide fills this in: the moves after which phase 1 can still end in time. */
export const IN_TIME_AT = 6;
/** And this: the moves that miss by more than one turn. The face's other turns must then miss too. */
export const HOPELESS_AT = 7;
export const NODE_SIZE = 8;
