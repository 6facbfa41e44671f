// One generation of a pattern, as square tiles of a byte a cell. Neither a world nor a tile ever changes once it is
// made, so generations share the tiles that they have in common, and keeping an old one costs little.

/** @import { Box } from "./setup.mjs" */
/** @import { Grid } from "./grid.mjs" */
/** @import { Rule } from "./rule.mjs" */
import { Refusal } from "./setup.mjs";

/** @typedef {{ x: number, y: number, cells: Uint8Array, population: number }} Tile */
/**
 * @typedef {object} World
 * @property {Map<number, Tile>} tiles none of them empty
 * @property {Set<number>} [awake] the keys of the tiles that may change next, if that is known
 * @property {Rule} rule
 * @property {Grid} grid
 * @property {bigint[]} corner where the cell (0, 0) lies in the coordinates of a file
 * @property {bigint} firstGeneration
 * @property {number} steps since then
 * @property {boolean} [isAuthors] whether the viewer script speaks of it
 */
/** @typedef {(x: number, y: number, state: number) => void} Visitor */

export const SIDE = 32;
export const MOST_TILES = 40000;
const ROW = 2 ** 27;

/** @type {(x: number, y: number) => number} */
export const keyAt = (x, y) => (y >> 5) * ROW + (x >> 5);
/** @type {(x: number, y: number) => number} */
export const indexAt = (x, y) => (y & 31) * SIDE + (x & 31);
/** @type {(world: World, x: number, y: number) => number} */
export const stateAt = (world, x, y) => world.tiles.get(keyAt(x, y))?.cells[indexAt(x, y)] ?? 0;
/** @type {(world: World) => bigint} */
export const generationOf = (world) => world.firstGeneration + BigInt(world.steps);
/** @type {(world: World) => number} */
export const populationOf = (world) => [...world.tiles.values()].reduce((sum, tile) => sum + tile.population, 0);

/**
 * The top left cell of a tile.
 * @param {number} key
 */
export function placeOf(key) {
  const row = Math.round(key / ROW);
  return [(key - row * ROW) << 5, row << 5];
}

/** @type {(tile: Tile, visit: Visitor) => void} */
export function forEachCell({ x, y, cells }, visit) {
  for (let i = 0; i < SIDE * SIDE; i++) if (cells[i]) visit(x + (i & 31), y + (i >> 5), cells[i]);
}

/**
 * Nothing if there are no cells.
 * @type {(world: World) => Box | undefined}
 */
export function boundsOf({ tiles }) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const tile of tiles.values()) {
    if (tile.x >= left && tile.y >= top && tile.x + SIDE <= right && tile.y + SIDE <= bottom) continue;
    forEachCell(tile, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
  }
  return tiles.size ? [left, top, right, bottom] : undefined;
}

/**
 * The world with the cells that the function puts into it.
 * @type {(world: World, write: (put: Visitor) => void) => World}
 */
export function edited(world, write) {
  const tiles = new Map(world.tiles);
  write((x, y, state) => {
    const key = keyAt(x, y);
    let tile = tiles.get(key);
    if (!tile || tile === world.tiles.get(key)) {
      const cells = tile?.cells.slice() ?? new Uint8Array(SIDE * SIDE);
      tile = { x: x & -SIDE, y: y & -SIDE, cells, population: tile?.population ?? 0 };
      if (tiles.set(key, tile).size > MOST_TILES) throw new Refusal("large");
    }
    tile.population += Math.sign(state) - Math.sign(tile.cells[indexAt(x, y)]);
    tile.cells[indexAt(x, y)] = state;
    if (!tile.population) tiles.delete(key);
  });
  return { ...world, tiles, awake: undefined };
}
