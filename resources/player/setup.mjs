// What a page tells its player: the pattern, the viewer script's wishes, and every word.

/** @typedef {[number, number]} Point */
/** @typedef {number[]} Box Left, top, right and bottom; the last two lie just outside. */

/**
 * Places are in the coordinates of the pattern's World.
 * @typedef {object} Setup
 * @property {string} rle
 * @property {Box} area what to show at first
 * @property {boolean} [isFramed] whether the author has chosen the view
 * @property {number} [zoom] pixels a cell
 * @property {Point} [centre]
 * @property {Point} [track] how far the view moves in a generation
 * @property {boolean} [follows]
 * @property {boolean} [wantsGrid]
 * @property {number} rate generations a second
 * @property {number} stride generations from one picture of a run to the next
 * @property {boolean} [startsItself]
 * @property {number} [loopAt] counted from the first generation, as is the next
 * @property {number} [stopAt]
 * @property {[number, number, string][]} [labels]
 * @property {number[][]} [arrows] each from one point to another
 */

/** @typedef {(key: string, ...blanks: unknown[]) => string} Say */

/**
 * @param {string} phrases keys and their phrases by turns, with bars between
 * @returns {Say}
 */
export function speakerOf(phrases) {
  const parts = phrases.split("|");
  return (key, ...blanks) =>
    parts[parts.findIndex((part, i) => part === key && i % 2 === 0) + 1].replace(/%(\d)/g, (_, n) => "" + blanks[n - 1]);
}

/** Something that the player will not do, with the key of the phrase that says why. */
export class Refusal extends Error {
  /**
   * @param {string} key
   * @param {unknown[]} blanks
   */
  constructor(key, ...blanks) {
    super(key);
    this.blanks = blanks;
  }
}
