// What the tutor says and draws.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { jsonLines, run } from "../command.js";
import { chosenHost } from "./hosts.js";
import { PHONE, Player, linkTo } from "./player.js";

const RING = "2.2/.../2.2";
/** It takes a what-if. */
const MASTER = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3";

const host = await chosenHost();
after(host.stop);

test("hints, in three stages each, solve a puzzle, and on a phone each key is in view", async () => {
  const player = await Player.open(host.url + linkTo(MASTER), PHONE);
  await player.press("Hint");
  assert.match(await player.said(), /r\d+c\d+/);
  assert.ok((await player.count(".board .cited")) > 0);
  await player.press("Which technique?");
  assert.equal(await player.count(".board .bridge"), 0);
  await player.press("Show the move");
  assert.ok((await player.count(".board .bridge.new")) > 0);
  await player.press("Play it");
  for (let hints = 0; hints < 30 && (await player.count(".solved")) === 0; hints++) {
    await player.keys("h", "h", "h");
    const isCut = () => [...document.querySelectorAll(".legend")].some((key) => key.scrollHeight > key.clientHeight || key.scrollWidth > key.clientWidth);
    assert.equal(await player.evaluate(isCut), false);
    await player.keys("h");
  }
  assert.match(await player.said(), /Solved/);
  const [{ bridges }] = jsonLines(run(["solve", MASTER, "--format", "json"]));
  assert.deepEqual((await player.shared()).record.played, bridges);
});

test("a check names each mistake with its reason, and takes it off", async () => {
  const player = await Player.open(host.url + linkTo(RING));
  await player.play("r1c1-r1c3");
  await player.press("Check");
  assert.match(await player.said(), /No mistake/);
  await player.play("r1c1-r1c3");
  await player.play("r3c1-r3c3", "right");
  await player.press("Check");
  assert.match(await player.text(".mistake"), /r1c1-r1c3/);
  assert.match(await player.text(".mistake + .mistake"), /mark on r3c1-r3c3/);
  assert.equal(await player.count(".board .bridge.wrong"), 1);
  await player.assertAccessible();
  await player.press("Take them off");
  const { played, marks } = (await player.shared()).record;
  assert.deepEqual([played, marks], [[[0, 0, 2, 0, 1]], []]);
});

test("every deduction is listed, the list follows the game, and it warns of a mistake first", async () => {
  const player = await Player.open(host.url + linkTo(MASTER));
  const listed = async () => {
    const texts = await player.evaluate(() => [...document.querySelectorAll(".deduction p")].map((text) => text.textContent));
    const [{ available }] = jsonLines(run(["deductions", "--format", "json"], [(await player.shared()).record]));
    assert.deepEqual(texts, available.map((/** @type {{ text: string }} */ step) => step.text));
    return texts;
  };
  await player.press("Deductions");
  const before = await listed();
  await player.click(".deduction");
  assert.ok((await player.count(".board .fresh")) > 0);
  await player.assertAccessible();
  await player.press("Play it");
  assert.notDeepEqual(await listed(), before);
  assert.doesNotMatch(await player.said(), /mistake/);
  await player.play("r1c1-r1c3");
  await player.play("r1c1-r5c1");
  assert.match(await player.said(), /^This position has a mistake/);
});

test("an explanation plays the rest, and the player can go on from any step", async () => {
  const player = await Player.open(host.url + linkTo(MASTER));
  await player.press("Explain");
  await player.click(".supposing .chain li");
  assert.ok((await player.count(".board .supposed")) > 0);
  await player.assertAccessible();
  await player.click(".walk > .step:last-child > p");
  await player.press("Go on from here");
  assert.match(await player.said(), /Solved/);
  await player.keys("u");
  assert.equal(await player.count(".board .bridge"), 0);
});

test("Why? marks its channel until it is closed", async () => {
  const player = await Player.open(host.url + linkTo(MASTER));
  await player.press("Why?");
  await player.play("r1c1-r1c3");
  assert.equal(await player.count(".board .asked-about"), 1);
  await player.press("Close");
  assert.equal(await player.count(".board .asked-about"), 0);
});

test("an ambiguous puzzle shows two solutions, and all its repairs on request", async () => {
  const player = await Player.open(host.url + linkTo("2.3.2/...../3...3/...../2.3.2"));
  await player.sees("Show 8 more");
  await player.press("Show 8 more");
  assert.equal(await player.count(".repairs button"), 16);
  await player.press("Show two solutions");
  assert.ok((await player.count(".board .bridge.first")) > 0 && (await player.count(".board .bridge.second")) > 0);
});
