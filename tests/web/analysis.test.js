// Reads a backgammon analysis and its quiz in each browser, by pointer and by keyboard.

import assert from "node:assert/strict";
import test from "node:test";
import { assertValid, browserNames, convert, launchBrowser } from "./support.js";

const sample = "sample:analysed-roll";
const cube = `XGID=-a-BBBCB----bC---c-db-b-A-:0:0:1:00:0:2:0:7:10
No double: +0.833 (-0.065)
Double/Take: +0.898
Double/Pass: +1.000 (+0.102)
`;
const html = (source, ...options) => convert(source, "html", ...options).toString();
const phone = { width: 390, height: 700 };
const laptop = { width: 1280, height: 720 };

/** The places of all that a board shows. */
function shown(page, index = 0) {
  return page
    .locator(".stonecell-board")
    .nth(index)
    .evaluate((board) =>
      [...board.querySelectorAll("span[style]")]
        .filter((span) => getComputedStyle(span).opacity === "1")
        .map((span) => ["--x", "--y"].map((name) => span.style.getPropertyValue(name)).join())
        .sort(),
    );
}

/** Near the row's far end, well away from its button. */
async function clickRow(page, index) {
  const row = page.locator("tbody tr").nth(index);
  await row.scrollIntoViewIfNeeded();
  const box = await row.boundingBox();
  await page.mouse.click(box.x + box.width - 30, box.y + box.height / 2);
}

for (const name of browserNames) {
  test(`A backgammon analysis in ${name}`, async (t) => {
    const browser = await launchBrowser(name);
    t.after(() => browser.close());
    const page = await browser.newPage();

    async function open(content, viewport = laptop) {
      await page.setViewportSize(viewport);
      await page.setContent(content);
    }
    async function stillWith(arrows) {
      await open(html(sample, "--no-analysis", "--arrows", arrows));
      return shown(page);
    }
    const [bare, best, second] = [await stillWith("none"), await stillWith("24/20,8/5"), await stillWith("8/5/1")];

    await t.test("a row draws its move, by pointer and by keyboard", async () => {
      assert.notDeepEqual(best, second);
      await open(html(sample), phone);
      assert.equal(await page.locator("script").count(), 0);
      assert.deepEqual(await shown(page), bare);
      await clickRow(page, 1);
      assert.deepEqual(await shown(page), second);
      await page.keyboard.press("ArrowUp");
      assert.deepEqual(await shown(page), best);
    });

    await t.test("a quiz shows arrows only while its answer is open", async () => {
      await open(html(sample, "--problem", "--arrows", "8/5/1"));
      assert.deepEqual(await shown(page), bare);
      assert.doesNotMatch(await page.locator("main").innerText(), /8\/5|8 to 5/);
      await page.locator("summary").press("Enter");
      assert.deepEqual(await shown(page), second);
      await page.keyboard.press("Tab");
      await page.keyboard.press("ArrowUp");
      assert.deepEqual(await shown(page), best);
      await page.locator("summary").click();
      assert.deepEqual(await shown(page), bare);
    });

    await t.test("the board and the table are in view together", async () => {
      for (const options of [[], ["--problem"]]) {
        for (const viewport of [phone, laptop]) {
          await open(html(sample, ...options), viewport);
          if (options.length > 0) await page.locator("summary").click();
          const board = await page.locator(".stonecell-board").boundingBox();
          const table = await page.locator("[role=radiogroup]").boundingBox();
          assert.ok(table.y + table.height - board.y <= viewport.height, `${options} at ${viewport.width}`);
          assert.equal(table.x >= board.x + board.width, viewport === laptop);
          assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= viewport.width);
        }
      }
    });

    await t.test("two identical fragments do not drive each other", async () => {
      await open(`<!DOCTYPE html>${html(sample, "--fragment").repeat(2)}`);
      await clickRow(page, 0);
      assert.deepEqual([await shown(page, 0), await shown(page, 1)], [best, bare]);
      await clickRow(page, 6);
      assert.deepEqual([await shown(page, 0), await shown(page, 1)], [best, second]);
    });

    await t.test("every kind of page is valid and accessible", async () => {
      const opened = html(sample, "--problem").replace("<details", "<details open");
      for (const content of [html(sample), html(cube), opened]) await assertValid(browser, content);
    });

    if (name === "Chromium") {
      await t.test("a tap chooses a row", async () => {
        const touched = await browser.newPage({ viewport: phone, hasTouch: true, isMobile: true });
        await touched.setContent(html(sample));
        await touched.getByRole("radio", { name: "8/5*/1*" }).locator("..").tap();
        assert.deepEqual(await shown(touched), second);
      });
    }
  });
}
