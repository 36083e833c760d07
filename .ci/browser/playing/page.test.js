// Moves, dialogs and settings of the playing page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { jsonLines, run } from "../command.js";
import { chosenHost, served } from "./hosts.js";
import { Player, linkTo } from "./player.js";

const RING = "2.2/.../2.2";
const CROSS = "2.3.2/...../3...3/...../2.3.2";

const host = await chosenHost();
after(host.stop);

/** @param {string} grid */
const start = (grid) => Player.open(host.url + linkTo(grid));

/**
 * @param {number} width
 * @param {number} height
 */
async function startTyping(width, height) {
  const player = await start(RING);
  await player.keys("n");
  await player.press("Type clues");
  await player.fill("[name=type] [name=width]", String(width));
  await player.fill("[name=type] [name=height]", String(height));
  await player.click(".clues input", "r1c1");
  return player;
}

/** @param {Player} player */
const typed = (player) =>
  player.evaluate(() => {
    const rows = [...document.querySelectorAll(".clues tr")].slice(1);
    return rows.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value || ".").join("")).join("/");
  });

test("it is played by keyboard alone, under Caps Lock too, and says what happens", async () => {
  const player = await Player.open(host.url);
  await player.keys("N", "ArrowRight", "Tab");
  await player.type(RING);
  await player.keys("Tab", "Tab", "Tab", "Enter");
  assert.equal(await player.count(".viewport:focus"), 1);
  await player.keys("ArrowLeft");
  assert.match(await player.spoken(), /^2 at r1c1, has no bridges\. Right, 2 at r1c3, no bridges\. Down/);
  await player.keys("Shift+ArrowRight");
  assert.equal(await player.spoken(), "r1c1-r1c3: 1 bridge.");
  await player.keys("X", "ArrowRight");
  assert.equal(await player.spoken(), "r1c1-r1c3: 1 bridge, marked at most 1.");
  await player.keys("U", "R", "T");
  assert.deepEqual([await player.count(".board .limit"), await player.count(".board .ticked")], [1, 1]);
  await player.keys("w", "ArrowDown");
  assert.match(await player.spoken(), /r1c1-r3c1/);
  await player.keys("Escape", "Enter", "ArrowDown", "ArrowRight", "ArrowDown", "Shift+ArrowUp", "Shift+ArrowLeft");
  assert.match(await player.spoken(), /^Solved/);
});

test("a bridge is not laid across another", async () => {
  const player = await start(CROSS);
  await player.tab.drag([await player.at("r1c3"), await player.at("r1c3-r5c3")], "left");
  await player.play("r3c1");
  await player.play("r3c5");
  assert.match(await player.spoken(), /r1c3-r5c3 is in the way/);
  assert.deepEqual((await player.shared()).record.played, [[2, 0, 2, 4, 1]]);
});

test("a trial is drawn apart, outlives a reload, and is kept or dropped", async () => {
  const player = await start(CROSS);
  const drawn = async () => [await player.count(".board .bridge.settled"), await player.count(".board .trial:not(.trail)")];
  await player.play("r1c1-r1c3");
  await player.click(".toolbar [data-do=trial]");
  await player.play("r1c1-r1c3");
  await player.play("r1c1-r3c1", "right");
  await player.play("r1c1", "right");
  await player.reload();
  assert.deepEqual(await drawn(), [1, 3]);
  await player.assertAccessible();
  await player.press("Drop");
  assert.deepEqual([...(await drawn()), await player.count(".board :is(.ticked, .cross)")], [1, 0, 0]);
  await player.keys("u");
  await player.press("Keep");
  assert.deepEqual([...(await drawn()), await player.count(".board :is(.ticked, .cross)")], [2, 0, 2]);
});

test("the colouring of errors can be switched off, and stays off", async () => {
  const player = await start(RING);
  for (const channel of ["r1c1-r1c3", "r1c1-r1c3", "r1c1-r3c1"]) await player.play(channel);
  assert.equal(await player.count(".board .failing"), 1);
  await player.press("Menu and settings");
  await player.assertAccessible();
  await player.press("Colour my errors");
  await player.reload();
  assert.equal(await player.count(".board .failing"), 0);
  await player.play("r1c1-r3c1");
  await player.play("r1c1-r3c1");
  await player.play("r3c1-r3c3");
  await player.play("r3c1-r3c3");
  assert.deepEqual([await player.count(".board .finished"), await player.count(".mistake")], [4, 0]);
});

