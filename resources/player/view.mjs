// The canvas of a player, and where it looks: at first, while it follows the pattern, and as the reader moves it.

/** @import { Box, Setup } from "./setup.mjs" */
/** @import { Timeline } from "./timeline.mjs" */
/** @import { World } from "./world.mjs" */
import { cameraOf, clamp, density } from "./camera.mjs";
import { isDarkAround, lookOf } from "./looks.mjs";
import { painterOf } from "./painter.mjs";
import { boundsOf } from "./world.mjs";

/** @typedef {ReturnType<typeof viewOf>} View */

export const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {(world: World) => Box | undefined} */
const wholeGridOf = ({ grid }) => (grid.sides[0] * grid.sides[1] ? [0, 0, ...grid.sides] : undefined);

/**
 * The cells with a margin, within the grid.
 * @type {(world: World) => Box | undefined}
 */
const surroundingsOf = (world) =>
  boundsOf(world)?.map((at, i) => {
    const [edge, side] = [at + (i < 2 ? -2 : 2), world.grid.sides[i % 2]];
    return side ? clamp(edge, 0, side) : edge;
  });

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} figure
 * @param {DOMStringMap} looks
 * @param {Setup} setup
 * @param {Timeline} timeline
 */
export function viewOf(canvas, figure, looks, setup, timeline) {
  const camera = cameraOf(canvas);
  const paint = painterOf(canvas, camera, setup);
  const original = timeline.now;
  let shown = original;
  let firstZoom = 0;
  let isMoved = false;

  /** A grid is shown whole if its cells are then large enough to draw on; if not, the view grows with the pattern. */
  function goHome() {
    const world = timeline.now;
    const isOwn = world.corner === original.corner;
    const isFramed = isOwn && setup.isFramed;
    const whole = wholeGridOf(world);
    if (whole && !isFramed && camera.zoomFor(whole) >= 8) camera.fit(whole);
    else camera.fit(isOwn ? setup.area : (surroundingsOf(world) ?? [0, 0, 9, 9]));
    if (isOwn) Object.assign(camera, { zoom: setup.zoom ?? camera.zoom, middle: setup.centre ?? camera.middle });
    if (whole && !(isOwn && setup.centre)) camera.stayWithin(whole);
    firstZoom = camera.zoom;
    isMoved = false;
    shown = { ...world, steps: 0 };
  }

  const view = {
    camera,
    follows: setup.follows ?? (!!wholeGridOf(original) && !setup.isFramed && !lessMotion.matches),
    isDrawing: false,
    /** @type {number[] | undefined} The cell that the keys have reached. */
    marked: undefined,

    /** The reader has taken over. */
    letGo() {
      view.follows = false;
      isMoved = true;
    },

    /** @type {(factor: number) => void} */
    zoomBy(factor) {
      const middle = [canvas.width / 2, canvas.height / 2];
      camera.drag(middle, middle, factor);
      view.letGo();
    },

    /** Shows all the cells, or if it does already, all of a bounded grid. */
    fit() {
      const placing = () => [camera.middle, camera.zoom].join();
      const old = placing();
      const [cells, whole] = [surroundingsOf(timeline.now), wholeGridOf(timeline.now)];
      if (cells) camera.fit(cells);
      if (whole && placing() === old) camera.fit(whole);
      view.letGo();
    },

    /** Returns to the first view, if the present one has none of the cells. */
    findCells() {
      const box = boundsOf(timeline.now);
      const [first, last] = [camera.cellAt([0, 0]), camera.cellAt([canvas.width, canvas.height])];
      if (box && first.some((at, axis) => at >= box[axis + 2] || last[axis] < box[axis])) goHome();
    },

    /** Gives the canvas as many pixels as it covers. */
    resize() {
      canvas.width = Math.round(canvas.clientWidth * density()) || 1;
      canvas.height = Math.round(canvas.clientHeight * density()) || 1;
      if (!isMoved) goHome();
    },

    /** @param {boolean} [isForPaper] */
    repaint(isForPaper) {
      const world = timeline.now;
      const isBackAtStart = world !== shown && world.steps < shown.steps && !timeline.hasPast();
      if (world.corner !== shown.corner || (isBackAtStart && !isMoved && world === original)) goHome();
      const surroundings = view.follows && surroundingsOf(world);
      const track = (world.isAuthors && shown.isAuthors && !view.follows && setup.track) || [0, 0];
      const whole = wholeGridOf(world);
      if (surroundings) camera.reveal(surroundings, 4);
      if (surroundings && whole) camera.stayWithin(whole);
      // The middle stays on the grid, so that the reader cannot lose it.
      camera.middle = camera.middle.map((at, axis) => {
        const side = world.grid.sides[axis];
        return clamp(at + track[axis] * (world.steps - shown.steps), side ? 0 : -1e9, side || 1e9);
      });
      shown = world;
      const isDark = !isForPaper && (isDarkAround(figure.parentElement ?? figure) || (!!looks.themed && prefersDark.matches));
      figure.classList.toggle("stonecell-dim", isDark);
      const look = lookOf((isDark && looks.dark) || (looks.light ?? ""), original.rule, world.rule);
      // From far away the labels would only cover one another.
      paint(world, look, !!world.isAuthors && camera.zoom > firstZoom / 5, view.marked);
    },
  };
  return view;
}
