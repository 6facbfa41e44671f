// Tries problems as a reader would, in both browsers.

import assert from "node:assert/strict";
import { assertAccessible, assertValid, clickPoint, convert, drawing, testInBrowsers, worstCell } from "./support.js";

const problem = `(;SZ[9]AB[ba]AW[aa][gg]C[Take it]
  (;B[ab];W[ee]TR[gg]C[White leaves](;B[ff]C[RIGHT Well played])(;B[cc];W[ff]C[Too late]))(;B[dd];W[ab]C[White escapes]))`;

testInBrowsers("Problems", async (t, { page, show, browser, isChromium }) => {
  const html = convert(problem, "html", "--problem").toString();
  const said = async (which = 0) => (await page.getByRole("status").nth(which).innerText()).replace(/\s+/g, " ").trim();
  const play = (x, y, board) => clickPoint(page, x, y, 9, board);

  /** Undo is a pseudo-element, to the left of Try again. */
  async function undo() {
    const { x, y, height } = await page.getByRole("button", { name: "Try again" }).boundingBox();
    await page.mouse.click(x - 30, y + height / 2);
  }

  await t.test("the record replies, captures vanish, and the end is judged", async () => {
    await show(convert(problem, "html", "--problem", "--cell-size", "27"));
    assert.equal(await said(), "");
    await play(0, 1);
    assert.equal(await said(), "Black 1 at A8, captures 1; White 2 at E5 White leaves");
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await page.addStyleTag({ content: "form { display: none !important }" });
    const expected = convert("(;SZ[9]AB[ba]AW[gg];B[ab];W[ee]TR[gg])", "png");
    const worst = worstCell(await drawing(page), expected, 27);
    assert.ok(worst.share <= 0.03, JSON.stringify(worst));
  });

  await t.test("Undo and Try again go back, on a phone and in a fragment too", async () => {
    for (const [one, width] of [[html, 390], [`<!DOCTYPE html>${convert(problem, "html", "--problem", "--fragment")}`, 1280]]) {
      await show(one, width);
      await play(0, 1);
      await play(2, 2);
      assert.match(await said(), /^Wrong\. .* Too late$/);
      await undo();
      await play(8, 8);
      assert.equal(await said(), "The record does not have this move.");
      await undo();
      await play(5, 5);
      assert.equal(await said(), "Right. Black 3 at F4 Well played");
      await page.getByRole("button", { name: "Try again" }).click();
      assert.equal(await said(), "");
    }
  });

  await t.test("the keyboard alone plays a point and takes it back", async () => {
    await show(html);
    for (const key of ["Tab", "ArrowDown", "Tab", "Space"]) await page.keyboard.press(key);
    assert.match(await said(), /White leaves/);
    await assertAccessible(page);
    await page.keyboard.press("Space");
    assert.equal(await said(), "");
  });

  await t.test("the board and the verdict are in view together on a laptop", async () => {
    await show(convert(problem.replace("SZ[9]", "SZ[19]"), "html", "--problem"));
    await clickPoint(page, 3, 3, 19);
    for (const part of [page.getByRole("status"), page.locator(".stonecell-trial")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && height > 0 && y + height <= 720);
    }
  });

  await t.test("every free point looks alike, and the answer is folded", async () => {
    await show(html);
    const looks = await page.locator(".t0 input").evaluateAll((all) => all.map((one) => one.outerHTML.replace(/\w\d/, "")));
    assert.deepEqual([looks.length, new Set(looks).size], [78, 1]);
    assert.doesNotMatch(await page.locator("body").innerText(), /Well played|escapes/);
    await page.getByText("Show answer").click();
    assert.match(await page.locator("body").innerText(), /Well played/);
  });

  await t.test("the problems of a sheet are tried apart, and it fits a phone and is accessible", async () => {
    const sheet = convert(problem + problem, "html", "--problem").toString();
    await show(sheet, 320, 640);
    await play(3, 3);
    assert.deepEqual([(await said(0)).slice(0, 6), await said(1)], ["Wrong.", ""]);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320));
    await assertAccessible(page);
    if (!isChromium) return; // Firefox's driver cannot emulate print or a colour scheme.
    await assertValid(browser, sheet);
    await show(sheet);
    await page.emulateMedia({ media: "print" });
    const tops = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
    assert.ok(Math.max(...(await tops(".stonecell-trial"))) < Math.min(...(await tops("details figure"))));
    assert.ok(await page.locator("details figure").last().isVisible());
  });
});
