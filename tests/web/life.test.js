// Plays Life's loops and player in Chromium, and holds them to the engines.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertValid, convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const soup = (rule) => `#CXRLE Pos=-3,-2\nx = 7, y = 5, rule = ${rule}\nb2o2bo$2obob2o$bo2b2o$o2b3o$2bo3bo!\n`;
const glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const evolve = (source, generations) => stonecell(["evolve", "-", "-g", `${generations}`, "--to", "rle"], source).toString();
const normalised = (rle) => convert(rle, "rle").toString();

test("Life on a page", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  async function open(html, settings = {}) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 1000 }, ...settings });
    await page.setContent(html.toString());
    return page;
  }
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
  async function copied(page) {
    await page.locator("details").evaluate((details) => (details.open = true));
    await press(page, "Copy");
    return normalised(await page.locator("textarea").inputValue());
  }

  for (const rule of ["B3/S23", "B36/S23:T21,16", "B2-a/S12", "B2/S34H:T20,20", "B0134/S0123V:T9,9", "B017/S1"]) {
    await t.test(`100 steps under ${rule} give the engine's cells`, async () => {
      const page = await open(convert(soup(rule), "player"));
      await press(page, "Step");
      await page.getByRole("button", { name: "Step" }).evaluate((button) => {
        for (let i = 1; i < 100; i++) button.click();
      });
      assert.equal(await copied(page), evolve(soup(rule), 100));
      await press(page, "Reset");
      assert.equal(await copied(page), normalised(soup(rule)));
    });
  }

  await t.test("a rule changed by its check boxes is written so that the engine agrees", async () => {
    const page = await open(convert(soup("B2-a/S12"), "player"));
    await page.getByRole("group", { name: "Survival" }).getByLabel("4").check();
    const start = await copied(page);
    assert.match(start, /rule = B2-a\/S124/);
    await press(page, "Step");
    assert.equal(await copied(page), evolve(start, 1));
  });

  await t.test("the player takes touch, keys and text, and starts paused", async () => {
    const page = await open(convert(glider, "player"), { hasTouch: true, viewport: { width: 360, height: 700 } });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    await page.getByText("Generation 0 · Population 5").waitFor();
    await press(page, "Clear");
    await page.getByRole("application").tap();
    await page.getByRole("application").focus();
    for (const key of ["ArrowRight", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await press(page, "Step");
    await press(page, "Reset");
    assert.match(await copied(page), /\n3o!/);
    await press(page, "Reset");
    assert.equal(await copied(page), normalised(glider));
    await page.locator("textarea").fill("");
    await press(page, "Read");
    assert.match(await page.getByRole("status").innerText(), /no live cells/);

    await page.locator("textarea").fill("#Life 1.05\n#R 23/36\n#P 0 0\n.*\n**");
    await press(page, "Read");
    assert.match(await copied(page), /B36\/S23\nbo\$2o!/);
    await page.locator("textarea").fill("x = 1, y = 1\n2o?!");
    await press(page, "Read");
    assert.match(await page.getByRole("status").innerText(), /^Line 2/);
    await press(page, "Run");
    await page.getByText(/Generation [2-9] · Population 4/).waitFor();
  });

  async function paste(page, text) {
    await page.locator("details").evaluate((details) => (details.open = true));
    await page.locator("textarea").fill(text);
    await press(page, "Read");
  }
  const runs = (rle) => rle.slice(rle.indexOf("x ="));

  await t.test("a pasted pattern brings its own grid, and the grid is named", async () => {
    const gun = readFileSync(new URL("../../resources/library/gosper-glider-gun.rle", import.meta.url), "utf8");
    const page = await open(convert("sample:glider-gun", "player"));
    await page.getByText("B3/S23:T100,100").first().waitFor();
    await paste(page, gun);
    await page.getByRole("button", { name: "Step" }).evaluate((button) => {
      for (let i = 0; i < 600; i++) button.click();
    });
    await page.getByText(/^Generation 600 · Population 136 · B3\/S23$/).waitFor();

    await paste(page, soup("B3/S23:T9,8"));
    const start = await copied(page);
    for (let i = 0; i < 6; i++) await press(page, "Step");
    assert.match(start, /T9,8/);
    assert.equal(await copied(page), evolve(start, 6));
  });

  await t.test("the player reads a picture as the program does", async () => {
    const page = await open(convert(glider, "player"));
    for (const text of [".o.\n..o\nooo", " O\n  O\nOOO", "#Life 1.05\n#N\n#P 0 0\n.*\n\n..*\n***", "!c\nO\n\nO", "#R B36/S23\n#P 0 0\n**"]) {
      await paste(page, text);
      assert.equal(runs(await copied(page)), runs(normalised(text)), text);
    }
    await paste(page, "x = 3, y = 3\nbo$2bo");
    assert.match(await page.getByRole("status").innerText(), /not whole/);
  });

  await t.test("Reset loses neither a drawing nor a rule", async () => {
    const page = await open(convert(glider, "player"));
    await paste(page, "x = 3, y = 1, rule = B36/S23\n3o!");
    await page.getByRole("application").click({ position: { x: 30, y: 30 } });
    const own = await copied(page);
    for (const expected of [own, normalised(glider), own]) {
      await press(page, "Reset");
      assert.equal(await copied(page), expected);
      assert.equal(await page.getByRole("group", { name: "Birth" }).getByLabel("6").isChecked(), expected === own);
    }
  });

  await t.test("players share a page, and without a script each is a still", async () => {
    const fragments = [glider, soup("B3/S23")].map((source) => convert(source, "player", "--fragment")).join("");
    const page = await open(fragments);
    await page.getByRole("button", { name: "Step" }).last().click();
    assert.deepEqual(await page.getByText(/^Generation \d ·/).allInnerTexts().then((texts) => texts.map((text) => text[11])), ["0", "1"]);

    const area = ["--crop", "-5,-5,12,12", "--cell-size", "14"];
    const still = await open(convert(glider, "player", ...area), { javaScriptEnabled: false });
    assert.ok(worstCell(await drawing(still), convert(glider, "png", ...area), 14).share < 0.03);
  });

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
    const states = (page) => page.evaluate(() => document.getAnimations().map((one) => one.playState));
    const paused = await open(loop("html"));
    await paused.getByLabel("Pause").check();
    assert.deepEqual(await states(paused), ["paused"]);
    for (const format of ["html", "svg"]) assert.deepEqual(await states(await open(loop(format), { reducedMotion: "reduce" })), []);
  });

  await t.test("all are valid and accessible", async () => {
    for (const options of [["player"], ["html", "--animate"], ["html", "--strip", "5"]])
      await assertValid(browser, convert(glider, ...options).toString());
  });
});
