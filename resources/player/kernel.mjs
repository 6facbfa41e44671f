// A rule at work on one tile. The tile lies in a patch with the ring of cells around it. Life and death are decided for
// four cells at once, and under a rule with more states a second pass turns those outcomes into states.

/** @import { Rule } from "./rule.mjs" */
import { upTo } from "./rule.mjs";

/**
 * @typedef {object} Kernel
 * @property {Uint16Array} pairs by three rows of four cells, a byte for each of the two in the middle: 1 if it lives
 * @property {Uint8Array} liveness by state
 * @property {Uint8Array} successors by twice the state, plus 1 if the table lets the cell live
 * @property {number[]} walls where in the patch a boundary of History kills, from the cell
 */

// A row has a word of four cells before the tile's eight, and one after them.
export const patch = new Uint8Array(40 * 34);
export const nextCells = new Uint8Array(32 * 32);
const patchWords = new Int32Array(patch.buffer);
const nextWords = new Int32Array(nextCells.buffer);
const oldStates = patch.slice();
const BOUNDARY = 6;
/** @type {Record<string, number[]>} */
const SUCCESSORS = { History: [0, 1, 2, 1, 2, 1, 4, 3, 4, 3, 4, 5, 6, 6], WireWorld: [0, 0, 2, 2, 3, 3, 3, 1] };

/** @type {(column: number, row: number) => number} */
export const inPatch = (column, row) => 40 * row + column + 44;

/**
 * With B0 the background is alive, always or in odd generations, and the cells are those that differ from it.
 * @type {(rule: Rule, isOdd: number) => Kernel}
 */
export function kernelOf({ table, states, family, heeded }, isOdd) {
  const [was, becomes] = [isOdd, 1 - isOdd].map((parity) => table[0] & (table[511] | parity));
  /** @param {number} bits */
  const lives = (bits) => table[(((bits >> 2) & 448) | ((bits >> 1) & 56) | (bits & 7)) ^ (511 * was)] ^ becomes;
  const fading = upTo(2 * states).map((i) => (i < 4 && i & 1 ? 1 : i && ((i >> 1) + 1) % states));
  const isHistory = family === "History";
  return {
    pairs: new Uint16Array(upTo(4096).map((bits) => lives(bits >> 1) | (lives(bits) << 8))),
    liveness: new Uint8Array(upTo(states).map((state) => (isHistory ? state & 1 : +(state === 1)))),
    successors: new Uint8Array(SUCCESSORS[family] ?? fading),
    walls: upTo(9).flatMap((i) => (isHistory && heeded & (256 >> i) ? inPatch(i % 3, (i / 3) | 0) - inPatch(1, 1) : [])),
  };
}

/**
 * Empties the patch, but for these cells.
 * @param {Uint8Array} [cells]
 */
export function loadPatch(cells) {
  patch.fill(0);
  if (!cells) return;
  const words = new Int32Array(cells.buffer);
  for (let i = 0; i < 256; i++) patchWords[i + (i >> 3) * 2 + 11] = words[i];
}

/** @type {(pairs: Uint16Array) => number} */
function decideLives(pairs) {
  let population = 0;
  let changes = 0;
  for (let column = 0; column < 8; column++) {
    for (let row = -2, at = column + 1, left = 0, right = 0; row < 32; row++, at += 10) {
      // The product gathers the four bytes into four bits.
      const six = (patch[4 * at - 1] << 5) | ((Math.imul(patchWords[at], 0x8040201) >>> 23) & 30) | patch[4 * at + 4];
      left = ((left << 4) | (six >> 2)) & 4095;
      right = ((right << 4) | (six & 15)) & 4095;
      if (row < 0) continue;
      const four = pairs[left] | (pairs[right] << 16);
      nextWords[8 * row + column] = four;
      population += Math.imul(four, 0x1010101) >>> 24;
      changes |= four ^ patchWords[at - 10];
    }
  }
  return changes ? population : -1;
}

/** @type {(kernel: Kernel, width: number, height: number) => number} */
function decideStates({ pairs, liveness, successors, walls }, width, height) {
  let population = 0;
  let changes = 0;
  const hasWalls = walls.length && patch.includes(BOUNDARY);
  oldStates.set(patch);
  for (let i = 0; i < 10 * 34; i++) {
    const four = patchWords[i];
    if (!four) continue;
    const half = liveness[four & 255] | (liveness[(four >> 8) & 255] << 8);
    patchWords[i] = half | (liveness[(four >> 16) & 255] << 16) | (liveness[four >>> 24] << 24);
  }
  decideLives(pairs);
  for (let row = 0; row < height; row++) {
    for (let i = 32 * row, at = inPatch(0, row), end = i + width; i < end; i++, at++) {
      const old = oldStates[at];
      let lives = nextCells[i];
      if (hasWalls && old & lives) for (const wall of walls) if (oldStates[at + wall] === BOUNDARY) lives = 0;
      const state = (nextCells[i] = successors[2 * old + lives]);
      population += (state + 255) >> 8;
      changes |= state ^ old;
    }
    if (width < 32) nextCells.fill(0, 32 * row + width, 32 * row + 32);
  }
  nextCells.fill(0, 32 * height);
  return changes ? population : -1;
}

/**
 * From the patch to nextCells, of which a bounded grid may have only a part. Returns their population, or -1 if they
 * are as they were.
 * @type {(kernel: Kernel, width: number, height: number) => number}
 */
export const runPatch = (kernel, width, height) =>
  kernel.liveness.length > 2 || width + height < 64 ? decideStates(kernel, width, height) : decideLives(kernel.pairs);
