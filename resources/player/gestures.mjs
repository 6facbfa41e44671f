// The pointer, the wheel and the keys on a player's field. None of them takes over the scrolling of a reader who is only
// passing by: the style sheet leaves a finger's upward and downward strokes to the page, and the wheel needs Ctrl, or
// a press on the field since the pointer came there.

/** @import { View } from "./view.mjs" */
import { clamp, density } from "./camera.mjs";

/**
 * What gestures do to the cells.
 * @typedef {object} Brush
 * @property {(cell: number[]) => void} begin toggles a cell
 * @property {(source: number[], target: number[]) => void} extend does the same to a line of cells
 * @property {(cell: number[]) => void} tell says what a cell is
 */

const SLACK = 6;
// In pixels a cell. From further away, nobody could see which cell they have changed.
const LEAST_ZOOM_TO_EDIT = 2;

/** @type {(points: number[][]) => number[]} */
const meanOf = (points) => [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
/** @type {(one: number[], other: number[]) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * @param {HTMLElement} board
 * @param {View} view
 * @param {Brush} brush
 * @param {() => void} refresh
 */
export function listenToPointer(board, view, brush, refresh) {
  const { camera } = view;
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  /** @type {"tap" | "draw" | "move"} */
  let gesture = "tap";
  let ownsWheel = false;
  /** @param {MouseEvent} event */
  const pixelAt = (event) => {
    const box = board.getBoundingClientRect();
    // A page of slides may scale the board.
    return [event.clientX - box.x, event.clientY - box.y].map((at) => (at * density() * board.clientWidth) / box.width);
  };

  board.onpointerdown = (event) => {
    if (event.button > 1) return;
    pointers.set(event.pointerId, pixelAt(event));
    board.setPointerCapture(event.pointerId);
    gesture = pointers.size > 1 || event.button ? "move" : "tap";
    ownsWheel = true;
    view.marked = undefined;
  };
  board.onpointermove = (event) => {
    const [source, target] = [pointers.get(event.pointerId), pixelAt(event)];
    if (!source || !event.buttons) return;
    if (gesture === "tap") {
      const [across, down] = target.map((at, axis) => Math.abs(at - source[axis]));
      const isScrolling = event.pointerType === "touch" && down > across && getComputedStyle(board).touchAction !== "none";
      if (isScrolling || distance(source, target) < SLACK * density()) return;
      gesture = view.isDrawing !== event.shiftKey && camera.zoom >= LEAST_ZOOM_TO_EDIT ? "draw" : "move";
      if (gesture === "draw") brush.begin(camera.cellAt(source));
    }
    const old = [...pointers.values()];
    const now = [...pointers.set(event.pointerId, target).values()];
    if (gesture === "draw") {
      brush.extend(camera.cellAt(source), camera.cellAt(target));
    } else {
      camera.drag(meanOf(old), meanOf(now), now[1] ? (distance(now[0], now[1]) || 1) / (distance(old[0], old[1]) || 1) : 1);
      view.letGo();
    }
    refresh();
  };
  board.onpointerup = (event) => {
    const source = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    const isTap = source && gesture === "tap" && distance(source, pixelAt(event)) < 2 * SLACK * density();
    if (isTap && camera.zoom >= LEAST_ZOOM_TO_EDIT) brush.begin(camera.cellAt(source));
    refresh();
  };
  board.onpointercancel = (event) => pointers.delete(event.pointerId);
  board.onpointerleave = () => (ownsWheel = false);

  // Two fingers are the player's, whichever way they go.
  board.addEventListener("touchmove", (event) => event.targetTouches[1] && event.cancelable && event.preventDefault());
  board.onwheel = (event) => {
    if (!(ownsWheel || event.ctrlKey || event.metaKey || board.matches(".stonecell-full > *"))) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in small steps.
    const turn = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 3 : 1);
    camera.drag(pixelAt(event), pixelAt(event), 2 ** clamp(-turn / 200, -0.5, 0.5));
    view.letGo();
    refresh();
  };
}

/**
 * @param {HTMLElement} board
 * @param {View} view
 * @param {Brush} brush
 * @param {() => void} refresh
 * @param {(cell: number[]) => boolean} exists
 */
export function listenToKeys(board, view, brush, refresh, exists) {
  const { camera } = view;
  /** @type {Record<string, number[]>} */
  const ways = { "ArrowUp": [0, -1], "ArrowDown": [0, 1], "ArrowLeft": [-1, 0], "ArrowRight": [1, 0] };
  /** @type {number[] | undefined} */
  let last;

  /** Where the keys left off if that is still in view, and otherwise the middle. */
  function currentCell() {
    const first = camera.cellAt([0, 0]);
    const isSeen = last?.every((at, axis) => Math.abs(at + 0.5 - camera.middle[axis]) <= camera.middle[axis] - first[axis]);
    const middle = camera.middle.map(Math.floor);
    return last && isSeen && exists(last) ? last : exists(middle) ? middle : middle.map((at) => Math.max(0, at - 1));
  }

  board.onfocus = board.onblur = () => {
    view.marked = board.matches(":focus-visible") ? currentCell() : undefined;
    refresh();
  };
  board.onkeydown = (event) => {
    const { key } = event;
    const way = ways[key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(way || /^([-+= ]|Enter)$/.test(key))) return;
    event.preventDefault();
    last = currentCell();
    if (way) {
      const reached = last.map((at, axis) => at + way[axis] * (event.shiftKey ? 10 : 1));
      if (exists(reached)) last = reached;
      const old = camera.middle.join();
      camera.reveal([...last, ...last.map((at) => at + 1)]);
      if (camera.middle.join() !== old) view.letGo();
      brush.tell(last);
    } else if (/[-+=]/.test(key)) {
      camera.middle = last.map((at) => at + 0.5);
      view.zoomBy(key === "-" ? 0.5 : 2);
    } else {
      brush.begin(last);
    }
    view.marked = last;
    refresh();
  };
}
