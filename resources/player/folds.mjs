// The controls that lie folded away: the boxes of the rule, and the pattern as text.

/** @import { Rule } from "./rule.mjs" */
/** @import { Runner } from "./runner.mjs" */
/** @import { Desk } from "./widgets.mjs" */
import { SELF, amended, entriesOf, upTo } from "./rule.mjs";
import { readWorld, writeRle } from "./text.mjs";
import { addButton, addFold, addTo } from "./widgets.mjs";

/** @type {(desk: Desk, panel: Element) => void} */
export function addRuleBoxes(desk, panel) {
  const { timeline } = desk;
  const fold = addFold(desk, panel, "rule");
  ["birth", "survival"].forEach((key, isAlive) => {
    const group = addTo(fold, "fieldset");
    addTo(group, "legend", desk.say(key));
    for (const count of upTo(9)) {
      const box = addTo(addTo(group, "label", "" + count), "input");
      const own = () => entriesOf(timeline.now.rule, isAlive * SELF, count);
      /** @type {Rule | undefined} */
      let shown;
      box.type = "checkbox";
      box.onchange = () => {
        shown = undefined;
        desk.act(() => timeline.setRule(amended(timeline.now.rule, own(), +box.checked)));
      };
      desk.updates.push(() => {
        const { rule } = timeline.now;
        if (rule === shown) return;
        const outcomes = own().map((bits) => rule.table[bits]);
        shown = rule;
        fold.hidden = rule.family === "WireWorld";
        box.disabled = !outcomes.length;
        box.checked = outcomes.includes(1);
        box.indeterminate = box.checked && outcomes.includes(0);
      });
    }
  });
}

/** @type {(desk: Desk, panel: Element, runner: Runner) => void} */
export function addTextBox(desk, panel, runner) {
  const { timeline, say, act } = desk;
  const fold = addFold(desk, panel, "text");
  const box = addTo(fold, "textarea", "", say("box"));
  box.rows = 6;
  box.spellcheck = false;
  addButton(desk, fold, "copy", () => {
    box.value = writeRle(timeline.now);
    box.select();
    navigator.clipboard?.writeText(box.value).then(() => act(() => say("copied")), () => {});
    return say("selected");
  });
  addButton(desk, fold, "read", () => {
    timeline.edit(readWorld(box.value, timeline.now.rule.spelling));
    runner.run(false);
  });
}
