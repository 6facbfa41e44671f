// From one generation to the next, a tile at a time. On every grid a cell is seen by those that it sees, so a tile that
// has changed wakes the tiles that it read, and all others sleep.

/** @import { Kernel } from "./kernel.mjs" */
/** @import { Rule } from "./rule.mjs" */
/** @import { World } from "./world.mjs" */
import { isOnGrid, seenAt } from "./grid.mjs";
import { inPatch, kernelOf, loadPatch, nextCells, patch, runPatch } from "./kernel.mjs";
import { Refusal } from "./setup.mjs";
import { MOST_TILES, SIDE, generationOf, indexAt, keyAt, placeOf } from "./world.mjs";

/** @type {WeakMap<Rule, Kernel[]>} */
const kernels = new WeakMap();

/**
 * Puts the ring around a tile into the patch, and adds the keys that it reads to the sources. Nonzero if it has a cell.
 * @type {(world: World, left: number, top: number, width: number, height: number, sources: number[]) => number}
 */
function gatherRing({ tiles, grid }, left, top, width, height, sources) {
  let found = 0;
  for (let part = 0; part < 9; part++) {
    // A corner or a side. Unless it is off the grid, all of it lies in one tile.
    const across = (part % 3) - 1;
    const down = ((part / 3) | 0) - 1;
    let column = across > 0 ? width : across;
    let row = down > 0 ? height : down;
    const isOff = !isOnGrid(grid, left + column, top + row);
    let cells;
    for (let i = 0, count = across ? (down ? 1 : height) : down ? width : 0; i < count; i++, across ? row++ : column++) {
      let x = left + column;
      let y = top + row;
      if (isOff) {
        const seen = seenAt(grid, [x, y]);
        if (!seen) break;
        [x, y] = seen;
      }
      if (isOff || !i) {
        const key = keyAt(x, y);
        if (!sources.includes(key)) sources.push(key);
        cells = tiles.get(key)?.cells;
      }
      if (cells) found |= patch[inPatch(column, row)] = cells[indexAt(x, y)];
      else if (!isOff) break;
    }
  }
  return found;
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
    loadPatch(cells);
    if (!gatherRing(world, x, y, width, height, sources) && !cells) continue;
    if (cells && !world.awake) for (const source of sources) due.add(source);
    const population = runPatch(kernel, width, height);
    if (population < 0) continue;
    for (const source of sources) awake.add(source);
    if (population) tiles.set(key, { x, y, cells: nextCells.slice(), population });
    else tiles.delete(key);
  }
  // A background that blinks has two rules by turns, and what rests under one need not under the other.
  return { ...world, tiles, awake: rule.table[0] > rule.table[511] ? undefined : awake, steps: world.steps + 1 };
}
