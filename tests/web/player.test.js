// Works the Life player as a reader would, in both browsers.

import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, assertValid, browserNames, convert, drawing, launchBrowser, stonecell, worstCell } from "./support.js";

const soup = (rule) => `#CXRLE Pos=-3,-2\nx = 7, y = 5, rule = ${rule}\nb2o2bo$2obob2o$bo2b2o$o2b3o$2bo3bo!\n`;
const glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const marked = "x = 3, y = 2, rule = LifeHistory\nABC$D.F!\n";
const scripted = (commands, source = glider) => `#C [[ ${commands} ]]\n${source}`;
const evolve = (source, generations) => stonecell(["evolve", "-", "-g", `${generations}`, "--to", "rle"], source).toString();
const normalised = (rle) => convert(rle, "rle").toString();
const inLongPage = (source, ...options) => `${convert(source, "player", "--fragment", ...options)}<div style="height:5000px"></div>`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const press = (page, name, times = 1) =>
  times === 1 ? button(page, name).click() : button(page, name).evaluate((one, count) => Array.from({ length: count }, () => one.click()), times);
const field = (page) => page.getByRole("application");
const notice = (page) => page.getByRole("status").innerText();
const generation = async (page) => +/\d+/.exec(await page.getByText(/^Generation \d+ ·/).first().innerText())[0];
const unfold = (page) => page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise((done) => document.defaultView.requestAnimationFrame(done));
  }, count);

async function copied(page) {
  await unfold(page);
  await button(page, "Copy").evaluate((one) => one.click());
  return normalised(await page.locator("textarea").inputValue());
}

async function paste(page, text) {
  await unfold(page);
  await page.locator("textarea").fill(text);
  await press(page, "Read");
}

/** A place in the window, from the middle of the field. */
async function place(page, x, y) {
  const box = await field(page).boundingBox();
  return [Math.round(box.x + box.width / 2 + x), Math.round(box.y + box.height / 2 + y)];
}

/** The column and row that the player names when a place is toggled and toggled back. */
async function cellAt(page, x = 0, y = 0) {
  await page.mouse.click(...(await place(page, x, y)), { clickCount: 2 });
  return (await notice(page)).match(/-?\d+/g).slice(0, 2).map(Number).reverse();
}
const cellsAcross = async (page, pixels) => (await cellAt(page, pixels))[0] - (await cellAt(page))[0];

const colorAt = (page, x = 0, y = 0) =>
  page.locator("canvas").evaluate((canvas, [across, down]) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2 + across, canvas.height / 2 + down, 1, 1);
    return [...data].slice(0, 3);
  }, [x, y]);
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function drag(page, from, to) {
  await page.mouse.move(...(await place(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await place(page, ...to)), { steps: 2 });
  await page.mouse.up();
}

async function opened(browser, html, settings = {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 }, ...settings });
  page.setDefaultTimeout(20000);
  await page.setContent(html.toString());
  return page;
}

