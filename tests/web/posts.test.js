// Reads the sample post as a reader would, in both browsers.

import assert from "node:assert/strict";
import { assertValid, clickPoint, convert, testInBrowsers } from "./support.js";

testInBrowsers("Posts", async (t, { page, show, browser, isChromium }) => {
  const html = convert("sample:lesson", "html").toString();
  const box = (selector) => page.locator(selector).first().boundingBox();

  await t.test("diagrams stand abreast and beside their text on a desk, and fit a phone", async () => {
    await show(html, 1200, 700);
    assert.equal((await box("#liberties")).y, (await box("#atari")).y);
    assert.ok(Math.abs((await box("#breaker")).y - (await box(".stonecell-beside > p")).y) < 20);
    await show(html, 320, 640);
    const figure = await box("#breaker");
    assert.ok((await box(".stonecell-beside > p")).y >= figure.y + figure.height);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 320));
  });

  await t.test("the problem and the player are live", async () => {
    await show(html);
    const board = await page.locator(".stonecell-board").evaluateAll((all) => all.findIndex((one) => one.closest("#eyes")));
    await clickPoint(page, 1, 0, 7, board);
    assert.match(await page.locator("#eyes").getByRole("status").innerText(), /only one eye/);
    await page.locator("#gun").getByRole("button", { name: "Step", exact: true }).click();
    await page.locator("#gun").getByText(/Generation 1\b/).first().waitFor();
  });

  if (isChromium) await t.test("it is valid and accessible", () => assertValid(browser, html, ["width"]));
});
