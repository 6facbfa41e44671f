import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import axeCore from "axe-core";
import { HtmlValidate } from "html-validate";
import playwright from "playwright-core";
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

function findBrowser(variable, names) {
  const path =
    process.env[variable] ??
    names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`There is no ${names[0]} on PATH; set ${variable} to a browser's path.`);
  return path;
}

export const browserNames = ["Chromium", "Firefox"];

/**
 * Firefox is the system's own, driven by WebDriver BiDi. It emulates neither a colour scheme, reduced motion nor print,
 * so those come only from `firefoxUserPrefs`, such as `{ "ui.prefersReducedMotion": 1 }`.
 */
export function launchBrowser(name = "Chromium", firefoxUserPrefs = {}) {
  if (name === "Firefox") {
    const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
    return playwright._bidiFirefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  }
  return playwright.chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"],
  });
}

/** The board as the browser draws it, moved to whole pixels so that its screenshot has no spare row or column. */
export async function drawing(page, index = 0) {
  const figure = page.locator(".stonecell-board").nth(index);
  await figure.evaluate((board) => {
    board.style.cssText = "position:fixed;left:0;top:0;z-index:1";
    board.firstChild.style.setProperty("margin", "0", "important");
  });
  const picture = await figure.locator("> div").screenshot();
  await figure.evaluate((board) => (board.style.cssText = ""));
  return picture;
}

/** Holds a page, as it now is, to axe-core. */
export async function assertAccessible(page) {
  await page.evaluate(axeCore.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

/** Runs the subtests in each browser. They share one page, into which `show` puts an export. */
export function testInBrowsers(title, subtests) {
  for (const name of browserNames) {
    test(`${title} in ${name}`, async (t) => {
      const browser = await launchBrowser(name);
      t.after(() => browser.close());
      const page = await browser.newPage();
      page.setDefaultTimeout(20000);
      async function show(html, width = 1280, height = 720) {
        await page.goto("about:blank");
        await page.setViewportSize({ width, height });
        await page.setContent(html.toString());
      }
      await subtests(t, { page, show, browser, isChromium: name === "Chromium" });
    });
  }
}

/** Clicks a point of a Go board of so many lines, counted from the top left. */
export async function clickPoint(page, x, y, lines, board = 0) {
  const grid = page.locator(".stonecell-board > *").nth(board);
  await grid.scrollIntoViewIfNeeded();
  const place = await grid.evaluate((element, [column, row, count]) => {
    const box = element.getBoundingClientRect();
    const padding = parseFloat(getComputedStyle(element).paddingLeft);
    const cell = (box.width - 2 * padding) / count;
    return [box.x + padding + (column + 0.5) * cell, box.y + padding + (row + 0.5) * cell];
  }, [x, y, lines]);
  await page.mouse.click(...place);
}

/** Holds a page to html-validate, and to axe-core in light and in dark. */
export async function assertValid(browser, html, furtherStyles = []) {
  // Only what changes or lies off the grid has a style of its own, which gives its place and time. What a page has by
  // the hundred has no quotation marks that it does not need.
  const rules = {
    "no-inline-style": ["error", { allowedProperties: ["--f", "--u", "--o", "--g", "--h", "--n", "--a", "--z", "--x", "--y", "display", ...furtherStyles] }],
    "attr-quotes": ["error", { unquoted: true }],
  };
  const report = await new HtmlValidate({ extends: ["html-validate:recommended"], rules }).validateString(html);
  assert.deepEqual(report.results.flatMap((result) => result.messages), []);

  for (const colorScheme of ["light", "dark"]) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 1100 }, colorScheme });
    await page.setContent(html);
    await assertAccessible(page);
    await page.close();
  }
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
  const padding = Math.floor((first.width % cellSize) / 2);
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
