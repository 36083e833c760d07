// With two mistakes on the board, each picture of Check shows the position that its step's argument counts on.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { jsonLines, run } from "../command.js";
import { chosenHost } from "./hosts.js";
import { Player, SEED, SHARE, linkTo, randomFrom } from "./player.js";

/** @typedef {Record<string, number>} Counts The bridges on each channel, such as "r1c1-r1c3". */
/** @typedef {{ settled: Counts, all: Counts, islands: string[], tags: string[] }} Drawn */

const PAIRS = 100 * SHARE;

const host = await chosenHost();
after(host.stop);

/** @param {number[]} cell */
const nameOf = ([x = 0, y = 0]) => `r${y + 1}c${x + 1}`;
/** @param {number[]} row */
const channelOf = (row) => `${nameOf(row)}-${nameOf(row.slice(2))}`;
/** @type {(counts: Counts, island: string) => number} */
const bridgesAt = (counts, island) =>
  Object.entries(counts).reduce((sum, [channel, count]) => sum + (channel.split("-").includes(island) ? count : 0), 0);

/**
 * Every channel of a grid.
 * @param {string[]} grid
 */
function channelsOf(grid) {
  const islands = grid.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "." ? [] : [{ x, y }])));
  return islands.flatMap(({ x, y }) => {
    const onward = [islands.find((to) => to.y === y && to.x > x), islands.find((to) => to.x === x && to.y > y)];
    return onward.flatMap((to) => (to ? [[x, y, to.x, to.y]] : []));
  });
}

/** Positions with a random part of the solution, and a wrong bridge or mark on each of two channels. */
function positions() {
  const random = randomFrom(SEED);
  const puzzles = jsonLines(run(["generate", "--size", "9x9", "--grade", "hard", "--count", "5", "--seed", "1", "--format", "jsonl"]));
  const solved = jsonLines(run(["solve", "--format", "json"], puzzles)).map(({ bridges }, index) => ({
    grid: puzzles[index].grid,
    answer: Object.fromEntries(bridges.map((/** @type {number[]} */ row) => [channelOf(row), row[4]])),
  }));
  return Array.from({ length: PAIRS }, () => {
    const { grid, answer } = random.pick(solved);
    const channels = channelsOf(grid);
    const first = random.pick(channels);
    const second = random.pick(channels.filter((channel) => channel !== first));
    const share = random.between(0, 0.8);
    /** @type {{ grid: string[], played: number[][], marks: number[][] }} */
    const record = { grid, played: [], marks: [] };
    for (const channel of channels) {
      const right = answer[channelOf(channel)] ?? 0;
      if (channel !== first && channel !== second) {
        if (right > 0 && random.next() < share) record.played.push([...channel, right]);
      } else if (right === 2 || (right === 1 && random.next() < 0.3)) {
        record.marks.push([...channel, right - 1]);
      } else {
        record.played.push([...channel, right + 1]);
      }
    }
    return record;
  });
}

/** Runs in the page: presses Next to the end, and reads the bridges of each picture off its lines. */
function walkThrough() {
  /** @type {(svg: Element) => Drawn} */
  const read = (svg) => {
    const isShown = (/** @type {Element} */ element) => !element.closest(".off");
    const centres = [...document.querySelectorAll(".board circle")].flatMap((disc) => {
      const name = disc.getAttribute("data-name");
      return name ? [{ name, x: Number(disc.getAttribute("cx")), y: Number(disc.getAttribute("cy")) }] : [];
    });
    /** @type {Drawn} */
    const drawn = { settled: {}, all: {}, islands: [], tags: [] };
    for (const line of [...svg.querySelectorAll(".bridge")].filter(isShown)) {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = (line.getAttribute("d")?.match(/[\d.]+/g) ?? []).map(Number);
      const channel = centres.filter(({ x, y }) => Math.min(Math.hypot(x - x1, y - y1), Math.hypot(x - x2, y - y2)) < 17);
      const name = channel.map((end) => end.name).join("-");
      drawn.all[name] = (drawn.all[name] ?? 0) + 1;
      if (line.matches(".settled")) drawn.settled[name] = (drawn.settled[name] ?? 0) + 1;
    }
    drawn.islands = [...svg.querySelectorAll("[data-name]")].map((disc) => disc.getAttribute("data-name") ?? "");
    drawn.tags = [...svg.querySelectorAll(".tag-text")].filter(isShown).map((tag) => tag.textContent ?? "");
    return drawn;
  };
  const next = /** @type {HTMLElement} */ (document.querySelector("[data-do=next]"));
  const stops = [];
  while (next.ariaDisabled === "false") {
    next.click();
    const current = document.querySelector("[aria-current=step]");
    const links = [...(current?.closest(".step")?.querySelectorAll(".chain .address") ?? [])];
    stops.push({
      mistake: [...document.querySelectorAll(".mistake")].findIndex((section) => section.contains(current)),
      isLink: current?.closest(".chain") !== null,
      labels: links.map((label) => label.textContent),
      board: read(/** @type {Element} */ (document.querySelector(".board"))),
      panels: [...document.querySelectorAll(".panels svg")].map(read),
    });
  }
  return stops;
}

