// Bounded grids, whose cells are counted from their top left.

/** @import { Point } from "./setup.mjs" */

/**
 * @typedef {object} Grid
 * @property {string} suffix as it follows a rule: ":T100,100"
 * @property {string} shape T, P, K, C or S
 * @property {number[]} sides the width and the height; 0 for one without end
 * @property {number[]} shifts in crossing the top or bottom, and in crossing a side
 * @property {number} twisted on a Klein bottle, the axis that is reversed
 */

const LONGEST_SIDE = 2e9;

/**
 * Nothing if there is no such grid.
 * @param {string} text
 * @returns {Grid | undefined}
 */
export function readGrid(text) {
  const parts = /^([TPKCS])(\d+)(\*?)([-+]\d+)?(?:,(\d+)(\*?)([-+]\d+)?)?$/.exec(text);
  if (!parts) return;
  const shape = parts[1];
  const sides = [+parts[2], +(parts[5] ?? parts[2])];
  const shifts = [+parts[4] || 0, +parts[7] || 0];
  const twisted = +!parts[3];
  const isClosed = sides[0] * sides[1] > 0;
  const mayShift = shape === "K" ? !shifts[1 - twisted] : shape === "T" && isClosed && !(shifts[0] * shifts[1]);
  if (
    Math.max(...sides) > LONGEST_SIDE ||
    !(isClosed || /[TP]/.test(shape)) ||
    (shape === "S" && sides[0] !== sides[1]) ||
    (parts[3] + (parts[6] ?? "")).length > +(shape === "K") ||
    ((shifts[0] || shifts[1]) && !mayShift)
  )
    return;
  // On a Klein bottle every shift comes to the same as 1, or along an odd side as none.
  if (shape === "K") shifts[twisted] = shifts[twisted] && 1 - (sides[twisted] % 2);
  return { suffix: sides[0] || sides[1] ? ":" + text : "", shape, sides, shifts, twisted };
}

/** @type {(grid: Grid, x: number, y: number) => boolean} */
export const isOnGrid = ({ sides }, x, y) =>
  (!sides[0] || (x >= 0 && x < sides[0])) && (!sides[1] || (y >= 0 && y < sides[1]));

/**
 * The cell that is seen at a place just outside the grid. Nothing if that is always dead.
 * @type {(grid: Grid, place: Point) => number[] | undefined}
 */
export function seenAt({ shape, sides, shifts, twisted }, place) {
  if (shape === "P") return;
  const beyond = place.map((at, axis) => sides[axis] && Math.floor(at / sides[axis]));
  const nearest = place.map((at, axis) => at - beyond[axis]);
  if (/[CS]/.test(shape) && beyond[0] && beyond[1]) return nearest;
  if (shape === "S") return nearest.reverse();
  return place.map((at, axis) => {
    const side = sides[axis];
    const crossed = beyond[1 - axis];
    const isReversed = crossed && (shape === "C" || (shape === "K" && axis === twisted));
    const moved = isReversed ? side - 1 - shifts[axis] - at : at + shifts[axis] * crossed;
    return side ? ((moved % side) + side) % side : moved;
  });
}
