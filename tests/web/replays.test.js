// Steps through replays as a reader would, in both browsers.

import assert from "node:assert/strict";
import { assertAccessible, assertValid, clickPoint, convert, drawing, stonecell, testInBrowsers, worstCell } from "./support.js";

const ko = "(;SZ[9]AB[bc][cb][cd]AW[cc][db][dd][ec];B[dc]C[Takes <the> ko];W[hh]LB[ee:a];B[hg];W[cc]C[Again];B[bh];W[bg];B[dc])";
const forked = "(;SZ[9];B[ee](;W[cc];B[gg])(;W[gc]C[Another way];B[cg]))";
const talkative = `(;SZ[19]PB[Kuro]PW[Shiro]C[Short];B[pd]C[${"A long remark. ".repeat(60)}];W[dd])`;

testInBrowsers("Replays", async (t, { page, show, browser, isChromium }) => {
  const replay = (source, ...options) => convert(source, "html", "--replay", "--cell-size", "27", ...options).toString();
  const step = () => page.locator(".stonecell-steps [type=radio]:checked").getAttribute("aria-label");
  const words = () => page.locator(".stonecell-steps").innerText();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  /** The buttons are pseudo-elements, so they are clicked where a reader sees them, at a share of the width. */
  async function press(share) {
    const { x, y, width } = await page.locator(".stonecell-steps").boundingBox();
    await page.mouse.click(x + share * width, y + 46);
  }
  const [start, back, next, end, comment, list] = [0.08, 0.24, 0.42, 0.5, 0.7, 0.92];

  const prisoners = () => page.locator(".stonecell-steps p > span").evaluateAll((counts) => counts.map((count) =>
    [...count.children].reduce((sum, one) => sum + Number(getComputedStyle(one).counterIncrement.split(" ")[1]), 0)));
  const follow = (name) => page.evaluate((hash) => (document.location.hash = hash), name);

  async function assertShows(setUp) {
    const worst = worstCell(await drawing(page), convert(`(;SZ[9]${setUp})`, "png"), 27);
    assert.ok(worst.share <= 0.03, JSON.stringify(worst));
  }

  await t.test("it steps by buttons and by arrow keys, captures included", async () => {
    await show(replay(ko));
    await assertShows("AB[bc][cb][cd]AW[cc][db][dd][ec]");
    await press(next);
    assert.equal(await step(), "Black 1 at D7, captures 1");
    assert.match(await words(), /Takes <the> ko/);
    await assertShows("AB[bc][cb][cd]AW[db][dd][ec];B[dc]");
    await keys("ArrowRight");
    await assertShows("AB[bc][cb][cd][dc]AW[db][dd][ec];W[hh]MN[2]LB[ee:a]");
    await press(comment);
    await assertShows("AB[bc][cb][cd][hg]AW[db][dd][ec][hh];W[cc]MN[4]");
    assert.deepEqual(await prisoners(), [1, 1]);
    await keys("ArrowLeft");
    await press(back);
    assert.match(await step(), /White 2/);
  });

  await t.test("it does not wrap round at either end", async () => {
    await show(replay(ko));
    await press(end);
    await keys("ArrowRight");
    await assertShows("AB[bc][cb][cd][hg][bh]AW[db][dd][ec][hh][bg];B[dc]MN[7]");
    await keys("ArrowRight", "ArrowRight");
    assert.match(await step(), /Black 7/);
    await press(start);
    await keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
    assert.equal(await step(), "Start");
  });

  await t.test("the list and a link lead to any move", async () => {
    await show(replay(ko.replace(";W[hh]", ";C[No move];W[hh]")));
    await follow("m3");
    await assertShows("AB[bc][cb][cd][dc]AW[db][dd][ec][hh];B[hg]MN[3]");
    await press(list);
    await page.getByRole("radio", { name: "White 6" }).click();
    assert.match(await step(), /White 6/);
    await assertAccessible(page);
  });

  await t.test("a fork offers its branches on the board and beside it, and there is a way back", async () => {
    await show(replay(forked, "--variations"));
    await press(next);
    await clickPoint(page, 6, 2, 9);
    assert.match(await words(), /Another way/);
    await keys("ArrowRight");
    assert.equal(await step(), "Black 3 at C3");
    await press(back);
    await press(next);
    await assertShows("AB[ee]AW[gc];B[cg]MN[3]");
    await assertAccessible(page);
    await page.getByText("Back to the game").click();
    assert.equal(await step(), "Black 1 at E5");
    await page.locator("label b", { hasText: "White 2 at G7" }).click();
    assert.equal(await step(), "White 2 at G7");
    await keys("ArrowLeft");
    await page.locator("label b", { hasText: "White 2 at G7" }).hover();
    await keys("ArrowRight");
    assert.equal(await step(), "White 2 at C7");
  });

  await t.test("the buttons go on from a link, which may name a move of a variation", async () => {
    for (const [link, button, title] of [["m1", back, "Start"], ["m2", back, "Black 1"], ["m0", next, "Black 1"], ["m2", start, "Start"],
      ["v1m2", next, "Black 3 at C3"], ["v1m2", back, "Black 1"], ["v1m3", back, "White 2 at G7"]]) {
      await show(replay(forked, "--variations"));
      await follow(link);
      await press(button);
      assert.ok((await step()).startsWith(title), `${link}: ${await step()}`);
    }
    await show(replay(forked, "--variations"));
    await follow("v1m2");
    assert.match(await words(), /Another way/);
    await assertShows("AB[ee];W[gc]MN[2]");
  });

  await t.test("each comment leads to the next, and each step back to the one before", async () => {
    const commented = [1, 2, 31, 32, 33, 70, 71, 72];
    const moves = Array.from({ length: 72 }, (_, i) => `;${"BW"[i % 2]}[${"abcdefghijklmnopqr"[i % 18]}${"adgj"[Math.floor(i / 18)]}]`);
    await show(replay(`(;SZ[19]${moves.map((move, i) => move + (commented.includes(i + 1) ? "C[Look]" : "")).join("")})`));
    const number = async () => Number((await step()).split(" ")[1]);
    for (const expected of [...commented, 72]) {
      await press(comment);
      assert.equal(await number(), expected);
    }
    await keys("ArrowRight");
    for (const expected of [71, 70, 69, 68]) {
      await press(back);
      assert.equal(await number(), expected);
    }
  });

  await t.test("the arrow keys can skip to the comments and the ends, and stop there", async () => {
    await show(replay(ko));
    await keys("Tab", "Tab", "Space", "Tab");
    const titles = [];
    for (const key of [...Array(5).fill("ArrowRight"), ...Array(6).fill("ArrowLeft")]) {
      await keys(key);
      titles.push((await step()).split(" ")[1] ?? 0);
    }
    assert.equal(titles.join(" "), "1 4 7 7 7 4 1 0 0 0 0");
  });

  await t.test("with a script, Home and End go to the ends, also from a variation", async () => {
    assert.doesNotMatch(replay(forked), /<script/);
    for (const options of [[], ["--fragment"]]) {
      await show(replay(forked, "--scripted", "--variations", ...options));
      await press(next);
      await keys("End");
      assert.match(await step(), /Black 3 at G3/);
      await keys("ArrowLeft", "ArrowLeft");
      await clickPoint(page, 6, 2, 9);
      assert.match(await words(), /Another way/);
      await keys("Home");
      assert.equal(await step(), "Start");
      await keys("ArrowRight");
      assert.equal(await step(), "Black 1 at E5");
    }
  });

  await t.test("with a script, the bar can be dragged, and the buttons cannot", async () => {
    const html = replay(ko, "--scripted");
    await show(html);
    const { x, y, width } = await page.locator(".stonecell-steps").boundingBox();
    const dragTo = async (share, down) => {
      await page.mouse.move(x + share * width, y + down, { steps: 3 });
      return (await step()).split(" ")[1] ?? "0";
    };
    await dragTo(0.1, 12);
    await page.mouse.down();
    assert.deepEqual([await dragTo(0.5, 12), await dragTo(1.1, 60), await dragTo(-0.1, 60), await dragTo(0.2, -40)], ["4", "7", "0", "2"]);
    await page.mouse.up();
    assert.equal(await dragTo(0.9, 12), "2");
    await assertShows("AB[bc][cb][cd][dc]AW[db][dd][ec];W[hh]MN[2]LB[ee:a]");
    await keys("ArrowRight");
    assert.equal(await dragTo(0.9, 12), "3");
    await page.mouse.down();
    assert.equal(await dragTo(0.93, -60), "3");
    await page.mouse.up();
    await dragTo(next, 46);
    await page.mouse.down();
    assert.equal(await dragTo(0.9, 46), "3");
    await page.mouse.up();
    await page.mouse.click(x + 0.8 * width, y + 12);
    assert.match(await step(), /White 6/);
    await assertAccessible(page);
    if (isChromium) await assertValid(browser, html);
  });

  await t.test("the board, the controls and the comment are in view together, and nothing jumps", async () => {
    for (const [width, height] of [[320, 640], [390, 700], [1280, 720]]) {
      await show(replay(talkative), width, height);
      const box = await page.locator("figure").boundingBox();
      await press(next);
      assert.match(await words(), /A long remark/);
      assert.deepEqual(await page.locator("figure").boundingBox(), box);
      assert.ok(box.height <= height && box.x + box.width <= width, JSON.stringify(box));
    }
    await assertAccessible(page);
    if (isChromium) await assertValid(browser, replay(ko));
  });

  await t.test("a full game is small, and reaches its end", async () => {
    const html = replay("sample:ear-reddening");
    const { length } = convert("sample:ear-reddening", "html", "--replay");
    assert.ok(length <= 50_000, `${length} bytes`);
    await show(html, 1280, 900);
    await page.locator(".stonecell-steps [type=radio]").last().evaluate((input) => input.click());
    const [last] = JSON.parse(stonecell(["info", "sample:ear-reddening", "--at", "end", "--json"])).diagrams;
    const stones = await page.locator(".stonecell-board i").evaluateAll((all) =>
      all.filter((one) => {
        const stone = getComputedStyle(one, "::before");
        return stone.borderRadius === "50%" && parseFloat(stone.width) > 15 && stone.opacity === "1" && getComputedStyle(one).opacity === "1";
      }).length);
    assert.equal(stones, last.black.length + last.white.length);
    assert.deepEqual(await prisoners(), [31, 29]);
  });

  await t.test("a step changes the frame of only a few stones", async () => {
    for (const options of [[], ["--fragment"]]) {
      await show(replay("sample:ear-reddening", ...options));
      const framesAt = (move) => page.evaluate((number) => {
        document.querySelector(`[id$=m${number}]`).click();
        return [...document.querySelectorAll(".stonecell-board i")].map((one) => getComputedStyle(one).getPropertyValue("--frame"));
      }, move);
      const [before, after] = [await framesAt(150), await framesAt(151)];
      const changed = before.filter((frame, i) => frame !== after[i]).length;
      assert.ok(changed > 0 && changed < before.length / 4, `${changed} of ${before.length}`);
    }
  });

  if (!isChromium) return; // Firefox does not tell.
  await t.test("a step restyles only a small part of the page", async () => {
    await show(replay("sample:ear-reddening"));
    await page.locator("#m40").evaluate((input) => (input.click(), input.focus()));
    await keys("ArrowRight");
    const nextFrame = () => page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => globalThis.setTimeout(done))));
    await nextFrame();
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await keys("ArrowRight");
    await nextFrame();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const restyled = traceEvents.reduce((sum, { name, args }) => sum + (name === "UpdateLayoutTree" ? args.elementCount : 0), 0);
    assert.ok(restyled > 0 && restyled < 300, `${restyled} elements and pseudo-elements, of some 2000`);
  });
});
