// The buttons under the field: for the run, the view and the cells.

/** @import { Brush } from "./gestures.mjs" */
/** @import { Runner } from "./runner.mjs" */
/** @import { View } from "./view.mjs" */
/** @import { Desk } from "./widgets.mjs" */
import { isOnGrid } from "./grid.mjs";
import { upTo } from "./rule.mjs";
import { addButton, addSwitch, addTo, setText } from "./widgets.mjs";
import { edited, stateAt } from "./world.mjs";

const RATES = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000];

/** @type {(desk: Desk, group: Element, runner: Runner, view: View) => void} */
export function addRunButtons(desk, group, runner, view) {
  const { timeline, say } = desk;
  /** @type {(key: string, work: () => string | void) => HTMLElement} */
  const addStopping = (key, work) =>
    addButton(desk, group, key, () => {
      runner.run(false);
      return work();
    });
  const runButton = addButton(desk, group, "run", () => runner.run(!runner.isRunning));
  const backButton = addStopping("back", timeline.backward);
  addStopping("step", timeline.forward);
  addStopping("reset", () => {
    const isAuthors = timeline.rewind();
    view.findCells();
    return isAuthors ? say("authors") : "";
  });
  const speeds = addTo(group, "select", "", say("speed"));
  for (const rate of [...new Set([...RATES, runner.rate])].sort((one, other) => one - other))
    speeds.add(new Option(say("rate", +rate.toFixed(2)), "" + rate, false, rate === runner.rate));
  speeds.onchange = () => (runner.rate = +speeds.value);
  desk.updates.push(() => {
    setText(runButton, say(runner.isRunning ? "stop" : "run"));
    // A button that is truly disabled would drop the focus.
    backButton.setAttribute("aria-disabled", "" + !timeline.hasPast());
  });
}

/**
 * Where the browser has no full screen, as on some phones, the figure fills the window instead.
 * @type {(desk: Desk, group: Element, figure: HTMLElement) => void}
 */
function addFullScreen(desk, group, figure) {
  /** @param {boolean} on */
  const turn = (on) => {
    figure.classList.toggle("stonecell-full", on);
    if (on !== (document.fullscreenElement === figure))
      (on ? figure.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  };
  addSwitch(desk, group, "full", () => figure.matches(".stonecell-full"), turn);
  figure.onfullscreenchange = () => desk.act(() => turn(document.fullscreenElement === figure));
  figure.onkeydown = (event) => {
    if (event.key === "Escape") desk.act(() => turn(false));
  };
}

/** @type {(desk: Desk, group: Element, view: View, figure: HTMLElement) => void} */
export function addViewButtons(desk, group, view, figure) {
  addButton(desk, group, "out", () => view.zoomBy(0.5), "\u2212");
  addButton(desk, group, "in", () => view.zoomBy(2), "+");
  addButton(desk, group, "fit", view.fit);
  addSwitch(desk, group, "follow", () => view.follows, (on) => {
    view.letGo();
    view.follows = on;
  });
  addFullScreen(desk, group, figure);
}

/** @type {(desk: Desk, group: Element, view: View, runner: Runner) => Brush} */
export function addDrawingButtons(desk, group, view, runner) {
  const { timeline, say, act } = desk;
  addSwitch(desk, group, "draw", () => view.isDrawing, (on) => (view.isDrawing = on));
  const pens = addTo(group, "select", "", say("pen"));
  addButton(desk, group, "clear", () => {
    runner.run(false);
    timeline.edit({ ...timeline.now, tiles: new Map(), firstGeneration: 0n, steps: 0, isAuthors: false });
  });
  desk.updates.push(() => {
    const count = timeline.now.rule.states - 1;
    if (pens.length !== count) pens.replaceChildren(...upTo(count).map((i) => new Option(say("state", i + 1))));
    pens.hidden = count < 2;
  });

  let ink = 0;
  /** @param {number[]} cell */
  const inWords = ([x, y]) => {
    const state = stateAt(timeline.now, x, y);
    return say("cell", y + 1, x + 1, say(timeline.now.rule.states > 2 ? "state" : state ? "alive" : "dead", state));
  };
  /** @type {(source: number[], target: number[]) => void} */
  const drawLine = (source, target) => {
    const count = Math.max(...target.map((at, axis) => Math.abs(at - source[axis])));
    const line = upTo(count + 1)
      .map((i) => source.map((at, axis) => Math.round(at + ((target[axis] - at) * i) / (count || 1))))
      .filter(([x, y]) => isOnGrid(timeline.now.grid, x, y));
    if (!line.length) return;
    // A view that followed the new cells would slide away under the pointer.
    view.letGo();
    timeline.edit(edited(timeline.now, (put) => line.forEach(([x, y]) => put(x, y, ink))));
  };
  return {
    begin: (cell) =>
      act(() => {
        ink = stateAt(timeline.now, cell[0], cell[1]) === pens.selectedIndex + 1 ? 0 : pens.selectedIndex + 1;
        drawLine(cell, cell);
        return inWords(cell);
      }),
    extend: (source, target) => act(() => drawLine(source, target)),
    tell: (cell) => act(() => inWords(cell)),
  };
}
