// Plays Life's loops, and holds them to the engines.

import assert from "node:assert/strict";
import test from "node:test";
import { assertValid, browserNames, convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const soup = (rule) => `#CXRLE Pos=-3,-2\nx = 7, y = 5, rule = ${rule}\nb2o2bo$2obob2o$bo2b2o$o2b3o$2bo3bo!\n`;
const glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const evolve = (source, generations) => stonecell(["evolve", "-", "-g", `${generations}`, "--to", "rle"], source).toString();

test("Life on a page", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  async function open(html, settings = {}) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 1000 }, ...settings });
    await page.setContent(html.toString());
    return page;
  }

  await t.test("each frame of a loop is that generation, and it can stand still", async () => {
    const area = ["--crop", "-5,-5,12,12"];
    const loop = (format) => convert(soup("B3/S23"), format, "--frames", "5", "--delay", "100", ...area);
    const seek = (page, time) =>
      page.evaluate((to) => document.getAnimations().forEach((one) => Object.assign(one, { playbackRate: 0, currentTime: to })), time);
    const [html, svg] = [await open(loop("html")), await open(`<body style="margin:0">${loop("svg")}`)];
    for (const frame of [0, 1, 4]) {
      const expected = convert(evolve(soup("B3/S23"), frame), "png", ...area);
      for (const page of [html, svg]) await seek(page, 100 * frame + 50);
      assert.ok(worstCell(await drawing(html), expected, 14).share < 0.03, `HTML frame ${frame}`);
      assert.ok(worstCell(await svg.locator("svg").screenshot(), expected, 14).share < 0.03, `SVG frame ${frame}`);
    }
  });

  await t.test("a loop has Pause; under reduced motion it starts still, and has Play", async (t) => {
    const states = (page) => page.evaluate(() => document.getAnimations().map((one) => one.playState));
    const loop = (format) => convert(glider, format, "--animate").toString();
    for (const name of browserNames) {
      for (const [isReduced, control, before, after] of [[0, "Pause", "running", "paused"], [1, "Play", "paused", "running"]]) {
        const own = name === "Chromium" ? browser : await launchBrowser(name, { "ui.prefersReducedMotion": isReduced });
        if (own !== browser) t.after(() => own.close());
        const page = await own.newPage(isReduced && own === browser ? { reducedMotion: "reduce" } : {});
        await page.setContent(loop("svg"));
        assert.deepEqual(await states(page), [before]);
        await page.setContent(loop("html"));
        assert.deepEqual(await states(page), [before]);
        await page.getByRole("checkbox", { name: control, exact: true }).check();
        assert.deepEqual(await states(page), [after]);
      }
    }
  });

  await t.test("all are valid and accessible", async () => {
    for (const options of [["html", "--animate"], ["html", "--strip", "5"]])
      await assertValid(browser, convert(glider, ...options).toString());
  });
});