/**
 * Holds the numbers of an argument against the bridges drawn, up to where it supposes something.
 * @param {any[]} argument
 * @param {string[]} grid
 * @param {Counts} drawn
 */
function checkNumbers(argument, grid, drawn) {
  let checked = 0;
  for (const { says, island, needs, has, sends = [], send } of argument) {
    for (const { from, to, had } of send ? [send] : sends) {
      const count = drawn[channelOf([...from, ...to])] ?? drawn[channelOf([...to, ...from])] ?? 0;
      assert.equal(count, had, says);
      checked++;
    }
    const clue = island && Number(grid[island[1]]?.[island[0]]);
    if (island) assert.equal(bridgesAt(drawn, nameOf(island)), has ?? clue - needs, `${says} at ${nameOf(island)}`);
    if (island) checked++;
    if (says === "suppose" || says === "choice") break;
  }
  return checked;
}

test(`for ${PAIRS} random pairs of mistakes, each picture of Check matches its step's argument`, async (context) => {
  const records = positions();
  const hints = jsonLines(run(["hint", "--format", "json"], records));
  const player = await Player.open(host.url + linkTo("1.1"));
  const totals = { pictures: 0, numbers: 0 };
  for (const [index, record] of records.entries()) {
    const { mistakes, remove = [] } = hints[index];
    assert.equal(mistakes.length, 2);
    await player.evaluate((text) => {
      localStorage.clear();
      /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea")).value = text;
      document.forms.namedItem("paste")?.requestSubmit();
    }, JSON.stringify(record));
    await player.settle();
    await player.keys("c");
    const stops = await player.evaluate(walkThrough);

    for (const [which, { steps }] of mistakes.entries()) {
      /** @type {Counts} The player's right bridges, and then what each step adds. */
      const position = Object.fromEntries(record.played.map((row) => [channelOf(row), row[4] ?? 0]));
      for (const row of remove) position[channelOf(row)] = (position[channelOf(row)] ?? 0) - row[4];
      const own = stops.filter(({ mistake }) => mistake === which);
      for (const { labels, board, panels } of own) {
        const numbers = [board, ...panels].flatMap(({ tags }) => tags).filter((tag) => /\d/.test(tag));
        assert.deepEqual(numbers.filter((tag) => !labels.includes(tag)), [], "a tag names no step");
      }
      const mainStops = own.filter(({ isLink }) => !isLink);
      for (const step of steps) {
        const before = Object.fromEntries(Object.entries(position).filter(([, count]) => count > 0));
        for (const { channel, min } of step.concludes) position[channelOf(channel)] = Math.max(position[channelOf(channel)] ?? 0, min);
        if ((step.role ?? "main") !== "main") continue;
        const place = `${JSON.stringify(record)}, mistake ${which + 1}: ${step.text}`;
        const { board, panels } = mainStops.shift() ?? assert.fail(`Next does not reach ${place}`);
        assert.deepEqual(board.settled, before, place);
        for (const { settled, islands } of panels) {
          for (const island of islands) assert.equal(bridgesAt(settled, island), bridgesAt(before, island), place);
        }
        for (const { channel, min } of step.concludes) assert.ok((board.all[channelOf(channel)] ?? 0) >= min, place);
        totals.numbers += checkNumbers(step.argument, record.grid, board.settled);
        totals.pictures += 1 + panels.length;
      }
      assert.equal(mainStops.length, 0);
    }
  }
  context.diagnostic(JSON.stringify(totals));
  assert.ok(totals.pictures >= 2 * PAIRS && totals.numbers >= 2 * PAIRS);
});
