// Reads articles, problems and replays in Chromium, with scripts turned off wherever a reader's steps are tested.

import assert from "node:assert/strict";
import test from "node:test";
import { assertValid, convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const ko = "(;SZ[9]AB[bc][cb][cd]AW[cc][db][dd][ec];B[dc]C[Takes <the> ko];W[hh]LB[ee:a];B[hg];W[cc];B[bh];W[bg];B[dc])";
const review = `(;SZ[19]PB[Kuro]PW[Shiro]GC[An introduction];B[pd]C[${"A long remark. ".repeat(60)}](;W[dd];B[pp])(;W[dp]C[Side line]))`;
const problems = "(;SZ[9]AB[ba][bb]AW[aa](;B[ab]C[Correct])(;B[cc];W[ab]C[Wrong]))(;SZ[9]AB[ee];W[cc]C[Second])";

test("pages made from records", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  async function open(html, settings = {}) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, javaScriptEnabled: false, ...settings });
    await page.setContent(html.toString());
    return page;
  }

  const currentStep = (page) => page.locator("label:has(:checked)").innerText();
  

  /** The buttons are pseudo-elements, so they are clicked where a reader sees them: -3, -1, 1 and 3 from the middle. */
  async function pressButton(page, place) {
    const { x, y, width } = await page.locator(".stonecell-steps").boundingBox();
    await page.mouse.click(x + width / 2 + 32 * place, y + 46);
  }

  /** The bare position, with the last move's number, as a picture. */
  const positionPicture = (setUp) => convert(`(;SZ[9]${setUp})`, "png");

  await t.test("a replay steps by buttons and by arrow keys, captures included", async () => {
    const page = await open(convert(ko, "html", "--replay"));
    const assertShows = async (setUp) => {
      const worst = worstCell(await drawing(page), positionPicture(setUp), 27);
      assert.ok(worst.share <= 0.03, JSON.stringify(worst));
    };
    await assertShows("AB[bc][cb][cd]AW[cc][db][dd][ec]");
    await pressButton(page, 1);
    assert.match(await currentStep(page), /Black 1 at D7, captures 1\s+Takes <the> ko/);
    await assertShows("AB[bc][cb][cd]AW[db][dd][ec];B[dc]");
    await page.keyboard.press("ArrowRight");
    await assertShows("AB[bc][cb][cd][dc]AW[db][dd][ec];W[hh]MN[2]LB[ee:a]");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await assertShows("AB[bc][cb][cd][hg]AW[db][dd][ec][hh];W[cc]MN[4]");
    await page.keyboard.press("ArrowLeft");
    await pressButton(page, -1);
    assert.match(await currentStep(page), /White 2/);
    await pressButton(page, 3);
    assert.match(await currentStep(page), /Black 7/);
    await pressButton(page, -3);
    assert.match(await currentStep(page), /Start/);
  });

  await t.test("a replay of a full game is small, and reaches its end", async () => {
    const html = convert("sample:ear-reddening", "html", "--replay");
    assert.ok(html.length <= 100_000, `${html.length} bytes`);
    const page = await open(html);
    await pressButton(page, 3);
    const stones = await page.locator(".stonecell-board span:is(.black, .white)").evaluateAll(
      (spans) => spans.filter((span) => getComputedStyle(span).opacity === "1").length,
    );
    const [last] = JSON.parse(stonecell(["info", "sample:ear-reddening", "--at", "end", "--json"])).diagrams;
    assert.equal(stones, last.black.length + last.white.length);
  });

  await t.test("each answer stays folded until it is opened", async () => {
    const page = await open(convert(problems, "html", "--problem"));
    const visible = async () => Promise.all(["Correct", "Wrong", "Second"].map((text) => page.getByText(text).isVisible()));
    assert.deepEqual(await visible(), [false, false, false]);
    await page.locator("summary").first().click();
    assert.deepEqual(await visible(), [true, true, false]);
    assert.equal(await page.locator(".stonecell-board:visible").count(), 4);
  });

  await t.test("commentary stands beside its figure on a desk, and beneath it on a phone", async () => {
    const html = convert(review, "html", "--variations");
    for (const [width, isBeside] of [[1200, true], [360, false]]) {
      const page = await open(html, { viewport: { width, height: 900 } });
      const figure = await page.locator(".stonecell-section figure").first().boundingBox();
      const words = await page.locator(".stonecell-section .stonecell-commentary").first().boundingBox();
      assert.equal(words.x >= figure.x + figure.width, isBeside);
      assert.equal(words.y >= figure.y + figure.height, !isBeside);
    }
  });

  for (const [source, option] of [[review, "--variations"], [problems, "--problem"], [ko, "--replay"]]) {
    await t.test(`${option} fits a phone, and satisfies html-validate and axe-core`, async () => {
      const html = convert(source, "html", option).toString();
      await assertValid(browser, html);
      const page = await open(html, { viewport: { width: 320, height: 640 } });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    });
  }
});
