// From one generation to the next. A tile is copied with the ring of cells around it, wherever the grid takes those
// from, and a window of nine bits slides along each row. On every grid a cell is seen by those that it sees, so a tile
// that has changed wakes the tiles that it read, and all others sleep.

/** @import { Rule } from "./rule.mjs" */
/** @import { World } from "./world.mjs" */
import { isOnGrid, seenAt } from "./grid.mjs";
import { upTo } from "./rule.mjs";
import { Refusal } from "./setup.mjs";
import { MOST_TILES, SIDE, generationOf, indexAt, keyAt, placeOf } from "./world.mjs";

/**
 * @typedef {object} Kernel
 * @property {Int32Array} signals by state: 1 if it is alive, and 512 for a boundary of History
 * @property {Uint8Array} outcomes by the nine bits
 * @property {Uint8Array} successors by twice the state, plus the outcome
 */

const PITCH = SIDE + 2;
const patch = new Uint8Array(PITCH * PITCH);
const nextCells = new Uint8Array(SIDE * SIDE);
/** @type {Record<string, number[]>} */
const SUCCESSORS = { History: [0, 1, 2, 1, 2, 1, 4, 3, 4, 3, 4, 5, 6, 6], WireWorld: [0, 0, 2, 2, 3, 3, 3, 1] };
/** @type {WeakMap<Rule, Kernel[]>} */
const kernels = new WeakMap();

/**
 * With B0 the background is alive, always or in odd generations, and the cells are those that differ from it.
 * @type {(rule: Rule, isOdd: number) => Kernel}
 */
function kernelOf({ table, states, family }, isOdd) {
  const [was, becomes] = [isOdd, 1 - isOdd].map((parity) => table[0] & (table[511] | parity));
  const fading = upTo(2 * states).map((i) => (i < 4 && i & 1 ? 1 : i && ((i >> 1) + +(i > 1)) % states));
  return {
    signals: new Int32Array(family === "History" ? [0, 1, 0, 1, 0, 1, 512] : upTo(states).map((state) => +(state === 1))),
    outcomes: new Uint8Array(upTo(512).map((bits) => table[bits ^ (511 * was)] ^ becomes)),
    successors: new Uint8Array(SUCCESSORS[family] ?? fading),
  };
}

/**
 * Puts the ring around a tile into the patch, and adds the keys that it reads to the sources. Nonzero if it has a cell.
 * @type {(world: World, left: number, top: number, width: number, height: number, sources: number[]) => number}
 */
function gatherRing({ tiles, grid }, left, top, width, height, sources) {
  let found = 0;
  let lastKey = NaN;
  /** @type {Uint8Array | undefined} */
  let cells;
  /** @type {(column: number, row: number) => void} */
  const gather = (column, row) => {
    const at = (row + 1) * PITCH + column + 1;
    let x = left + column;
    let y = top + row;
    patch[at] = 0;
    if (!isOnGrid(grid, x, y)) {
      const seen = seenAt(grid, [x, y]);
      if (!seen) return;
      [x, y] = seen;
    }
    const key = keyAt(x, y);
    if (key !== lastKey) {
      sources.push((lastKey = key));
      cells = tiles.get(key)?.cells;
    }
    if (cells) found |= patch[at] = cells[indexAt(x, y)];
  };
  for (const row of [-1, height]) for (let column = -1; column <= width; column++) gather(column, row);
  for (const column of [-1, width]) for (let row = 0; row < height; row++) gather(column, row);
  return found;
}

/**
 * From the patch to nextCells. Returns their population, or -1 if they are as they were.
 * @type {(kernel: Kernel, heeded: number, width: number, height: number) => number}
 */
function runPatch({ signals, outcomes, successors }, heeded, width, height) {
  let population = 0;
  let changes = 0;
  nextCells.fill(0);
  for (let row = 0; row < height; row++) {
    // The nine bits of life, and above them nine of boundaries.
    let bits = 0;
    for (let column = -2, at = row * PITCH; column < width; column++, at++) {
      bits = ((bits << 1) & 0x36db6) | (signals[patch[at]] << 6) | (signals[patch[at + PITCH]] << 3);
      bits |= signals[patch[at + 2 * PITCH]];
      if (column < 0) continue;
      const state = patch[at + PITCH - 1];
      const isWalled = (bits >> 9) & heeded && state & 1;
      const after = successors[2 * state + (isWalled ? 0 : outcomes[bits & 511])];
      nextCells[row * SIDE + column] = after;
      population += (after + 255) >> 8;
      changes |= after ^ state;
    }
  }
  return changes ? population : -1;
}

/** @type {(world: World) => World} */
export function stepped(world) {
  const { rule, grid } = world;
  if (world.tiles.size > MOST_TILES) throw new Refusal("large");
  const pair = kernels.get(rule) ?? [0, 1].map((isOdd) => kernelOf(rule, isOdd));
  kernels.set(rule, pair);
  const kernel = pair[Number(generationOf(world) & 1n)];
  const tiles = new Map(world.tiles);
  /** @type {Set<number>} */
  const awake = new Set();
  const due = new Set(world.awake ?? tiles.keys());
  // The loop also reaches what is added on the way.
  for (const key of due) {
    const [x, y] = placeOf(key);
    const width = Math.min(SIDE, grid.sides[0] ? grid.sides[0] - x : SIDE);
    const height = Math.min(SIDE, grid.sides[1] ? grid.sides[1] - y : SIDE);
    const cells = world.tiles.get(key)?.cells;
    const sources = [key];
    patch.fill(0);
    if (cells) for (let i = 0; i < SIDE * SIDE; i++) patch[i + (i >> 5) * 2 + PITCH + 1] = cells[i];
    if (!gatherRing(world, x, y, width, height, sources) && !cells) continue;
    if (cells && !world.awake) for (const source of sources) due.add(source);
    const population = runPatch(kernel, rule.heeded, width, height);
    if (population < 0) continue;
    for (const source of sources) awake.add(source);
    if (population) tiles.set(key, { x, y, cells: nextCells.slice(), population });
    else tiles.delete(key);
  }
  // A background that blinks has two rules by turns, and what rests under one need not under the other.
  return { ...world, tiles, awake: rule.table[0] > rule.table[511] ? undefined : awake, steps: world.steps + 1 };
}
