// Diagrams within other people's pages.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const MOST_DIFFERENT = 0.03;

const boards = [
  { source: "sample:joseki", options: ["--theme", "wood", "--no-commentary"], cellSize: 33 },
  { source: "sample:joseki", options: ["--theme", "book", "--no-commentary"], cellSize: 33 },
  { source: "sample:crab", options: ["--theme", "dark"], cellSize: 14 },
  { source: "sample:opening-roll", options: ["--theme", "contrast"], cellSize: 30 },
  { source: "sample:blitz", options: [], cellSize: 30 },
];

const aggressive = `<style>
  * { box-sizing: border-box; letter-spacing: 2px; text-shadow: 1px 1px red; line-height: 3 !important }
  body { font: italic 9px monospace; text-indent: 2em; text-transform: uppercase; word-spacing: 1em }
  div { padding: 20px; border: 3px dotted; background: pink; float: left }
  #post div div { margin: 1em !important; padding: 1em !important; gap: 3px !important; display: block !important }
  #post span, #post .black, #post .label, #post .at { display: inline !important; position: static !important;
    color: lime !important; background: gray !important; border-radius: 50%; min-width: 3em; opacity: .5; font-size: 2em !important }
  #post span::before, #post div::after { content: "!" !important; margin: 2px; outline: 1px solid; transform: rotate(9deg) }
</style>`;

test("sites", async (t) => {
  const browser = await launchBrowser();
  const folder = mkdtempSync(join(tmpdir(), "stonecell-"));
  t.after(() => browser.close());
  t.after(() => rmSync(folder, { recursive: true }));

  const exported = ({ source, options, cellSize }, format, ...more) => {
    const applying = options.filter((option) => format === "html" || option !== "--no-commentary");
    return convert(source, format, "--cell-size", String(cellSize), ...applying, ...more);
  };

  async function open(body) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 1100 } });
    await page.setContent(`<!DOCTYPE html>${aggressive}<main id="post">${body}</main>`);
    return page;
  }

  const stepsOf = (page) => page.locator(".stonecell-steps :checked").evaluateAll((all) => all.map((one) => one.ariaLabel));

  async function assertKeepTheirLook(body) {
    const page = await open(body);
    for (const [index, board] of boards.entries()) {
      const worst = worstCell(await drawing(page, index), exported(board, "png"), board.cellSize);
      assert.ok(worst.share <= MOST_DIFFERENT, `${board.source}: ${JSON.stringify(worst)}`);
    }
  }

  await t.test("fragments in five themes keep their look under aggressive CSS", () =>
    assertKeepTheirLook(boards.map((board) => exported(board, "html", "--fragment")).join("")));

  await t.test("so do those whose sheets were written apart and then joined, in any order", async () => {
    const parts = boards.map((board, index) => {
      const sheet = join(folder, `board${index}.css`);
      return [exported(board, "html", "--fragment", "--stylesheet", sheet), readFileSync(sheet)];
    });
    const sheets = parts.map(([, css]) => css);
    for (const order of [sheets, [...sheets].reverse()])
      await assertKeepTheirLook(`<style>${order.join("")}</style>${parts.map(([html]) => html).join("")}`);
  });

  await t.test("a site's own switch between the light and the dark drawing hides neither", async () => {
    const page = await open(`<style>#post .stonecell-light { display: none }</style>${exported(boards[0], "html", "--fragment", "--dark-theme", "dark")}`);
    assert.ok(await page.locator(".stonecell-board").isVisible());
  });

  await t.test("replays and players in one post each work by themselves", async () => {
    const post = join(folder, "post.md");
    const fenced = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n\n`;
    const replay = fenced("sgf replay", "(;SZ[3];B[aa];W[bb];B[cc])");
    writeFileSync(post, replay + replay + fenced("life player", "x = 3, y = 1\n3o!"));
    const page = await open(stonecell(["embed", post, "-o", "-"]));
    await page.locator("figure").first().locator("[type=radio]").last().evaluate((input) => input.click());
    await page.locator("figure").nth(1).getByLabel("Black 1").evaluate((input) => input.click());
    assert.deepEqual(await stepsOf(page), ["Black 3 at C1", "Black 1 at A3"]);
    assert.ok(!(await drawing(page, 0)).equals(await drawing(page, 1)));
    assert.equal(await page.locator(".stonecell-player").count(), 1);
  });

  await t.test("the same replay pasted twice steps apart, and Return sends nothing", async () => {
    const replay = convert("(;SZ[9];B[aa];W[bb])", "html", "--replay", "--fragment");
    const page = await open(replay + replay + "<script>addEventListener('submit', () => (document.title = 'sent'))</script>");
    await page.locator(".stonecell-steps :checked").first().focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.deepEqual(await stepsOf(page), ["Black 1 at A9", "Start"]);
    assert.notEqual(await page.title(), "sent");
  });

  await t.test("a replay's controls keep their places under a page's rules for forms", async () => {
    const replay = convert("(;SZ[9];B[aa];W[bb])", "html", "--replay", "--fragment");
    const forms = `<style>#post form, #post button, #post label, #post input, #post b, #post label::after { display: block !important; margin: 5px !important;
      padding: 6px !important; border: 2px solid !important }</style>`;
    const pictures = [];
    for (const rules of ["", forms]) pictures.push(await (await open(rules + replay)).locator(".stonecell-steps").screenshot());
    assert.ok(pictures[0].equals(pictures[1]));
  });
});
