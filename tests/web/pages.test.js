// Opens exported pages in Chromium, and holds them to the PNG export and to two validators.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { assertValid, convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const MOST_DIFFERENT = 0.03;

const markup =
  "(;SZ[9:7]SCOPEN[right]FG[0:Every mark]AB[ba:fa][ag]AW[bb:fb]TR[ba][bb][bc]SQ[ca][cb][cc]CR[da][db][dc]MA[ea][eb][ec]" +
  "LB[fa:A][fb:b][fc:c][gc:long][ba:1]SCLABEL[fc:bold #cc0000]TB[be][ag]TW[ce]SL[de]DD[ag][bg]AR[ee:hg]LN[he:id])";

const boards = [
  { name: "a game", source: "sample:ear-reddening", options: ["--moves", "1-200", "--coordinates"], cellSize: 27 },
  { name: "a game in even cells", source: "sample:ear-reddening", options: ["--moves", "1-120"], cellSize: 40 },
  { name: "a corner", source: "sample:joseki", options: [], cellSize: 33 },
  { name: "every mark", source: markup, options: [], cellSize: 45 },
  { name: "links and gaps", source: "$$B Links\n$$ | a _ 1\n$$ | X . ?\n$$ [a|Tesuji]", options: [], cellSize: 27 },
  { name: "one point", source: "(;SZ[1]LB[aa:x])", options: [], cellSize: 27 },
  { name: "a Life pattern", source: "sample:glider-gun", options: [], cellSize: 14 },
  { name: "tiny Life cells", source: "sample:traffic-circle", options: ["--crop", "none"], cellSize: 4 },
];

const exported = ({ source, options, cellSize }, format, ...more) =>
  convert(source, format, "--cell-size", String(cellSize), ...options, ...more);

test("exported pages", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  async function open(html, settings = {}) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 1100 }, ...settings });
    await page.setContent(html.toString());
    return page;
  }

  function assertAlike(picture, board) {
    const worst = worstCell(picture, exported(board, "png"), board.cellSize);
    assert.ok(worst.share <= MOST_DIFFERENT, `${board.name}: ${JSON.stringify(worst)}`);
    return worst.share;
  }

  for (const board of boards) {
    await t.test(`${board.name} looks like its PNG, as HTML and as SVG`, async (t) => {
      const html = assertAlike(await drawing(await open(exported(board, "html"))), board);
      const svg = assertAlike(await (await open(exported(board, "svg"))).locator("svg").screenshot(), board);
      t.diagnostic(`worst cell: ${(100 * html).toFixed(1)}% as HTML, ${(100 * svg).toFixed(1)}% as SVG`);
    });

    await t.test(`${board.name} satisfies html-validate and axe-core`, async () => {
      await assertValid(browser, exported(board, "html").toString());
    });
  }

  await t.test("the comparison notices one missing label, even the thinnest", async () => {
    const [game] = boards;
    const html = exported(game, "html").toString();
    const withoutMove1 = html.replace(/(class="black[^"]*">)1</, "$1<");
    assert.notEqual(withoutMove1, html);
    const worst = worstCell(await drawing(await open(withoutMove1)), exported(game, "png"), game.cellSize);
    assert.ok(worst.share > MOST_DIFFERENT, JSON.stringify(worst));
    assert.deepEqual([worst.column, worst.row], [17, 4]);
  });

  await t.test("a screen reader gets the description, and none of the drawing", async () => {
    const page = await open(convert("(;SZ[9];B[cc]LB[dd:q])", "html"));
    assert.match(
      await page.locator("figure").ariaSnapshot(),
      /^- figure:\s+- paragraph: "Go board, 9 by 9\. Moves: 1 black C7\. Marks: letter q at D6\."$/,
    );
  });

  await t.test("a board shrinks to fit a phone, in whole pixels of one em", async () => {
    const page = await open(exported(boards[0], "html"), { viewport: { width: 340, height: 700 } });
    const { overflow, cell, em } = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      cell: document.querySelector(".stonecell-board span:last-child").getBoundingClientRect().width,
      em: getComputedStyle(document.querySelector(".stonecell-board > div")).fontSize,
    }));
    assert.deepEqual({ overflow, cell, em }, { overflow: 0, cell: 15, em: "15px" });
  });

  await t.test("a tile stays within its sentence", async () => {
    const [style, tile] = convert("{{#invoke:Goban|tile|bT|20}}", "html", "--fragment").toString().split("</style>");
    const page = await open(`<!DOCTYPE html>${style}</style><p style="font:16px/24px serif">Play ${tile} first.</p>`);
    assert.equal(await page.locator("p").ariaSnapshot(), '- paragraph:\n  - text: Play\n  - img "triangle on black stone"\n  - text: first.');
    assert.ok((await page.locator("p").boundingBox()).height < 30);
    assert.equal((await page.locator(".stonecell-board span").first().boundingBox()).width, 20);
  });

  await t.test("a POSITION.JS folder works as it stands, and its script gives the table that we write", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "stonecell-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const pictures = [];
    for (const format of ["position", "table"]) {
      const file = join(folder, `${format}.html`);
      stonecell(["convert", "sample:joseki", "--to", format, "--assets", "-o", file]);
      const page = await browser.newPage();
      page.on("requestfailed", (request) => assert.fail(request.url()));
      await page.goto(pathToFileURL(file).href);
      const { width, height } = await page.locator("table").boundingBox();
      assert.deepEqual([width, height], [9 * 33 + 8, 10 * 33 + 8]);
      assert.match(convert(await page.locator("table").evaluate((table) => table.outerHTML), "text").toString(), /9 white H5\./);
      pictures.push(await page.locator("table").screenshot());
    }
    assert.ok(pictures[0].equals(pictures[1]));
  });

  await t.test("fragments share a page, and keep their look there and in high contrast", async () => {
    const shared = boards.slice(2, 7);
    const host = "<!DOCTYPE html><style>span{margin:3px;border:1px solid}.label,.black{padding:9px}</style><body dir=rtl>";
    const page = await open(host + shared.map((board) => exported(board, "html", "--fragment")).join(""), {
      forcedColors: "active",
    });
    for (const [index, board] of shared.entries()) assertAlike(await drawing(page, index), board);
  });
});