test("each language fits a narrow phone, sets `lang`, and reaches the tutor", async () => {
  const player = await Player.open(host.url + linkTo(RING), { width: 320, height: 640 });
  const languages = await player.evaluate(() =>
    [...document.querySelectorAll("[name=language] option")].map((option) => option.getAttribute("value") ?? ""),
  );
  assert.ok(languages.includes("en"));
  const said = new Set();
  for (const language of languages) {
    await player.fill("[name=language]", language);
    await player.reload();
    assert.equal(await player.evaluate(() => document.documentElement.lang), language);
    await player.keys("g", "h", "h", "h");
    assert.deepEqual(await player.overflowing(), [], language);
    said.add(await player.text(".step p")).add(await player.text("[data-do=check]"));
  }
  assert.equal(said.size, 2 * languages.length);
});

test("with no choice made, the page is in the first of the browser's languages that it has", async () => {
  const player = await start(RING);
  const last = await player.evaluate(() => document.querySelector("[name=language] :last-child")?.getAttribute("value"));
  await player.evaluate((code) => void Object.defineProperty(navigator, "languages", { value: ["xx", `${code}-XX`, "en"] }), last);
  await player.fill("[name=language]", "");
  assert.equal(await player.evaluate(() => document.documentElement.lang), last);
});

test("clues are typed row by row, whether Enter follows a full row or a short one", async () => {
  const player = await startTyping(3, 4);
  await player.type("4 4\n\n2x\n403\n");
  assert.equal(await typed(player), "4.4/.../2../4.3");
  assert.equal(await player.count(".clues input:focus"), 1);
  await player.assertAccessible();
});

test("pasted clues fill the grid however they are set apart, and a stray symbol changes nothing", async () => {
  const player = await startTyping(3, 1);
  const paste = (/** @type {string} */ text) =>
    player.evaluate((pasted) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
    }, text);
  for (const text of ["2.3\n...\n1.2", "2 3\r\n\r\n1 2\r\n", "2\t\t3\n\t\t\n1\t\t2\n", "2 . 3\n. . .\n1 . 2", "２０３/000/102"]) {
    await player.press("Clear");
    await paste(text);
    assert.equal(await typed(player), "2.3/.../1.2", text);
  }
  await player.press("Clear");
  await paste("4.4");
  await player.type("\n1");
  await paste("2!");
  assert.equal(await typed(player), "4.4/1../...");
  assert.match(await player.text(".problem"), /“!” is neither/);
});

test("a dialog closes by a click beside it, and not by its scroll bar", async () => {
  const player = await startTyping(30, 30);
  const { x, y, width } = await player.box("#new");
  await player.tab.drag([{ x: x + width - 6, y: y + 100 }, { x: x + width - 6, y: y + 200 }], "left");
  assert.equal(await player.count("#new[open]"), 1);
  await player.tab.drag([{ x: x - 20, y: y + 100 }], "left");
  assert.equal(await player.count("#new[open]"), 0);
});

test("it generates by size, grade and technique, and says what it cannot read", async () => {
  const player = await start(RING);
  await player.paste(await player.evaluate(() => document.querySelector("textarea")?.placeholder ?? ""));
  await player.sees("islands · easy");
  await player.paste("2.2\n.!.\n2.2");
  assert.match(await player.text(".problem"), /line 2, column 2/);
  await player.click("[name=tab][value=generate]");
  await player.fill("[name=generate] [name=width]", "11");
  await player.press("hard");
  await player.assertAccessible();
  await player.click("[name=generate] .main");
  await player.until(() => /11 by 9, \d+ islands · hard/.test(document.body.innerText));
  await player.keys("n");
  await player.fill("[name=needs]", "two-two");
  await player.click("[name=generate] .main");
  const [{ rules }] = jsonLines(run(["report", "--format", "jsonl"], [(await player.shared()).record]));
  assert.ok(rules["two-two"] > 0);
});

test("the command's puzzles are offered in turn, each with its position", async (context) => {
  const own = await served(JSON.stringify({ grid: ["2.1", "...", "1.."], played: [[0, 0, 2, 0, 1]] }), RING);
  context.after(own.stop);
  const player = await Player.open(own.url);
  await player.play("r1c1-r3c1");
  await player.press("Next puzzle");
  await player.sees("4 islands");
  assert.equal(await player.text(".picker :checked"), "2/2 inline-2:1");
});
