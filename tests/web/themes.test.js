// Holds every theme on every board to its PNG export, and tries what a theme can bring with it.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { PNG } from "pngjs";
import { assertValid, convert, drawing, launchBrowser, worstCell } from "./support.js";

const MOST_DIFFERENT = 0.03;

const table = "XGID=a-B---G-B---cB---c-b-b---A:1:-1:1:63:2:3:0:7:10\nArrows: bar/22 13/7";
const crowded = "XGID=aAAa-AFA-Aa--AbAaaaA-aaa-A:1:-1:1:55:12:10:0:25:10\nArrows: bar/20 13/8 9/4 6/1";
const boards = [
  { name: "Go", source: "sample:ear-reddening", options: ["--moves", "1-120", "--coordinates"], cellSize: 27 },
  { name: "Life", source: "sample:crab", options: [], cellSize: 14 },
  { name: "backgammon", source: table, options: [], cellSize: 30 },
];

test("themes", async (t) => {
  const browser = await launchBrowser();
  const folder = mkdtempSync(join(tmpdir(), "stonecell-"));
  t.after(() => browser.close());
  t.after(() => rmSync(folder, { recursive: true }));

  async function open(html, settings = {}) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 1100 }, ...settings });
    await page.setContent(html.toString());
    return page;
  }

  const exported = ({ source, options, cellSize }, theme, format, ...more) =>
    convert(source, format, "--theme", theme, "--cell-size", String(cellSize), ...options, ...more);

  async function assertAlike(t, board, theme) {
    const png = exported(board, theme, "png");
    const pages = [await open(exported(board, theme, "html")), await open(exported(board, theme, "svg"))];
    const pictures = [await drawing(pages[0]), await pages[1].locator("svg").screenshot()];
    const worst = pictures.map((picture) => worstCell(picture, png, board.cellSize));
    await Promise.all(pages.map((page) => page.close()));
    assert.ok(worst.every(({ share }) => share <= MOST_DIFFERENT), JSON.stringify(worst));
    t.diagnostic(`worst cell as HTML and as SVG: ${worst.map(({ share }) => `${(100 * share).toFixed(1)}%`).join(", ")}`);
  }

  for (const theme of ["classic", "book", "dark", "contrast", "wood"]) {
    for (const board of boards)
      await t.test(`${board.name} in ${theme} looks like its PNG`, (t) => assertAlike(t, board, theme));

    await t.test(`a backgammon page in ${theme} is at most 15 KB`, () => {
      const { length } = convert(crowded, "html", "--theme", theme, "--caption", "The second game of the final");
      assert.ok(length <= 15_000, `${length} bytes`);
    });
  }

  await t.test("a backgammon page is valid, also with a dark theme", () =>
    assertValid(browser, convert(table, "html", "--dark-theme", "dark").toString()));

  await t.test("a page follows the reader's preference, but prints light", async () => {
    for (const board of boards) {
      const page = await open(exported(board, "classic", "html", "--dark-theme", "dark"));
      for (const [colorScheme, media, theme] of [["light", "screen", "classic"], ["dark", "screen", "dark"], ["dark", "print", "classic"]]) {
        await page.emulateMedia({ colorScheme, media });
        assert.equal(await page.locator(".stonecell-board:visible").count(), 1);
        const picture = await drawing(page);
        assert.ok(worstCell(picture, exported(board, theme, "png"), board.cellSize).share <= MOST_DIFFERENT);
      }
    }
  });

  await t.test("images, flipped or round, and a font file are the same in every output", async (t) => {
    const halves = new PNG({ width: 64, height: 64 });
    for (let i = 0; i < halves.data.length; i += 4) halves.data.set(i < halves.data.length / 2 ? [250, 240, 0, 255] : [0, 0, 160, 255], i);
    writeFileSync(join(folder, "halves.png"), PNG.sync.write(halves));
    copyFileSync(execFileSync("fc-match", ["-f", "%{file}", "DejaVu Serif:style=Book"]).toString(), join(folder, "serif.ttf"));
    const theme = join(folder, "pictures.css");
    const sheet = `@import "classic"; point[parity], chequer, stone[color=white] { image: uri("halves.png") }`;
    writeFileSync(theme, `${sheet} board { font: uri("serif.ttf") } * { font-weight: normal }`);
    for (const board of [boards[0], boards[2]]) await assertAlike(t, { ...board, cellSize: 40 }, theme);

    const withFont = exported(boards[2], theme, "png");
    writeFileSync(theme, `${sheet} * { font-weight: normal }`);
    assert.ok(worstCell(withFont, exported(boards[2], theme, "png"), 30).share > MOST_DIFFERENT);
    assert.ok(worstCell(exported(boards[2], theme, "png"), exported(boards[2], "classic", "png"), 30).share > 0.3);
  });
});
