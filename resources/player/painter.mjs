// Draws a world on a canvas. The cells are a picture of a pixel each, which is enlarged and then cut to their outline,
// so the time does not depend on how many are alive.

/** @import { Camera } from "./camera.mjs" */
/** @import { Look } from "./looks.mjs" */
/** @import { Setup } from "./setup.mjs" */
/** @import { World } from "./world.mjs" */
import { clamp, density } from "./camera.mjs";
import { SIDE } from "./world.mjs";

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * A colour as the four bytes of a pixel, the lowest first.
 * @type {(color: string) => number}
 */
const pixelOf = (color) => parseInt([7, 5, 3, 1].map((at) => color.slice(at, at + 2) || "ff").join(""), 16);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Setup} setup
 */
export function painterOf(canvas, camera, setup) {
  const pen = penOf(canvas);
  const [picture, stencil] = [0, 1].map(() => document.createElement("canvas"));
  let image = new ImageData(1, 1);
  let [side, left, top] = [1, 0, 0];

  /** @type {(world: World, look: Look) => void} */
  function paintCells(world, look) {
    // Where cells are smaller than pixels, any cell colours its pixel.
    const shrink = Math.min(1, side);
    const pitch = side / shrink;
    const [firstX, firstY] = [left, top].map((offset) => Math.floor(-offset / pitch));
    const [columns, rows] = [canvas.width, canvas.height].map((extent) => Math.ceil(extent / pitch) + 1);
    if (image.width !== columns || image.height !== rows)
      image = new ImageData((picture.width = columns), (picture.height = rows));
    const pixels = new Uint32Array(image.data.buffer).fill(0);
    const palette = new Uint32Array(look.stateColors.map(pixelOf));
    for (const { x, y, cells } of world.tiles.values()) {
      if ((x + SIDE) * shrink < firstX || x * shrink > firstX + columns) continue;
      for (let down = 0; down < SIDE; down++) {
        const row = Math.floor((y + down) * shrink) - firstY;
        for (let across = 0; across < SIDE && row >= 0 && row < rows; across++) {
          const state = cells[down * SIDE + across];
          const column = state ? Math.floor((x + across) * shrink) - firstX : -1;
          if (column >= 0 && column < columns) pixels[row * columns + column] = palette[state];
        }
      }
    }
    penOf(picture).putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(picture, left + firstX * pitch, top + firstY * pitch, columns * pitch, rows * pitch);
  }

  /** @param {Look} look */
  function cutToOutline({ dotSize, isRound }) {
    stencil.width = stencil.height = side;
    const cutter = penOf(stencil);
    const dotSide = Math.round(side * dotSize);
    const margin = Math.ceil((side - dotSide) / 2);
    cutter.roundRect(margin, margin, dotSide, dotSide, isRound ? side : 0);
    cutter.fill();
    const pattern = /** @type {CanvasPattern} */ (pen.createPattern(stencil, "repeat"));
    pattern.setTransform({ e: left % side, f: top % side });
    pen.globalCompositeOperation = "destination-in";
    pen.fillStyle = pattern;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }

  /**
   * From the top down: the lines, the board, and what lies beyond a bounded grid.
   * @type {(world: World, look: Look) => void}
   */
  function paintBeneath({ grid }, look) {
    const { width, height } = canvas;
    const [[x, right], [y, bottom]] = [left, top].map((offset, axis) => {
      const extent = axis ? height : width;
      return grid.sides[axis] ? [0, grid.sides[axis] * side].map((at) => clamp(offset + at, 0, extent)) : [0, extent];
    });
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = look.gridColor;
    if (side >= (setup.wantsGrid ? 3 : 8 * density())) {
      for (let at = left + Math.ceil((x - left) / side) * side; at < right; at += side) pen.fillRect(at, y, 1, bottom - y);
      for (let at = top + Math.ceil((y - top) / side) * side; at < bottom; at += side) pen.fillRect(x, at, right - x, 1);
    }
    pen.fillStyle = look.stateColors[0];
    pen.fillRect(x, y, right - x, bottom - y);
    pen.globalCompositeOperation = "source-over";
  }

  /** @param {Look} look */
  function paintArrows(look) {
    const head = clamp(side, 7 * density(), 16 * density());
    pen.strokeStyle = look.arrowColor;
    pen.lineWidth = head / 5;
    pen.beginPath();
    for (const arrow of setup.arrows ?? []) {
      const [x, y, tipX, tipY] = arrow.map((at, i) => at * side + (i % 2 ? top : left));
      const angle = Math.atan2(y - tipY, x - tipX);
      for (const [turn, reach] of [[0, Math.hypot(x - tipX, y - tipY)], [0.5, head], [-0.5, head]]) {
        pen.moveTo(tipX, tipY);
        pen.lineTo(tipX + reach * Math.cos(angle + turn), tipY + reach * Math.sin(angle + turn));
      }
    }
    pen.stroke();
  }

  /** @param {Look} look */
  function paintLabels(look) {
    const letterSize = clamp(side, 12 * density(), 24 * density());
    pen.font = "bold " + letterSize + "px sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineWidth = letterSize / 4;
    pen.strokeStyle = look.stateColors[0];
    pen.fillStyle = look.labelColor;
    for (const [x, y, text] of setup.labels ?? []) {
      text.split("\n").forEach((line, i, lines) => {
        const [atX, atY] = [left + x * side, top + y * side + (i - (lines.length - 1) / 2) * letterSize * 1.2];
        pen.strokeText(line, atX, atY);
        pen.fillText(line, atX, atY);
      });
    }
  }

  /** @type {(world: World, look: Look, showsLabels: boolean, marked?: number[]) => void} */
  return (world, look, showsLabels, marked) => {
    [left, top] = camera.offsets();
    side = camera.cellSide();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    paintCells(world, look);
    if (side >= 5 * density()) cutToOutline(look);
    paintBeneath(world, look);
    pen.lineCap = pen.lineJoin = "round";
    if (showsLabels) {
      paintArrows(look);
      paintLabels(look);
    }
    if (!marked) return;
    pen.strokeStyle = look.labelColor;
    pen.lineWidth = 2 * density();
    pen.strokeRect(left + marked[0] * side - 1, top + marked[1] * side - 1, side + 2, side + 2);
  };
}