for (const name of browserNames) {
  test(`The player in ${name}`, async (t) => {
    const browser = await launchBrowser(name);
    t.after(() => browser.close());
    const page = await opened(browser, "");
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    t.afterEach(() => assert.deepEqual(errors.splice(0), []));
    async function show(html) {
      await page.goto("about:blank");
      await page.setContent(html.toString());
    }
    const play = (source, ...options) => show(convert(source, "player", ...options));

    await t.test("Step, Back and Reset give the engine's cells", async () => {
      for (const rule of ["B36/S23:T21,16", "B2-a/S12", "B2/S34H:K20*,20", "B017/S1", "LifeHistory:S12", "345/2/4:C9,9", "WireWorld"]) {
        await play(soup(rule));
        await press(page, "Step", 100);
        assert.equal(await copied(page), evolve(soup(rule), 100), rule);
        await press(page, "Back", 3);
        assert.equal(await copied(page), evolve(soup(rule), 97), rule);
        await press(page, "Reset");
        assert.equal(await copied(page), normalised(soup(rule)), rule);
      }
    });

    await t.test("a rule changed by its boxes is written so that the engine agrees", async () => {
      await play(soup("B2-a/S12"));
      await unfold(page);
      await page.getByRole("group", { name: "Survival" }).getByLabel("4").check();
      const start = await copied(page);
      assert.match(start, /rule = B2-a\/S124/);
      await press(page, "Step");
      assert.equal(await copied(page), evolve(start, 1));
    });

    await t.test("a pasted pattern brings its rule and grid, and a bad one changes nothing", async () => {
      await play("sample:glider-gun");
      await paste(page, glider);
      await page.getByText(/^Generation 0 · Population 5 · B3\/S23$/).waitFor();
      for (const header of ["x = 20, y = 20", "x = 3, y = 3", "x = 0, y = 0"]) {
        const onGrid = `${header}, rule = B3/S23:P20,20\nbo$2bo$3o!`;
        await paste(page, onGrid);
        assert.equal(await copied(page), normalised(onGrid));
      }
      await paste(page, marked);
      assert.deepEqual(await colorAt(page, 0, -12), [0, 0, 128]);
      for (const [text, why] of [["", /no live cells/], ["x = 1, y = 1\n2o?!", /^Line 2/], ["x = 3, y = 3\nbo$2bo", /not whole/]]) {
        await paste(page, text);
        assert.match(await notice(page), why);
      }
      assert.equal(await copied(page), normalised(marked));
    });

    await t.test("Reset loses neither a drawing nor a rule", async () => {
      await play(glider);
      await paste(page, "x = 3, y = 1, rule = B36/S23\n3o!");
      await field(page).click({ position: { x: 30, y: 30 } });
      const own = await copied(page);
      for (const expected of [own, normalised(glider), own]) {
        await press(page, "Reset");
        assert.equal(await copied(page), expected);
        assert.equal(await page.getByRole("group", { name: "Birth" }).getByLabel("6").isChecked(), expected === own);
      }
    });

    await t.test("a drag moves the view, and with Draw it draws and erases", async () => {
      await play(scripted("ZOOM 10", marked));
      const [column, row] = await cellAt(page, 0, 45);
      await drag(page, [0, 0], [100, -50]);
      assert.deepEqual(await cellAt(page, 0, 45), [column - 10, row + 5]);
      await press(page, "Clear");
      await press(page, "Draw");
      assert.equal(await notice(page), "");
      await page.getByLabel("State to draw").selectOption("State 3");
      await drag(page, [0, 5], [90, 5]);
      assert.match(await copied(page), /\n10C!/);
      await drag(page, [30, 5], [50, 5]);
      assert.match(await copied(page), /\n3C3\.4C!/);
    });

    await t.test("the wheel scrolls the page until the reader takes hold of the field", async () => {
      await show(inLongPage(glider, "--cell-size", "10"));
      await page.mouse.move(...(await place(page, 0, 0)));
      await page.mouse.wheel(0, 40);
      await page.waitForFunction(() => document.scrollingElement.scrollTop >= 39);
      await frames(page, 5);
      assert.equal(await cellsAcross(page, 200), 20);
      const before = await picture(page);
      await page.mouse.wheel(0, -100);
      await page.waitForFunction((old) => document.querySelector("canvas").toDataURL() !== old, before);
      assert.equal(await cellsAcross(page, 280), 20);
    });

    await t.test("the keys edit, move and zoom, and reach every control", async () => {
      await play(glider, "--cell-size", "10");
      await press(page, "Clear");
      await field(page).focus();
      for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
      assert.equal(await notice(page), "Row 2, column 4: alive");
      for (const key of [...Array(6).fill("Shift+ArrowRight"), "+"]) await page.keyboard.press(key);
      const reached = [];
      for (let i = 0; i < 14; i++) {
        await page.keyboard.press("Tab");
        reached.push(await page.evaluate(() => document.activeElement.title || document.activeElement.textContent));
      }
      assert.equal(reached.join(), "Run,Back,Step,Reset,Generations a second,Zoom out,Zoom in,Fit,Follow,Full screen,Draw,Clear,Rule,Copy or paste as text");
      assert.deepEqual([await cellAt(page), await cellsAcross(page, 200)], [[64, 2], 10]);
      assert.match(await copied(page), /\n3o!/);
    });

    await t.test("Fit and Follow find a spaceship, and Fit again shows a whole grid", async () => {
      await play(glider);
      await press(page, "Step", 400);
      await press(page, "Fit");
      assert.deepEqual(await cellAt(page), [102, 102]);
      await press(page, "Follow");
      await press(page, "Step", 400);
      assert.ok((await cellAt(page)).every((at) => Math.abs(at - 202) <= 5));
      await play(glider);
      await press(page, "Step", 400);
      await press(page, "Fit");
      await press(page, "Reset");
      assert.ok((await cellAt(page)).every((at) => Math.abs(at) <= 5));
      await play(soup("B3/S23:T250,250"));
      await press(page, "Zoom in");
      await press(page, "Fit", 2);
      assert.equal(await cellsAcross(page, 100), 50);
    });

    await t.test("the player fills the screen, and comes back", async () => {
      await play(glider);
      const isFull = (wanted) => page.waitForFunction((is) => document.querySelector("canvas").width > 768 === is, wanted);
      await press(page, "Full screen");
      await isFull(true);
      await press(page, "Full screen");
      await isFull(false);
    });

    await t.test("a viewer script sets the view, the run and what is drawn", async () => {
      await play(scripted("ZOOM 10 X 20 Y -7 AUTOSTART GPS 50 STEP 4 STOP 40 TRACK 1/4 1/2"));
      await page.getByText(/^Generation 40 /).waitFor();
      await button(page, "Run").waitFor();
      assert.equal(await page.getByLabel("Generations a second").inputValue(), "200");
      assert.deepEqual([await cellAt(page), await cellsAcross(page, 200)], [[32, 15], 20]);
      await play(scripted("LOOP 8"));
      await press(page, "Step", 11);
      assert.equal(await copied(page), evolve(glider, 3));
      const pictures = new Set();
      for (const commands of ["", "GRID", 'LABEL 9 9 4 "here"', "ARROW 0 0 9 9 4"]) {
        await play(scripted(`ZOOM 4 X 0 ${commands}`));
        pictures.add(await picture(page));
      }
      assert.equal(pictures.size, 4);
    });

    await t.test("players share a script, and rest while they are off screen", async () => {
      await show(convert(scripted("AUTOSTART GPS 60") + soup("B3/S23"), "player") + '<div style="height:5000px"></div>');
      await page.getByText(/^Generation [1-9]/).waitFor();
      await page.getByText(/^Generation 0 · Population 17/).waitFor();
      await page.evaluate(() => (document.scrollingElement.scrollTop = 4000));
      await frames(page, 4);
      const resting = await generation(page);
      await frames(page, 8);
      assert.equal(await generation(page), resting);
      await page.evaluate(() => (document.scrollingElement.scrollTop = 0));
      await page.waitForFunction((old) => !document.body.innerText.includes(`Generation ${old} ·`), resting);
      await show(inLongPage(glider) + inLongPage(marked));
      await button(page, "Step").last().click();
      assert.deepEqual((await page.getByText(/^Generation \d+ ·/).allInnerTexts()).map((text) => text.split(" ")[1]), ["0", "1"]);
    });

    await t.test("it has the theme's colours, and dark ones on a dark page", async () => {
      const onDark = (html) => show(`<body style="background:#000;color:#ddd">${html}`);
      const colors = async () => [await colorAt(page, 0, 24), await colorAt(page, 96, 96)];
      await show(inLongPage(glider));
      assert.deepEqual(await colors(), [[0, 100, 255], [170, 235, 245]]);
      await onDark(inLongPage(glider));
      const [cell, board] = await colors();
      assert.ok(Math.max(...board) < 64 && Math.min(...cell) > 64);
      await onDark(inLongPage(glider, "--dark-theme", "dark"));
      assert.deepEqual(await colors(), [[0x6f, 0xe0, 0xc0], [0x17, 0x1b, 0x22]]);
    });

    await t.test("axe-core finds nothing, with every control showing", async () => {
      await play(scripted('LABEL 0 4 8 "a mark"', marked));
      await unfold(page);
      await press(page, "Draw");
      await assertAccessible(page);
      assert.match(await page.locator(".stonecell-description").textContent(), /Labels: a mark/);
    });

    await t.test("it waits for a reader who asks for less motion", async (t) => {
      const own = name === "Chromium" ? browser : await launchBrowser(name, { "ui.prefersReducedMotion": 1 });
      if (own !== browser) t.after(() => own.close());
      const calm = await opened(own, convert(scripted("AUTOSTART"), "player"), own === browser ? { reducedMotion: "reduce" } : {});
      await frames(calm, 8);
      assert.equal(await generation(calm), 0);
      await press(calm, "Run");
      await calm.getByText(/^Generation [1-9]/).waitFor();
    });
  });
}

