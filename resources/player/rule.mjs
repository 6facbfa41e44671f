// Rules, and their names. A cell and its neighbours are nine bits in reading order from the highest, as in a MAP rule.

import { Refusal } from "./setup.mjs";

/**
 * @typedef {object} Rule
 * @property {string} spelling
 * @property {string} family "" for two states and Generations, or else "History" or "WireWorld"
 * @property {number} states
 * @property {number} heeded the bits of the neighbours that count
 * @property {number[]} table by the nine bits, 1 if the cell is then alive
 */

export const SELF = 16;
export const MOORE = 495;
/** @type {Record<string, number>} */
const NEIGHBOURHOODS = { "": MOORE, H: 427, V: 170 };
const CLOCKWISE = [128, 64, 8, 1, 2, 4, 32, 256];
const LETTERS = "cekainyqjrtwz";
// For up to four neighbours, one arrangement of each of those letters, as bits clockwise from the north.
const EXAMPLES = [
  [],
  [2, 1],
  [10, 5, 9, 3, 17, 34],
  [42, 21, 37, 7, 14, 11, 41, 35, 13, 19],
  [170, 85, 45, 15, 27, 46, 43, 39, 53, 23, 57, 54, 51],
];

/** @type {(count: number) => number[]} */
export const upTo = (count) => [...Array(count).keys()];
/** @type {(bits: number) => number} */
export const countOf = (bits) => bits && (bits & 1) + countOf(bits >> 1);

/**
 * The entries of the table for a dead cell, or with SELF a live one, that has so many neighbours.
 * @type {(rule: Rule, own: number, count: number) => number[]}
 */
export const entriesOf = (rule, own, count) =>
  upTo(512).filter((bits) => (bits & SELF) === own && countOf(bits & rule.heeded) === count);

/**
 * The entries that a MAP rule lists.
 * @type {(heeded: number) => number[]}
 */
const mapEntries = (heeded) => upTo(512).filter((bits) => !(bits & ~(heeded | SELF)));

/**
 * Hensel's letter for an arrangement. With more than four neighbours, it is that of the dead ones.
 * @param {number} bits
 */
function letterOf(bits) {
  const few = countOf(bits & MOORE) > 4 ? ~bits : bits;
  const images = upTo(8).map((image) =>
    upTo(8).reduce((sum, i) => sum | (few & CLOCKWISE[((image & 6) + (image & 1 ? -i : i)) & 7] ? 1 << i : 0), 0),
  );
  return LETTERS[EXAMPLES[countOf(few & MOORE)].findIndex((example) => images.includes(example))];
}

/**
 * Whether a list such as "2-a3" allows the neighbours. NaN if it has a letter that their count lacks.
 * @type {(list: string, bits: number, heeded: number) => number}
 */
function allows(list, bits, heeded) {
  const count = countOf(bits & heeded);
  const known = LETTERS.slice(0, heeded === MOORE ? EXAMPLES[Math.min(count, 8 - count)].length : 0);
  let lives = 0;
  for (const [, minus, letters] of list.matchAll(RegExp(count + "(-?)(\\D*)", "g"))) {
    if ((minus && !letters) || [...letters].some((letter) => !known.includes(letter))) return NaN;
    if (!letters || letters.includes(letterOf(bits)) === !minus) lives = 1;
  }
  return lives;
}

/**
 * The neighbourhood and table of a two-state rule. The table is empty or has a NaN if the text is no such rule.
 * @type {(text: string) => [number, number[]]}
 */
function readBase(text) {
  if (/^MAP([A-Za-z\d+/]{86}|[A-Za-z\d+/]{22}|[A-Za-z\d+/]{6})(==)?$/.test(text)) {
    const bytes = atob(text.slice(3));
    const heeded = NEIGHBOURHOODS[bytes.length > 16 ? "" : bytes.length > 4 ? "H" : "V"];
    const places = upTo(512).map((bits) => mapEntries(heeded).indexOf(bits & (heeded | SELF)));
    return [heeded, places.map((place) => (bytes.charCodeAt(place >> 3) >> (~place & 7)) & 1)];
  }
  const lower = text.toLowerCase().replace(/^life$/, "23/3");
  const number = +(/^w(\d+)$/.exec(lower)?.[1] ?? 1);
  if (number < 256 && number % 2 === 0) return [MOORE, upTo(512).map((bits) => ((bits >> 4) | (number >> (bits >> 6))) & 1)];
  const parts = /^(?:b(\d[^/shv]*)?\/?s(\d[^/hv]*)?|s?(\d[^/]*)?\/b?(\d[^/hv]*)?)([hv]?)$/.exec(lower);
  const heeded = NEIGHBOURHOODS[parts?.[5].toUpperCase() ?? ""];
  if (!parts || lower.match(/\d/g)?.some((digit) => +digit > countOf(heeded))) return [heeded, []];
  const lists = [parts[1] ?? parts[4], parts[2] ?? parts[3]];
  return [heeded, upTo(512).map((bits) => allows(lists[(bits >> 4) & 1] ?? "", bits, heeded))];
}

/**
 * Refuses what is no rule. The background may come alive only with two states, or under History if it stays so.
 * @param {Rule} rule
 */
function checked(rule) {
  const { table, states } = rule;
  const fills = table[0] && states > 2 && !(rule.family && table[511]);
  if (!table.length || table.includes(NaN) || states < 2 || states > 256 || fills) throw new Refusal("cannot", rule.spelling);
  return rule;
}

/** @param {string} spelling */
export function readRule(spelling) {
  const history = /^(.+)history$/i.exec(spelling);
  // The base 64 of a MAP rule may itself end in a stroke and digits.
  const generations = /^(MAP(?:.{86}|.{22}|.{6})(?:==)?|(?!MAP).*\/.*)\/[cg]?(\d+)([hv]?)$/i.exec(spelling);
  let [family, states, base] = ["", 2, spelling];
  if (/^wireworld$/i.test(spelling)) [family, states, base] = ["WireWorld", 4, "12/12"];
  else if (history) [family, states, base] = ["History", 7, history[1]];
  else if (generations && !readBase(spelling)[1].length) [states, base] = [+generations[2], generations[1] + generations[3]];
  const [heeded, table] = readBase(base);
  return checked({ spelling, family, states, heeded, table });
}

/** @param {Rule} rule */
function spell(rule) {
  const { table, heeded, states } = rule;
  const isGenerations = states > 2 && !rule.family;
  const ending = isGenerations ? "/" + states : "";
  const [birth, survival] = [0, SELF].map((own) =>
    upTo(9).filter((count) => table[entriesOf(rule, own, count)[0]]).join(""),
  );
  const shape = Object.keys(NEIGHBOURHOODS).find((key) => NEIGHBOURHOODS[key] === heeded);
  const counts = isGenerations ? survival + "/" + birth : "B" + birth + "/S" + survival;
  if (readBase(counts + shape)[1].join() === table.join()) return counts + ending + shape + rule.family;
  const bytes = upTo(mapEntries(heeded).length / 8).map(() => 0);
  mapEntries(heeded).forEach((bits, i) => (bytes[i >> 3] |= table[bits] << (~i & 7)));
  return "MAP" + btoa(String.fromCharCode(...bytes)).replace(/=/g, "") + ending + rule.family;
}

/**
 * The rule with another outcome for some entries of its table.
 * @type {(rule: Rule, changed: number[], lives: number) => Rule}
 */
export function amended(rule, changed, lives) {
  const other = { ...rule, table: rule.table.map((old, bits) => (changed.includes(bits) ? lives : old)) };
  return checked({ ...other, spelling: spell(other) });
}
