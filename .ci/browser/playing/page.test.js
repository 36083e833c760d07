// The playing page, served and static alike.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { HOSTILE, PHONE, assertAccessible, jsonLines, run, visit } from "../harness.js";
import { hosted, served } from "./hosts.js";

/** @typedef {import("playwright-core").Page} Page */

const RING = "2.2/.../2.2";
const CROSS = "2.3.2/...../3...3/...../2.3.2";
/** It takes a what-if. */
const MASTER = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3";
const TOUCH = { ...PHONE, hasTouch: true, isMobile: true };

/** @param {Page} page */
const settled = (page) => page.waitForFunction(() => document.querySelector('.said > .prose') && !document.querySelector('[aria-busy]'));

/**
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

/** @param {Page} page */
const said = (page) => page.locator(".said").innerText();
/** @param {Page} page */
const bridges = (page) => page.locator(".board .bridge").count();

/**
 * The point midway between the named islands.
 * @param {Page} page
 * @param {string[]} names
 * @returns {Promise<[number, number]>}
 */
async function at(page, ...names) {
  let [x, y] = [0, 0];
  for (const name of names) {
    const box = await page.locator(`.board [data-name=${name}]`).boundingBox();
    assert.ok(box, name);
    [x, y] = [x + box.x + box.width / 2, y + box.y + box.height / 2];
  }
  return [x / names.length, y / names.length];
}

/**
 * @param {Page} page
 * @param {string} channel
 * @param {"left" | "right"} button
 */
async function click(page, channel, button = "left") {
  await page.mouse.click(...(await at(page, ...channel.split("-"))), { button });
  await settled(page);
}

/**
 * Moves a finger from one point to another.
 * @param {Page} page
 * @param {[number, number]} from
 * @param {[number, number]} to
 */
