// On a phone, a scroll or a pinch never changes the board, and a drag meant as a bridge lands.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { corpus } from "../command.js";
import { chosenHost } from "./hosts.js";
import { PHONE, Player, SEED, SHARE, linkTo, randomFrom } from "./player.js";

/** @typedef {import("./browsers.js").Point} Point */
/** @typedef {import("./browsers.js").Touch} Touch */

const RING = "2.2/.../2.2";
const LARGE = corpus("janko").find(({ id }) => id === "janko-899").grid.join("/");
const GESTURES = 200 * SHARE;

const host = await chosenHost();
after(host.stop);

/**
 * Fingers that land one after the other, move in straight lines, and rest for a while before they lift.
 * @param {[from: Point, to: Point][]} lines
 * @returns {Touch[]}
 */
function gesture(lines, { hold = 0, duration = 200, rest = 0 } = {}) {
  const at = (/** @type {number} */ share) =>
    lines.map(([from, to]) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  const landings = lines.map((_, finger) => ({ time: finger * 10, fingers: at(0).slice(0, finger + 1) }));
  // A moving finger is reported many times a second, so no gap at either end may be as long as a pause.
  const edge = Math.min(64, duration / 3);
  const moves = [edge, duration - edge, duration].map((time) => ({ time: 10 + hold + time, fingers: at(time / duration) }));
  return [...landings, ...moves, { time: 12 + hold + duration + rest, fingers: [] }];
}

/**
 * Where the board lies on the screen.
 * @param {Player} player
 * @param {Point | null} shares how far to scroll it first, from 0 to 1
 */
const viewOf = (player, shares = null) =>
  player.evaluate((to) => {
    const view = /** @type {HTMLElement} */ (document.querySelector(".viewport"));
    if (to) view.scrollTo(to.x * (view.scrollWidth - view.clientWidth), to.y * (view.scrollHeight - view.clientHeight));
    const { x, y, width } = document.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
    return { x, y, width };
  }, shares);

/**
 * Runs in the page: scrolls two islands to the middle of the view, and tells where they then are.
 * @param {string[]} names
 */
function scrollToIslands(names) {
  const centre = (/** @type {string} */ selector) => {
    const { x, y, width, height } = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const view = centre(".viewport");
  const islands = () => names.map((name) => centre(`.board [data-name=${name}]`));
  const [a = view, b = view] = islands();
  document.querySelector(".viewport")?.scrollBy((a.x + b.x) / 2 - view.x, (a.y + b.y) / 2 - view.y);
  return islands();
}

test("a small board is played by drags and taps", async () => {
  const player = await Player.open(host.url + linkTo(RING), PHONE);
  const tap = async (/** @type {string} */ place) => player.tap(await player.at(place));
  await player.touch(gesture([[await player.at("r1c1"), await player.at("r1c1-r3c1")]]));
  await tap("r1c1-r1c3");
  await tap("r3c3");
  await tap("r1c3");
  await player.press("Mark");
  await tap("r1c1-r1c3");
  await tap("r1c1");
  const { played, marks } = (await player.shared()).record;
  assert.deepEqual([played.length, marks, await player.count(".board .ticked")], [3, [[0, 0, 2, 0, 1]], 1]);
  await player.press("Bridge");
  await player.touch(gesture([[await player.at("r3c3"), await player.at("r3c1")]]));
  await player.sees("Solved");
  assert.equal(await player.count(".board .limit"), 0);
});

test(`none of ${GESTURES} swipes and pinches changes a large board`, async () => {
  const player = await Player.open(host.url + linkTo(LARGE), PHONE);
  const random = randomFrom(SEED);
  const view = await player.box(".viewport");
  assert.ok(view.height > 0.72 * PHONE.height, `the board gets ${view.height} pixels`);
  const inView = (/** @type {Point} */ { x, y }) => x > view.x && y > view.y && x < view.x + view.width - 12 && y < view.y + view.height - 12;
  /** @type {(from: Point, angle: number, length: number) => Point} */
  const away = ({ x, y }, angle, length) => ({ x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length });
  let moved = 0;
  for (let count = 0; count < GESTURES; ) {
    const from = { x: view.x + random.next() * view.width, y: view.y + random.next() * view.height };
    // Most swipes run nearly along the rows or the columns, as bridges do.
    const angle = random.pick([0, 1, 2, 3]) * (Math.PI / 2) + random.between(-1, 1) * random.pick([0.1, 0.1, 0.8]);
    /** @type {[Point, Point][]} */
    const lines = [[from, away(from, angle, random.between(30, 250))]];
    if (count % 4 === 3) {
      const spread = random.between(80, 200);
      const shift = (count % 8 === 3 ? 1 : -1) * spread * 0.2;
      lines[0] = [from, away(from, angle, -shift)];
      lines.push([away(from, angle, spread), away(from, angle, spread + (shift > 0 ? shift : shift * 0.43))]);
    }
    if (!lines.flat().every(inView)) continue;
    // Where a glide stops depends on the clock, so each gesture starts from a place of its own.
    const before = await viewOf(player, { x: random.next(), y: random.next() });
    const isFlick = random.next() < 0.6;
    const timing = isFlick ? { duration: random.between(60, 110) } : { duration: random.between(200, 600), rest: 100 };
    await player.touch(gesture(lines, timing));
    // A finger on the corner of the labels stops the glide.
    if (isFlick) await player.touch([{ time: 0, fingers: [{ x: view.x + 5, y: view.y + 5 }] }, { time: 50, fingers: [] }]);
    moved += Number(JSON.stringify(await viewOf(player)) !== JSON.stringify(before));
    count++;
    assert.equal(await player.count(".board .bridge"), 0, `gesture ${count}: ${JSON.stringify({ lines, timing })}`);
  }
  assert.equal(await player.count("[data-do=undo][aria-disabled=true]"), 1);
  // The others push against an edge of the board.
  assert.ok(moved > 0.8 * GESTURES, `${moved} moved the view`);
});

test(`all of ${GESTURES} drags meant as bridges land on a large board`, async () => {
  const player = await Player.open(host.url + linkTo(LARGE), PHONE);
  const random = randomFrom(SEED);
  // Only channels across are played, as they never cross each other.
  const channels = LARGE.split("/").flatMap((/** @type {string} */ row, /** @type {number} */ y) => {
    const names = [...row].flatMap((symbol, x) => (symbol === "." ? [] : `r${y + 1}c${x + 1}`));
    return names.slice(1).map((name, index) => [names[index], name]);
  });
  const view = await player.box(".viewport");
  let before = "";
  for (let count = 0; count < GESTURES; ) {
    /** @type {string[]} */
    const ends = random.pick(channels);
    const [from = "", to = ""] = random.next() < 0.5 ? ends : ends.toReversed();
    const [start = view, end = view] = await player.evaluate(scrollToIslands, [from, to]);
    if (Math.abs(start.x - end.x) > view.width - 100) continue;
    // A careful drag misses the centres by more than a quick one. One after a hold need not arrive.
    const { miss, share, ...timing } = random.pick([
      { miss: 10, share: 1, hold: 100, duration: random.between(200, 600), rest: 80 },
      { miss: 6, share: 1, hold: 100, duration: random.between(60, 150) },
      { miss: 2.5, share: 1, duration: random.between(150, 300), rest: 80 },
      { miss: 1, share: 1, duration: random.between(60, 150) },
      { miss: 10, share: 1, duration: random.between(150, 300), rest: 450 },
      { miss: 10, share: 0.8, hold: 450 },
    ]);
    const near = (/** @type {Point} */ { x, y }) => ({ x: x + random.between(-miss, miss), y: y + random.between(-miss, miss) });
    await player.touch(gesture([[near(start), near({ x: start.x + (end.x - start.x) * share, y: end.y })]], timing));
    const now = await player.spoken();
    assert.ok(now !== before && now.startsWith(`${ends.join("-")}: `), `drag ${count} on ${ends}: ${JSON.stringify(timing)}`);
    before = now;
    count++;
  }
});

test("taps on the labels and on the whole board play nothing, and the view keeps its place", async () => {
  const player = await Player.open(host.url + linkTo(LARGE), PHONE);
  const view = await player.box(".viewport");
  await player.tab.drag([{ x: view.x + 8, y: view.y + 300 }, { x: view.x + 8, y: view.y + 100 }], "left");
  await player.tab.drag([{ x: view.x + 300, y: view.y + 8 }, { x: view.x + 100, y: view.y + 8 }], "left");
  const place = await viewOf(player);
  assert.deepEqual([Math.round(view.x - place.x), Math.round(view.y - place.y)], [200, 200]);
  for (let along = 30; along < 330; along += 25) {
    await player.tap({ x: view.x + along, y: view.y + 12 });
    await player.tap({ x: view.x + 12, y: view.y + along });
  }
  await player.keys("h", "h", "h");
  assert.notDeepEqual(await viewOf(player), place);
  await player.press("Close");
  assert.deepEqual(await viewOf(player), place);

  await player.press("Whole board");
  const whole = await viewOf(player);
  assert.ok(whole.width <= view.width);
  await player.tap({ x: whole.x + whole.width / 2, y: whole.y + whole.width / 2 });
  assert.equal((await viewOf(player)).width, place.width);
  assert.equal(await player.count(".board .bridge"), 0);
  await player.keys("+");
  assert.ok((await viewOf(player)).width > place.width);
});