// Firefox's driver has no fingers, no print and no switch for scripts.
test("The player on a phone, on paper and without its script", async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());

  await t.test("fingers tap, pinch, move and draw, and one that goes up scrolls the page", async () => {
    const page = await opened(browser, inLongPage(glider, "--cell-size", "10"), { hasTouch: true, viewport: { width: 360, height: 700 } });
    const session = await page.context().newCDPSession(page);
    /** Each finger is x and y at the start, and then at the end. */
    async function stroke(...fingers) {
      const [left, top] = await place(page, 0, 0);
      for (let i = 0; i <= 4; i++) {
        const touchPoints = fingers.map(([x, y, toX, toY], id) => ({ id, x: left + x + ((toX - x) * i) / 4, y: top + y + ((toY - y) * i) / 4 }));
        await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
        await frames(page, 1);
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const scrolled = () => page.evaluate(() => document.scrollingElement.scrollTop);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    await field(page).tap();
    assert.equal(await notice(page), "Row 2, column 2: alive");
    await stroke([0, 0, 100, 0]);
    assert.deepEqual(await cellAt(page), [-8, 2]);
    await stroke([0, -40, 0, -80], [0, 40, 0, 80]);
    assert.equal(await cellsAcross(page, 100), 5);
    await press(page, "Clear");
    await press(page, "Draw");
    await stroke([0, 80, 0, -80]);
    assert.match(await copied(page), /x = 1, y = 9,/);
    assert.equal(await scrolled(), 0);
    await press(page, "Draw");
    await stroke([0, 80, 0, -80]);
    await page.waitForFunction(() => document.scrollingElement.scrollTop > 50);
    assert.match(await copied(page), /x = 1, y = 9,/);
  });

  await t.test("it is a still without its script, and has no controls in print", async () => {
    const area = ["--crop", "-5,-5,12,12", "--cell-size", "14"];
    for (const source of [glider, marked]) {
      const still = await opened(browser, convert(source, "player", ...area), { javaScriptEnabled: false });
      assert.ok(worstCell(await drawing(still), convert(source, "png", ...area), 14).share < (source === glider ? 0.03 : 0.15));
    }
    const page = await opened(browser, convert(glider, "player"));
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await page.locator("canvas").isVisible(), await page.locator(".stonecell-player").isVisible()], [true, false]);
  });

  await t.test("it is valid and accessible, in light and in dark", async () => {
    for (const source of ["sample:glider-gun", marked]) await assertValid(browser, convert(source, "player").toString());
  });
});