async function swipe(page, [x1, y1], [x2, y2]) {
  const device = await page.context().newCDPSession(page);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const touchPoints = [{ x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share }];
    await device.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

/**
 * The game as the page gives it away.
 * @param {Page} page
 */
async function shared(page) {
  await press(page, "Share");
  const [link, record] = [await page.inputValue("[name=link]"), await page.inputValue("[name=record]")];
  await keys(page, "Escape");
  return { link, record: JSON.parse(record) };
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  if (!(await page.isVisible("#new"))) await page.click("[data-do=new]");
  await page.getByLabel("Paste or open").check();
  await page.fill("textarea", text);
  await press(page, "Play");
}

for (const [name, host] of Object.entries({ served: await served(), static: await hosted() })) {
  describe(name, () => {
    after(host.stop);

    /**
     * @param {string} grid
     * @param {import("playwright-core").BrowserContextOptions} options
     */
    async function start(grid, options = {}) {
      const page = await visit(host.url, options);
      await settled(page);
      await paste(page, grid);
      return page;
    }

    test("hints, in three stages each, solve a puzzle", async () => {
      const page = await start(MASTER);
      await press(page, "Hint");
      assert.match(await said(page), /Look around r\d+c\d+/);
      assert.ok((await page.locator(".board .cited").count()) > 0);
      await press(page, "Which technique?");
      assert.match(await said(page), /Technique: /);
      assert.equal(await bridges(page), 0);
      await press(page, "Show the move");
      assert.ok((await page.locator(".board .bridge.new").count()) > 0);
      await press(page, "Play it");
      for (let hints = 0; hints < 30 && !(await page.isVisible(".solved")); hints++) {
        await keys(page, "h", "h", "h", "h");
      }
      assert.match(await said(page), /Solved/);
      const [{ bridges: answer }] = jsonLines(run(["solve", MASTER, "--format", "json"]));
      assert.deepEqual((await shared(page)).record.played, answer);
    });

    test("a check names each mistake with its reason, and takes it off", async () => {
      const page = await start(RING);
      await click(page, "r1c1-r1c3");
      await press(page, "Check");
      assert.match(await said(page), /No mistake/);
      await click(page, "r1c1-r1c3");
      await click(page, "r3c1-r3c3", "right");
      await press(page, "Check");
      assert.match(await said(page), /r1c1-r1c3 cannot hold two bridges[^]*mark on r3c1-r3c3 cannot stay/);
      assert.equal(await page.locator(".mistake .step.fails").count(), 2);
      assert.equal(await page.locator(".board .bridge.wrong").count(), 1);
      await assertAccessible(page);
      await press(page, "Take them off");
      const { played, marks } = (await shared(page)).record;
      assert.deepEqual([played, marks], [[[0, 0, 2, 0, 1]], []]);
    });

    test("a puzzle is typed onto an empty grid, and a slip in it is repaired", async () => {
      const page = await start(RING);
      await page.click("[data-do=new]");
      await page.getByLabel("Type clues").check();
      await page.fill("[name=type] [name=width]", "3");
      await page.fill("[name=type] [name=height]", "3");
      await page.getByLabel("r1c1").click();
      await page.keyboard.type("4 4\n403");
      await assertAccessible(page);
      await press(page, "Play");
      await page.getByText("This puzzle has no solution").first().waitFor();
      await page.getByRole("button", { name: "change the 3 at r3c3 to 4" }).click();
      await page.getByText("3 by 3, 4 islands · easy").waitFor();
      assert.deepEqual((await shared(page)).record.grid, ["4.4", "...", "4.4"]);
    });

    test("a game outlives a reload with its history, and its link opens elsewhere", async () => {
      const page = await start(JSON.stringify({ id: HOSTILE, grid: CROSS.split("/"), max_bridges: 3 }));
      for (const channel of ["r1c1-r1c3", "r1c1-r1c3", "r1c1-r1c3", "r1c5-r3c5"]) await click(page, channel);
      await click(page, "r5c1-r5c3", "right");
      const before = await shared(page);
      assert.deepEqual(before.record.played, [[0, 0, 2, 0, 3], [4, 0, 4, 2, 1]]);
      await page.reload();
      await settled(page);
      assert.deepEqual(await shared(page), before);
      assert.equal(await page.innerText("h1"), HOSTILE);
      await keys(page, "u", "Control+z");
      assert.equal(await bridges(page), 3);
      await keys(page, "r", "r");

      const [followed, pasted] = [await visit(host.url), await start(before.link.replace(host.url, "https://example.test/"))];
      await followed.goto(before.link);
      await followed.getByRole("heading", { name: HOSTILE }).waitFor();
      await page.goto(host.url);
      for (const other of [followed, pasted, page]) {
        await settled(other);
        assert.deepEqual(await shared(other), before);
      }
    });

    test("it is played by touch on a phone", async () => {
      const page = await start(RING, TOUCH);
      const tap = async (/** @type {string[]} */ ...names) => {
        await page.touchscreen.tap(...(await at(page, ...names)));
        await settled(page);
      };
      await swipe(page, await at(page, "r1c1"), await at(page, "r3c1"));
      await tap("r1c1", "r1c3");
      await tap("r3c3");
      await tap("r1c3");
      await page.getByLabel("Mark", { exact: true }).tap();
      await tap("r1c1", "r1c3");
      const { played, marks } = (await shared(page)).record;
      assert.deepEqual([played.length, marks], [3, [[0, 0, 2, 0, 1]]]);
      await page.getByLabel("Bridge", { exact: true }).tap();
      assert.ok(await page.isVisible(".board .limit"));
      await swipe(page, await at(page, "r3c3"), await at(page, "r3c1"));
      assert.match(await said(page), /Solved/);
      assert.ok(await page.isHidden(".board .limit"));
    });

    test("on a phone the whole key of every hint is in view", async () => {
      const page = await start(MASTER, TOUCH);
      const fits = (/** @type {Element} */ key) => key.scrollHeight <= key.clientHeight && key.scrollWidth <= key.clientWidth;
      for (let hints = 0; hints < 30 && !(await page.isVisible(".solved")); hints++) {
        await keys(page, "h", "h", "h");
        assert.ok(await page.locator(".legend").evaluate(fits), `hint ${hints + 1}`);
        await keys(page, "h");
      }
    });

    test("on a large board, a finger on water scrolls and a finger on an island builds", async () => {
      const rows = Array.from({ length: 29 }, (_, y) => (y % 4 ? ".".repeat(29) : `${"2...".repeat(7)}2`));
      const page = await start(rows.join("\n"), TOUCH);
      const scrolled = () => page.evaluate(() => document.querySelector(".viewport")?.scrollTop);
      await swipe(page, await at(page, "r9c5"), await at(page, "r5c5"));
      assert.deepEqual([await bridges(page), await scrolled()], [1, 0]);
      await swipe(page, await at(page, "r5c5", "r9c9"), await at(page, "r1c5", "r5c9"));
      assert.equal(await bridges(page), 1);
      assert.ok(Number(await scrolled()) > 0);
    });

    test("it is played by keyboard alone, and says what happens", async () => {
      const page = await visit(host.url);
      await settled(page);
      await keys(page, "n", "ArrowRight", "Tab");
      await page.keyboard.type(RING);
      await keys(page, "Tab", "Tab", "Enter");
      for (let tabs = 0; tabs < 20 && !(await page.isVisible(".viewport:focus")); tabs++) await keys(page, "Tab");
      const spoken = async () => (await page.textContent("#spoken")) ?? "";
      assert.match(await spoken(), /^2 at r1c1, has no bridges\. right, 2 at r1c3, no bridges\. down/);
      await keys(page, "Shift+ArrowRight");
      assert.equal(await spoken(), "r1c1-r1c3: 1 bridge.");
      await keys(page, "x", "ArrowRight");
      assert.equal(await spoken(), "r1c1-r1c3: 1 bridge, marked at most 1.");
      await keys(page, "w", "ArrowDown");
      assert.match(await spoken(), /r1c1-r3c1 holds one bridge/);
      await keys(page, "Escape", "Enter", "ArrowDown", "ArrowRight", "ArrowDown", "Shift+ArrowUp", "Shift+ArrowLeft");
      assert.match(await spoken(), /^Solved/);
    });

    test("a bridge is not laid across another", async () => {
      const page = await start(CROSS);
      await page.mouse.move(...(await at(page, "r1c3")));
      await page.mouse.down();
      await page.mouse.move(...(await at(page, "r1c3", "r5c3")), { steps: 3 });
      await page.mouse.up();
      await settled(page);
      await click(page, "r3c1");
      await click(page, "r3c5");
      assert.match((await page.textContent("#spoken")) ?? "", /r1c3-r5c3 is in the way/);
      assert.deepEqual((await shared(page)).record.played, [[2, 0, 2, 4, 1]]);
    });

    test("every deduction is listed, and the list follows the game", async () => {
      const page = await start(MASTER);
      const listed = async () => {
        const texts = await page.locator(".deduction p").allTextContents();
        const [{ available }] = jsonLines(run(["deductions", "--format", "json"], [await record()]));
        assert.deepEqual(texts, available.map((/** @type {{ text: string }} */ step) => step.text));
        return texts;
      };
      const record = async () => (await shared(page)).record;
      await press(page, "Deductions");
      const before = await listed();
      await page.locator(".deduction").first().click();
      await settled(page);
      assert.ok((await page.locator(".board g:not(.off) > .fresh").count()) > 0);
      await assertAccessible(page);
      await press(page, "Play it");
      assert.notDeepEqual(await listed(), before);
    });

    test("an explanation plays the rest, and the player can go on from any step", async () => {
      const page = await start(MASTER);
      await press(page, "Explain");
      await page.locator(".supposing .chain li").first().click();
      assert.ok((await page.locator(".board g:not(.off) > .supposed").count()) > 0);
      await assertAccessible(page);
      await page.locator(".walk > .step").last().click();
      await press(page, "Go on from here");
      assert.match(await said(page), /Solved/);
      await keys(page, "u");
      assert.equal(await bridges(page), 0);
    });

    test("it generates by size, grade and technique, and says what it cannot read", async () => {
      const page = await start(RING);
      await paste(page, "2.2\n.!.\n2.2");
      assert.match(await page.innerText(".problem"), /line 2, column 2/);
      await page.getByRole("radio", { name: "Generate" }).check();
      await page.fill("[name=generate] [name=width]", "11");
      await page.getByLabel("hard", { exact: true }).check();
      await assertAccessible(page);
      await press(page, "Generate");
      await page.getByText(/11 by 9, \d+ islands · hard/).waitFor();
      await page.click("[data-do=new]");
      await page.selectOption("[name=needs]", "two-two");
      await press(page, "Generate");
      const [{ rules }] = jsonLines(run(["report", "--format", "jsonl"], [(await shared(page)).record]));
      assert.ok(rules["two-two"] > 0);
    });
  });
}

test("the command's puzzles are offered in turn, each with its position", async (context) => {
  const host = await served(JSON.stringify({ grid: ["2.1", "...", "1.."], played: [[0, 0, 2, 0, 1]] }), RING);
  context.after(host.stop);
  const page = await visit(host.url);
  await settled(page);
  await click(page, "r1c1-r3c1");
  await press(page, "Next puzzle");
  await page.getByText("4 islands").waitFor();
  assert.equal(await page.inputValue(".picker"), "2/2 inline-2:1");
});
