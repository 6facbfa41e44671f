// Turns the still of each Life figure on a page into a player. A page may have several copies of this script, from
// fragments that were made apart, and whichever finds a figure first takes it.

/** @import { Setup } from "./setup.mjs" */
/** @import { Desk } from "./widgets.mjs" */
import { addRuleBoxes, addTextBox } from "./folds.mjs";
import { listenToKeys, listenToPointer } from "./gestures.mjs";
import { isOnGrid } from "./grid.mjs";
import { isDarkAround } from "./looks.mjs";
import { runnerOf } from "./runner.mjs";
import { Refusal, speakerOf } from "./setup.mjs";
import { readWorld } from "./text.mjs";
import { timelineOf } from "./timeline.mjs";
import { addDrawingButtons, addRunButtons, addViewButtons } from "./toolbar.mjs";
import { lessMotion, prefersDark, viewOf } from "./view.mjs";
import { addTo, setText } from "./widgets.mjs";
import { generationOf, populationOf } from "./world.mjs";

/** @param {HTMLElement} panel */
function play(panel) {
  const { dataset } = panel;
  /** @type {Setup} */
  const setup = JSON.parse(dataset.life ?? "");
  const say = speakerOf(dataset.words ?? "");
  const timeline = timelineOf({ ...readWorld(setup.rle, ""), isAuthors: true }, setup.loopAt);
  const figure = /** @type {HTMLElement} */ (panel.parentElement);
  const board = /** @type {HTMLElement} */ (panel.previousElementSibling);
  delete dataset.life;
  panel.className = "stonecell-player";
  board.replaceChildren();
  board.removeAttribute("aria-hidden");
  board.setAttribute("role", "application");
  board.setAttribute("aria-label", say("field"));
  board.tabIndex = 0;

  const view = viewOf(addTo(board, "canvas"), figure, dataset, setup, timeline);
  const [counts, toolbar, notice] = [addTo(panel, "p"), addTo(panel, "div"), addTo(panel, "p", say("hint"))];
  const refresh = () => desk.updates.forEach((update) => update());
  /** @type {Desk} */
  const desk = {
    timeline,
    say,
    updates: [() => view.repaint(), showCounts],
    act(work, isUnasked) {
      try {
        const said = work();
        if (!isUnasked) setText(notice, said || "");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        setText(notice, say(error.message, ...error.blanks));
      }
      refresh();
    },
  };
  const runner = runnerOf(board, setup, timeline, (work) => desk.act(work, true));

  function showCounts() {
    const { now } = timeline;
    const rule = now.rule.spelling.replace(/^MAP.*/, "MAP") + now.grid.suffix;
    // A screen reader tells of a step, but not of each generation of a run.
    counts.setAttribute("aria-live", runner.isRunning ? "off" : "polite");
    setText(counts, say("counts", generationOf(now), populationOf(now), rule));
    board.classList.toggle("stonecell-drawing", view.isDrawing);
  }

  notice.setAttribute("role", "status");
  addRunButtons(desk, addTo(toolbar, "span"), runner, view);
  addViewButtons(desk, addTo(toolbar, "span"), view, figure);
  const brush = addDrawingButtons(desk, addTo(toolbar, "span"), view, runner);
  addRuleBoxes(desk, panel);
  addTextBox(desk, panel, runner);
  listenToPointer(board, view, brush, refresh);
  listenToKeys(board, view, brush, refresh, ([x, y]) => isOnGrid(timeline.now.grid, x, y));

  const resize = () => {
    view.resize();
    refresh();
  };
  runner.run(!!setup.startsItself && !lessMotion.matches);
  resize();
  new ResizeObserver(resize).observe(board);
  // The browser's zoom changes the pixels of a board that keeps its size.
  addEventListener("resize", resize);
  // A site's own switch between light and dark sets an attribute on one of these.
  const followPage = () => isDarkAround(figure.parentElement ?? figure) !== figure.matches(".stonecell-dim") && refresh();
  for (const root of [document.documentElement, document.body]) new MutationObserver(followPage).observe(root, { attributes: true });
  prefersDark.addEventListener("change", refresh);
  lessMotion.addEventListener("change", () => lessMotion.matches && desk.act(() => runner.run(false)));
  addEventListener("beforeprint", () => view.repaint(true));
  addEventListener("afterprint", refresh);
}

function playAll() {
  for (const panel of document.querySelectorAll(".stonecell > [data-life]")) play(/** @type {HTMLElement} */ (panel));
}

playAll();
addEventListener("DOMContentLoaded", playAll);
