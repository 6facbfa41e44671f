// The generation on show, the way back from it, and what Reset returns to.

/** @import { Rule } from "./rule.mjs" */
/** @import { World } from "./world.mjs" */
import { stepped } from "./engine.mjs";

/** @typedef {ReturnType<typeof timelineOf>} Timeline */

/**
 * @param {World} original the author's
 * @param {number} [loopAt] the step at which that starts again, for as long as the reader leaves it alone
 */
export function timelineOf(original, loopAt) {
  let start = original;
  let readers = original;
  let isReset = false;
  // The first, and a few later ones that lie further apart the older they are.
  let past = [original];

  /** @param {World} world */
  const goTo = (world) => {
    past = [(timeline.now = world)];
    isReset = false;
  };
  const timeline = {
    now: original,

    forward() {
      const now = stepped(timeline.now);
      if (start === original && now.steps === loopAt) return goTo(original);
      past = [...past.filter(({ steps }, i) => !i || now.steps - steps < 2 * (steps & -steps)), now];
      timeline.now = now;
      isReset = false;
    },

    /** It runs forwards from an earlier generation, so it reaches as far as the last edit. */
    backward() {
      const wanted = timeline.now.steps - 1;
      if (past.length < 2) return;
      past.pop();
      timeline.now = past[past.length - 1];
      while (timeline.now.steps < wanted) timeline.forward();
    },

    hasPast: () => past.length > 1,

    /** @param {World} world */
    edit(world) {
      goTo((start = readers = world));
    },

    /** @param {Rule} rule */
    setRule(rule) {
      start = readers = { ...start, rule, awake: undefined };
      goTo({ ...timeline.now, rule, awake: undefined });
    },

    /**
     * Returns to the last edit, with its rule. Straight after that, it goes between the author's pattern and the
     * reader's, so that neither is ever lost. True if the reader's is put aside.
     */
    rewind() {
      if (isReset) start = start === readers ? original : readers;
      goTo(start);
      isReset = true;
      return start !== readers;
    },
  };
  return timeline;
}
