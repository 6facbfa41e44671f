// Reads articles as a reader would, in both browsers.

import assert from "node:assert/strict";
import { assertAccessible, assertValid, convert, testInBrowsers } from "./support.js";

const review = `(;SZ[19]PB[Kuro]PW[Shiro]GC[An introduction];B[pd]C[${"A long remark. ".repeat(120)}](;W[dd]C[The game];B[pp])(;W[dp]C[Side line]))`;

testInBrowsers("Articles", async (t, { page, show, browser, isChromium }) => {
  const html = convert(review, "html", "--variations").toString();
  const figure = () => page.locator(".stonecell-section figure").first().boundingBox();

  await t.test("commentary stands beside its figure on a desk, and beneath it on a phone", async () => {
    for (const [width, isBeside] of [[1200, true], [360, false]]) {
      await show(html, width, 700);
      const [board, words] = [await figure(), await page.locator(".stonecell-section .stonecell-commentary").first().boundingBox()];
      assert.equal(words.x >= board.x + board.width, isBeside);
      assert.equal(words.y >= board.y + board.height, !isBeside);
    }
  });

  await t.test("on a phone, the figure stays in view while its words are read", async () => {
    await show(html, 390, 700);
    await page.getByText("The game").evaluate((words) => words.scrollIntoView({ block: "end" }));
    assert.ok(await page.evaluate(() => document.scrollingElement.scrollTop > 400));
    assert.ok((await figure()).y >= -1);
  });

  await t.test("a variation and its move link to each other", async () => {
    await show(html);
    const [to, back] = [page.getByRole("link", { name: "Dia. 1" }), page.getByRole("link", { name: "Back to White 2" })];
    assert.equal(await back.getAttribute("href"), `#${await to.getAttribute("id")}`);
    assert.match(await page.locator(await to.getAttribute("href")).innerText(), /instead of White 2/);
  });

  await t.test("it fits a phone and is accessible, in another language too", async () => {
    for (const one of [html, convert(review, "html", "--variations", "--language", "ja").toString()]) {
      await show(one, 320, 640);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320));
      await assertAccessible(page);
    }
    if (isChromium) await assertValid(browser, html);
  });
});
