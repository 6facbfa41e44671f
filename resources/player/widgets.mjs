// The elements of which the controls are made.

/** @import { Say } from "./setup.mjs" */
/** @import { Timeline } from "./timeline.mjs" */

/**
 * What every control works with.
 * @typedef {object} Desk
 * @property {Timeline} timeline
 * @property {Say} say
 * @property {(work: () => string | void, isUnasked?: boolean) => void} act does the work and shows what came of it. It
 *   tells the reader why it was refused, or unless it is unasked what it returned.
 * @property {(() => void)[]} updates each brings a control up to date
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [spoken] its name, if the text is none
 */
export function addTo(parent, tag, text = "", spoken) {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (spoken) element.setAttribute("aria-label", (element.title = spoken));
  return element;
}

/**
 * A screen reader may read out a text that is set again, even if it is the same.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(desk: Desk, parent: Element, key: string, work: () => string | void, sign?: string) => HTMLButtonElement} */
export function addButton({ say, act }, parent, key, work, sign) {
  const element = addTo(parent, "button", sign ?? say(key), sign && say(key));
  element.type = "button";
  element.onclick = () => act(work);
  return element;
}

/** @type {(desk: Desk, parent: Element, key: string, isOn: () => boolean, turn: (on: boolean) => void) => HTMLButtonElement} */
export function addSwitch(desk, parent, key, isOn, turn) {
  const element = addButton(desk, parent, key, () => {
    turn(!isOn());
  });
  desk.updates.push(() => element.setAttribute("aria-pressed", "" + isOn()));
  return element;
}

/** @type {(desk: Desk, parent: Element, key: string) => HTMLElement} */
export function addFold({ say }, parent, key) {
  const fold = addTo(parent, "details");
  addTo(fold, "summary", say(key));
  return fold;
}
