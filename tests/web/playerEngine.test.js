// Holds the player's modules to the program, with no browser.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { stepped } from "../../resources/player/engine.mjs";
import { amended, entriesOf } from "../../resources/player/rule.mjs";
import { readWorld, writeRle } from "../../resources/player/text.mjs";
import { timelineOf } from "../../resources/player/timeline.mjs";
import { foreignNames, playerFolder } from "./foreignNames.js";
import { convert, stonecell } from "./support.js";

let seed = 1;
const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
const many = (length, make) => Array.from({ length }, make);
const cell = (states) => (random(2) ? "." : "AAAABCDEF"[states > 2 ? random(states + 2) : 0]);
const soup = (rule, states, width, height) =>
  `x = 0, y = 0, rule = ${rule}\n${many(height, () => many(width, () => cell(states)).join("")).join("$")}!`;
const map = (bytes) => "MAP" + Buffer.from(many(bytes, (_, i) => random(i ? 256 : 128))).toString("base64").replace(/=/g, "");
const normalised = (text) => convert(text, "rle").toString();
const evolve = (text, generations) => stonecell(["evolve", "-", "-g", `${generations}`, "--to", "rle"], text).toString();
const after = (world, generations) => many(generations).reduce((one) => stepped(one), world);
const unwrapped = (rle) => rle.replace(/ Gen=0|\n/g, "");

const rules = [
  ...["B3/S23", "B2-a3cnr4tw5jq6i7e/S12ce3-yk4zaq5-r6n7c", "B2/S34H", "B13/S012V", "W30", map(64), map(16), map(4)].map((rule) => [rule, 2]),
  ...["B017/S1", "B0123478/S01234678", "B0134/S0123V"].map((rule) => [rule, 2]),
  ...["LifeHistory", "B2/S34HHistory", "B0123478/S01234678History", "234/34678/60"].map((rule) => [rule, 7]),
  ...["345/2/4", "34/2/4H", "2-a3/2ce/5", `${map(64)}/4`, "WireWorld"].map((rule) => [rule, 4]),
];
// Each with the size of its soup. The last two are reached only after tiles have slept.
const grids = [
  ["", 20, 20], [":T40,35", 40, 35], [":P33,64", 33, 64], [":T70+5,33", 70, 33], [":T33,70-41", 33, 70], [":T0,33", 9, 33],
  [":P0,7", 9, 7], [":K40*+1,35", 40, 35], [":K35,66*", 35, 66], [":C37,65", 37, 65], [":S65", 65, 65], [":T1,3", 1, 3],
  [":K100*,90", 8, 8], [":S70", 8, 8],
];

for (const [rule, states] of rules) {
  test(`${rule.slice(0, 40)} gives the cells of evolve on every grid`, () => {
    for (const [grid, width, height] of grids) {
      const start = normalised(soup(rule + grid, states, width, height));
      const generations = width === 8 ? 90 : 25;
      assert.equal(unwrapped(writeRle(after(readWorld(start, ""), generations))), unwrapped(evolve(start, generations)), grid);
    }
  });
}

