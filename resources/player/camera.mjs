// Which part of the plane a canvas shows. Lengths on the canvas are in its own pixels.

/** @import { Box } from "./setup.mjs" */

/** @typedef {ReturnType<typeof cameraOf>} Camera */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** The canvas's pixels to one of CSS. More than two would cost time and show nothing more. */
export const density = () => clamp(devicePixelRatio, 1, 2);

/** @param {HTMLCanvasElement} canvas */
export function cameraOf(canvas) {
  /** @param {number} axis */
  const half = (axis) => (axis ? canvas.height : canvas.width) / 2;
  const camera = {
    /** The place in the middle. */
    middle: [0, 0],
    /** In pixels of CSS to a cell. */
    zoom: 1,

    /** The side of a cell. It is whole, or else the cells would be uneven. */
    cellSide() {
      const side = camera.zoom * density();
      return Math.floor(side + 1e-6) || side;
    },

    /** Where the cell (0, 0) begins. */
    offsets: () => camera.middle.map((at, axis) => Math.round(half(axis) - at * camera.cellSide())),

    /** @type {(pixel: number[]) => number[]} */
    cellAt: (pixel) => camera.offsets().map((offset, axis) => Math.floor((pixel[axis] - offset) / camera.cellSide())),

    /**
     * Takes the place under one pixel to another, and zooms about it.
     * @type {(source: number[], target: number[], factor: number) => void}
     */
    drag(source, target, factor) {
      const held = camera.middle.map((at, axis) => at + (source[axis] - half(axis)) / camera.cellSide());
      camera.zoom = clamp(camera.zoom * factor, 1e-4, Math.max(64, camera.zoom));
      camera.middle = held.map((at, axis) => at - (target[axis] - half(axis)) / camera.cellSide());
    },

    /**
     * The largest zoom that shows all of a box.
     * @type {(box: Box) => number}
     */
    zoomFor: (box) => Math.min(...[0, 1].map((axis) => (2 * half(axis)) / (box[axis + 2] - box[axis]))) / density(),

    /** @param {Box} box */
    fit(box) {
      camera.middle = [0, 1].map((axis) => (box[axis] + box[axis + 2]) / 2);
      camera.zoom = Math.min(24, camera.zoomFor(box));
    },

    /**
     * Shows as little as it can of what lies outside a box, and that evenly.
     * @param {Box} box
     */
    stayWithin(box) {
      camera.middle = camera.middle.map((at, axis) => {
        const reach = Math.min(half(axis) / camera.cellSide(), (box[axis + 2] - box[axis]) / 2);
        return clamp(at, box[axis] + reach, box[axis + 2] - reach);
      });
    },

    /**
     * Moves and zooms out no more than it must to show a box, so that a pattern that pulses does not shake the view.
     * @param {Box} box
     * @param {number} leeway how many cells from the middle the box's own may lie
     */
    reveal(box, leeway = Infinity) {
      camera.zoom = Math.min(camera.zoom, camera.zoomFor(box));
      camera.middle = camera.middle.map((at, axis) => {
        const reach = Math.min(half(axis) / camera.cellSide(), (box[axis + 2] - box[axis]) / 2 + leeway);
        return clamp(at, box[axis + 2] - reach, box[axis] + reach);
      });
    },
  };
  return camera;
}
