// Patterns as text: reads RLE, plaintext and Life 1.05, and writes RLE.

/** @import { World } from "./world.mjs" */
import { readGrid } from "./grid.mjs";
import { readRule } from "./rule.mjs";
import { Refusal } from "./setup.mjs";
import { MOST_TILES, SIDE, boundsOf, edited, generationOf, indexAt } from "./world.mjs";

const FURTHEST = 1e9;

/** @type {(state: number) => string} */
const stateLetters = (state) =>
  state ? (" pqrstuvwxy"[((state - 1) / 24) | 0] + String.fromCharCode(65 + ((state - 1) % 24))).trim() : ".";

/**
 * The runs of live cells, each as x, y, length and state.
 * @type {(rows: string[], states: number) => number[][]}
 */
function readRuns(rows, states) {
  const lines = rows.map((line) => line.trim());
  const isPicture = lines.every((line) => /^([#!].*|[.oO*]*|[oO*\s]*)$/.test(line));
  // Where no row has a dot, spaces are the dead cells.
  const isSpaced = isPicture && !lines.some((line) => /^[oO*]*\./.test(line));
  const hasBlocks = lines.some((line) => /^#(P\s|Life)/.test(line));
  const stateOf = new Map([["b", 0], ["o", 1]]);
  for (let state = 0; state < states; state++) stateOf.set(stateLetters(state), state);
  if (isPicture || states < 3) stateOf.set("O", 1).set("*", 1);
  const runs = [];
  let [x, y, left, digits] = [0, 0, 0, ""];
  for (const [i, line] of lines.entries()) {
    const block = /^#P\s+(-?\d+)\s+(-?\d+)/.exec(line);
    if (block) [x, y, left] = [+block[1], +block[2], +block[1]];
    if (/^[#!]/.test(line) ? isPicture || line[0] === "#" : /^x\s*=/i.test(line) || (hasBlocks && !line)) continue;
    const row = (isSpaced ? rows[i].replace(/\s/g, ".") : line) + (isPicture ? "$" : "");
    for (const token of row.match(/\d+|[p-y]?\S/g) ?? []) {
      if (token === "!") return runs;
      if (/^\d/.test(token)) {
        digits += token;
        continue;
      }
      const count = +digits || 1;
      const state = stateOf.get(token);
      digits = "";
      if (token === "$") [x, y] = [left, y + count];
      else if (state === undefined) throw new Refusal("letter", i + 1, token);
      else x += count;
      if (state) runs.push([x - count, y, count, state]);
      if (Math.abs(x) + Math.abs(y) > FURTHEST || (state && count > MOST_TILES * SIDE)) throw new Refusal("large");
    }
  }
  if (!isPicture || !runs.length) throw new Refusal(isPicture ? "empty" : "broken");
  return runs;
}

/**
 * Cells that do not lie on their grid are moved to its middle.
 * @param {string} text
 * @param {string} usualRule for a text that names none
 * @returns {World}
 */
export function readWorld(text, usualRule) {
  const [own, ruleFile] = text.split(/^@RULE/m);
  /** @type {(form: RegExp) => string | undefined} */
  const stated = (form) => form.exec(own)?.[1];
  const named =
    stated(/^\s*(?:x *=.*rule *=|#R(?= +\S+ *$)|! *Rule:) *(\S+)/im) ?? (/^#Life[^]*^#N\s*$/m.test(own) ? "B3/S23" : usualRule);
  const [spelling, suffix = stated(/^#D Grid: (\S+)/m) ?? "T0"] = named.split(":");
  const rule = readRule(spelling);
  const grid = readGrid(suffix.toUpperCase());
  // A file's own table replaces the WireWorld that the player knows.
  if (!grid || (rule.family === "WireWorld" && /^ +WireWorld\s[^]*^@T/m.test(ruleFile ?? ""))) throw new Refusal("cannot", named);
  const runs = readRuns(own.split(/\r\n?|\n/), rule.states);
  const position = stated(/^#CXRLE.*Pos=(-?\d+,-?\d+)/m)?.split(",").map(BigInt);
  const corner = grid.sides.map((side, axis) => (side ? BigInt(-(side >> 1)) : (position?.[axis] ?? 0n)));
  const declared = [/^\s*x *= *(\d+)/m, /^\s*x *=.*?y *= *(\d+)/m].map((form) => +(stated(form) ?? 0));
  const fits = declared.every((length, axis) => length > 0 && length <= (grid.sides[axis] || Infinity));
  const [across, down] = grid.sides.map((side, axis) => {
    if (!side) return 0;
    const low = runs.reduce((least, run) => Math.min(least, run[axis]), Infinity);
    const high = runs.reduce((most, run) => Math.max(most, run[axis] + (axis ? 1 : run[2])), -Infinity);
    if (high - low > side) throw new Refusal("outside");
    const by = position ? Number(position[axis]) + (side >> 1) : fits ? (side >> 1) - (declared[axis] >> 1) : 0;
    return low + by >= 0 && high + by <= side ? by : (side >> 1) - ((low + high) >> 1);
  });
  const firstGeneration = BigInt(stated(/^#CXRLE.*Gen=(\d+)/m) ?? 0);
  return edited({ tiles: new Map(), rule, grid, corner, firstGeneration, steps: 0 }, (put) => {
    for (const [x, y, count, state] of runs) for (let i = 0; i < count; i++) put(x + across + i, y + down, state);
  });
}

/** @param {World} world */
export function writeRle(world) {
  const [left, top, right, bottom] = boundsOf(world) ?? [0, 0, 0, 0];
  let [body, last, count, atX, atY] = ["", "", 0, left, top];
  /** @type {(token: string, more: number) => void} */
  const write = (token, more) => {
    if (more && token !== last) {
      body += count > 1 ? count + last : last;
      [last, count] = [token, 0];
    }
    count += more;
  };
  /** @type {(state: number) => string} */
  const tokenOf = (state) => (world.rule.states > 2 ? stateLetters(state) : "bo"[state]);
  const sorted = [...world.tiles].sort((one, other) => one[0] - other[0]).map((entry) => entry[1]);
  for (const bandTop of new Set(sorted.map((tile) => tile.y))) {
    const band = sorted.filter((tile) => tile.y === bandTop);
    for (let y = bandTop; y < bandTop + SIDE; y++) {
      for (const tile of band) {
        for (let x = tile.x; x < tile.x + SIDE; x++) {
          const state = tile.cells[indexAt(x, y)];
          if (!state) continue;
          write("$", y - atY);
          write(tokenOf(0), x - (y > atY ? left : atX));
          write(tokenOf(state), 1);
          [atX, atY] = [x + 1, y];
        }
      }
    }
  }
  write("!", 1);
  const position = [left, top].map((at, axis) => (body ? world.corner[axis] + BigInt(at) : 0));
  return [
    "#CXRLE Pos=" + position + " Gen=" + generationOf(world),
    "x = " + (right - left) + ", y = " + (bottom - top) + ", rule = " + world.rule.spelling + world.grid.suffix,
    (body + "!").replace(/.{0,69}[^\dp-y]/g, "$&\n"),
  ].join("\n");
}