test("it reads the RLE that the program writes", () => {
  const texts = [
    "#CXRLE Pos=-123456789012345678,98765432109876543 Gen=100000000000000000000001\n#N x = 1, rule = B1/S\n#C 3o!\nx = 1, y = 1, rule = B017/S1\nb2o2bo$2obob2o$bo2b2o$o2b3o!",
    "x = 0, y = 0, rule = /2/256\n2pAX.yO$$qB!",
    "#CXRLE Pos=999999990,-1000000000\nx = 0, y = 0, rule = B3/S23:T2000000000,2000000000\n10o$o!",
    "x = 0, y = 0\n!",
  ];
  const cells = (rle) => unwrapped(rle.replace(/^#[NC] .*/gm, ""));
  for (const text of texts.map(normalised)) assert.equal(cells(writeRle(after(readWorld(text, ""), 3))), cells(evolve(text, 3)));
});

test("it reads a picture as the program does", () => {
  const runs = (rle) => rle.slice(rle.indexOf("x ="));
  for (const text of [".o.\n..o\nooo", " O\n  O\nOOO", "#Life 1.05\n#N\n#P 0 0\n.*\n\n..*\n***", "!c\nO\n\nO", "#R B36/S23\n#P 0 0\n**"])
    assert.equal(runs(writeRle(readWorld(text, "B3/S23"))), runs(normalised(text)), text);
});

test("it refuses what it cannot run, and misreads nothing", () => {
  const refusals = {
    cannot: ["LifeSuper", "B9/S", "B2x/S", "B5/SV", "B2a/SH", "/0/3", "/2/257", "W31", "R2,C0,M1,S3..5,B3..4,NM", "B3/S23:K0,5", "B3/S23:T5+1,5+1"]
      .map((rule) => `x = 1, y = 1, rule = ${rule}\no!`)
      .concat("x = 1, y = 1, rule = WireWorld\nA!\n\n@RULE WireWorld\n@TABLE\n"),
    letter: ["x = 1, y = 1\n2o?!", "x = 1, y = 1, rule = /2/3\nC!"],
    broken: ["x = 3, y = 3\nbo$2bo"],
    empty: [""],
    outside: ["x = 1, y = 1, rule = B3/S23:T2,2\n3o!"],
    large: ["x = 1, y = 1\n999999999o!", "x = 1, y = 1\n9999999999bo!"],
  };
  for (const [message, texts] of Object.entries(refusals))
    for (const text of texts) assert.throws(() => readWorld(text, "B3/S23"), { message }, text);
});

test("a rule that is amended is named so that the program agrees", () => {
  for (const [name, states] of rules.filter(([rule]) => rule !== "WireWorld")) {
    const world = readWorld(normalised(soup(name, states, 12, 12)), "");
    const changed = entriesOf(world.rule, 16, 2);
    const other = { ...world, rule: amended(world.rule, changed, 1 - world.rule.table[changed[0]]) };
    assert.equal(normalised(writeRle(after(other, 4))), evolve(writeRle(other), 4), name);
  }
});

test("Back retraces every generation of a run", () => {
  const timeline = timelineOf(readWorld(soup("B3/S23", 2, 20, 20), ""));
  const seen = many(70, () => [writeRle(timeline.now), timeline.forward()][0]);
  for (const expected of [...seen.reverse(), seen.at(-1)]) {
    timeline.backward();
    assert.equal(writeRle(timeline.now), expected);
  }
});

test("the build keeps just the names that are not the player's own", () => {
  const kept = readFileSync(playerFolder + "kept-names.txt", "utf8").replace(/^#.*/gm, "").trim().split(/\s+/);
  assert.deepEqual(kept, foreignNames());
});

test("a page has every phrase that the script asks for", () => {
  const sources = readdirSync(playerFolder).map((name) => readFileSync(playerFolder + name, "utf8")).join("");
  const asked = [...sources.matchAll(/(?:say\(|Refusal\(|addStopping\(|\(desk, \w+, )"(\w+)"/g)].map((match) => match[1]);
  const given = /data-words="([^"]*)"/.exec(convert("sample:glider-gun", "player"))[1].split("|").filter((_, i) => i % 2 === 0);
  assert.ok(asked.length > 20);
  asked.push("stop", "birth", "survival", "alive", "dead", "broken", "empty"); // These are chosen by an expression.
  assert.deepEqual(asked.filter((key) => !given.includes(key)), []);
  assert.deepEqual(given.filter((key) => !sources.includes(`"${key}"`)), []);
});

test("a page is at most 45 KB plus its cells, and has one script for all its players", () => {
  const sparse = `x = 0, y = 0, rule = Life\n${many(590, () => `${random(450) + 1}bo${random(450) + 1}bo`).join("$")}!`;
  const everyState = many(255, (_, i) => (" pqrstuvwxy"[Math.floor(i / 24)] + String.fromCharCode(65 + (i % 24))).trim()).join("$");
  for (const text of [soup("B3/S23", 2, 512, 512), soup("LifeHistory", 7, 44, 44), sparse, `x = 0, y = 0, rule = /2/256\n${everyState}!`])
    assert.ok(convert(text, "player", "--language", "ru", "--dark-theme", "dark").length <= 45000 + normalised(text).length);
  const blinker = "x = 3, y = 1\n3o!\n";
  const post = `\`\`\`life player\n${blinker}\`\`\`\n\n> \`\`\`life player\n> x = 1, y = 1\n> o!\n> \`\`\`\n`;
  for (const page of [convert(blinker + blinker, "player"), stonecell(["embed", "-", "-o", "-"], post)].map(String)) {
    assert.deepEqual([/data-life=/g, /<script>/g].map((form) => page.match(form).length), [2, 1]);
    assert.doesNotMatch(page, /\{[{%#]/);
  }
});
