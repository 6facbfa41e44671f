// The colours and the outline of the cells: the theme's, for a light page or a dark one.

/** @import { Rule } from "./rule.mjs" */
import { upTo } from "./rule.mjs";

/**
 * @typedef {object} Look
 * @property {number} dotSize in cells
 * @property {boolean} isRound
 * @property {string} gridColor
 * @property {string} labelColor
 * @property {string} arrowColor
 * @property {string[]} stateColors "#rrggbb" or "#rrggbbaa", from state 0, which is the board
 */

// For a pasted rule that the page's theme was not asked about.
const PLAIN = ".92 square #ffffff1c #f2f2f2 #ff5cd6 #303030 ";
/** @type {Record<string, string>} */
const PALETTES = { History: "#00ff00 #000080 #d8ffd8 #ff0000 #ffff00 #606060", WireWorld: "#0080ff #ffffff #ff8000" };

/** @param {Rule} rule */
function ownLook({ family, states }) {
  const greens = upTo(states - 1).map((i) => (256 + (((255 * i) / (states - 2)) | 0)).toString(16).slice(1));
  return PLAIN + (PALETTES[family] ?? greens.map((green) => "#ff" + green + "00").join(" "));
}

/**
 * A page is dark if its text is light, whether it follows the reader's preference or not.
 * @param {Element} element
 */
export function isDarkAround(element) {
  const color = getComputedStyle(element).color;
  const numbers = color.replace("p3", "").match(/[\d.]+/g) ?? [];
  return /^rgb/.test(color) ? +numbers[1] > 140 : Number(numbers[0]) > (/^l/.test(color) ? 60 : 0.6);
}

/**
 * @param {string} themes the look that the page gives for its own rule
 * @param {Rule} pagesRule
 * @param {Rule} rule
 * @returns {Look}
 */
export function lookOf(themes, pagesRule, rule) {
  const suits = rule.states < 3 || (rule.states === pagesRule.states && rule.family === pagesRule.family);
  const [dotSize, outline, gridColor, labelColor, arrowColor, ...stateColors] = (suits ? themes : ownLook(rule)).split(" ");
  return { dotSize: +dotSize, isRound: outline === "round", gridColor, labelColor, arrowColor, stateColors };
}
