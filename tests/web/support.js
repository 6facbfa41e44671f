import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const program = process.env.STONECELL ?? fileURLToPath(new URL("../../build/stonecell", import.meta.url));

export function stonecell(args, input = "") {
  return execFileSync(program, args, { input });
}

/** Converts a sample, or the text of a file, and returns the bytes. */
export function convert(source, format, ...options) {
  const isSample = source.startsWith("sample:");
  return stonecell(["convert", isSample ? source : "-", "-o", "-", "--to", format, ...options], isSample ? "" : source);
}

export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
      .find(existsSync);
  if (!executablePath) throw new Error("There is no chromium on PATH; set CHROMIUM to a browser's path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"],
  });
}

/** A channel must be this far off, out of 255, for a pixel to differ clearly. Antialiasing stays below it. */
const CLEARLY = 96;

/**
 * Compares two pictures of a board of so many cells, and returns the cell in which the largest share of pixels clearly
 * differs. The first picture gives the board's size; the second may have a caption beneath it.
 */
export function worstCell(firstBytes, secondBytes, cellSize) {
  const [first, second] = [firstBytes, secondBytes].map((bytes) => PNG.sync.read(bytes));
  if (first.width !== second.width || first.height > second.height)
    throw new Error(`${first.width}×${first.height} pixels against ${second.width}×${second.height}`);

  const differs = (x, y) => {
    const at = 4 * (y * first.width + x);
    return [0, 1, 2].some((channel) => Math.abs(first.data[at + channel] - second.data[at + channel]) > CLEARLY);
  };
  const padding = (first.width % cellSize) / 2;
  let worst = { share: -1 };
  for (let row = 0; row < Math.floor(first.height / cellSize); row++) {
    for (let column = 0; column < Math.floor(first.width / cellSize); column++) {
      let count = 0;
      for (let i = 0; i < cellSize ** 2; i++)
        count += differs(padding + column * cellSize + (i % cellSize), padding + row * cellSize + Math.floor(i / cellSize));
      if (count / cellSize ** 2 > worst.share) worst = { column, row, share: count / cellSize ** 2 };
    }
  }
  return worst;
}
