// The course and the review on the playing page, at the size of a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { jsonLines, run } from "../command.js";
import { chosenHost } from "./hosts.js";
import { PHONE, Player, linkTo } from "./player.js";

/** @typedef {{ lesson: string, title: string, rules: string[], drills: unknown[], puzzle: { grid: string[] } }} Lesson */

const host = await chosenHost();
after(host.stop);

/** @type {Lesson[]} */
const lessons = jsonLines(run(["course", "--format", "json"]));

/** @param {number[]} row */
const nameOf = ([x1 = 0, y1 = 0, x2 = 0, y2 = 0]) => `r${y1 + 1}c${x1 + 1}-r${y2 + 1}c${x2 + 1}`;

/**
 * @param {number[][]} rows
 * @param {number[]} channel
 */
const countAt = (rows, channel) => rows.find((row) => nameOf(row) === nameOf(channel))?.[4] ?? 0;

/**
 * @param {unknown} record
 * @returns {number[][]}
 */
const solutionOf = (record) => jsonLines(run(["solve", "-", "--format", "json"], [record]))[0].bridges;

/**
 * Drags from one island to the other, since the middle of a channel may be where another crosses it.
 * @param {Player} player
 * @param {string} channel
 * @param {"left" | "right"} button The right one marks the channel.
 */
async function dragAlong(player, channel, button = "left") {
  const [from = "", to = ""] = channel.split("-");
  await player.tab.drag([await player.at(from), await player.at(channel), await player.at(to)], button);
  await player.settle();
}

/**
 * Makes the first move that the lesson's rules find on the board, be it a bridge or a mark.
 * @param {Player} player
 * @param {Lesson} lesson
 */
async function moveRightly(player, lesson) {
  const { record } = await player.shared();
  const known = lessons.slice(0, lessons.indexOf(lesson) + 1).flatMap(({ rules }) => rules);
  const [found] = jsonLines(run(["deductions", "-", "--only", known.join(), "--format", "json"], [record]));
  const { channel, min, max } = found.available[0].concludes[0];
  const count = countAt(record.played ?? [], channel);
  if (min > count) return dragAlong(player, nameOf(channel));
  const isMarked = async () => (await player.shared()).record.marks?.join(" ").includes([...channel, max].join());
  for (let tries = 0; !(await isMarked()); tries++) {
    assert.ok(tries < 3, `${nameOf(channel)} cannot be marked to hold ${max}`);
    await dragAlong(player, nameOf(channel), "right");
  }
  await player.press("Judge my mark");
}

/**
 * Marks a channel as full that the solution gives another bridge.
 * @param {Player} player
 */
async function moveWrongly(player) {
  const { record } = await player.shared();
  const isUnmarked = (/** @type {number[]} */ row) => !(record.marks ?? []).map(nameOf).includes(nameOf(row));
  const lacking = solutionOf(record).find((row) => isUnmarked(row) && countAt([row], row) > countAt(record.played ?? [], row));
  await dragAlong(player, nameOf(lacking ?? []), "right");
  await player.press("Judge my mark");
}

/**
 * Lays the bridges that the board still lacks, or only so many of them.
 * @param {Player} player
 */
async function solve(player, most = Infinity) {
  const { record } = await player.shared();
  const taps = solutionOf(record).flatMap((row) => Array(countAt([row], row) - countAt(record.played ?? [], row)).fill(nameOf(row)));
  for (const channel of taps.slice(0, most)) await dragAlong(player, channel);
}

/** @param {Player} player */
async function openList(player) {
  await player.press("Menu and settings");
  await player.press("Learn");
}

test("a learner takes the whole course, with wrong moves, a hint and reloads", async () => {
  const player = await Player.open(host.url, PHONE);
  await openList(player);
  await player.press("Start the course");
  const repeated = [];
  for (const [index, lesson] of lessons.entries()) {
    assert.equal(await player.text("h1"), `Lesson ${index + 1}: ${lesson.title}`);
    await player.press("Show the example");
    assert.ok((await player.count(".said .step")) > 0, lesson.lesson);
    await player.press("To the drills");
    for (const number of lesson.drills.keys()) {
      if (index % 5 === 4 && number === 1) {
        const before = (await player.shared()).record;
        await moveWrongly(player);
        await player.sees("That is wrong");
        assert.ok((await player.count(".said .fails")) > 0, lesson.lesson);
        await player.press("Try again");
        assert.deepEqual((await player.shared()).record, before);
        await player.reload();
        await player.sees("Drill 2 of");
      }
      if (index === 1 && number === 0) {
        for (const button of ["Hint", "Hint", "Hint", "Play it"]) await player.press(button);
      } else {
        await moveRightly(player, lesson);
      }
      await player.sees("Right, by this lesson");
      assert.deepEqual(await player.overflowing(), []);
      await player.press("Next");
    }
    if (index === 2) {
      await solve(player, 3);
      await player.reload();
      await player.sees("The lesson's puzzle");
      assert.notDeepEqual((await player.shared()).record.played ?? [], []);
    }
    await solve(player);
    await player.sees("Review");
    await player.press("Next");
    while ((await player.text("h1")) === "Once more" && (await player.count("#course[open]")) === 0) {
      const title = await player.text(".said .heading");
      const missed = lessons.find((each) => each.title === title) ?? assert.fail(title);
      repeated.push([index, lessons.indexOf(missed)]);
      await moveRightly(player, missed);
      await player.sees("Right, by");
      await player.press("Next");
    }
  }
  // Each missed technique came round after its own lesson, and after the next.
  assert.deepEqual(repeated, [[1, 1], [2, 1], [4, 4], [5, 4], [9, 9], [10, 9], [14, 14]]);
  assert.match(await player.text("#course"), new RegExp(`finished all ${lessons.length} lessons`));
  await player.assertAccessible();
});

test("a move is told apart as right by another technique, not yet provable, or nothing new", async () => {
  const player = await Player.open(host.url, PHONE);
  const rulings = new Set();
  for (const drill of [1, 2, 3, 4]) {
    const progress = { lesson: "pairs", stage: drill, position: {}, finished: [], missed: {}, due: [] };
    const begin = async () => {
      await player.evaluate((text) => localStorage.setItem("hashiwise-course", text), JSON.stringify(progress));
      await openList(player);
      await player.press("Continue");
    };
    await begin();
    const { record } = await player.shared();
    for (const row of solutionOf(record)) {
      const isFull = countAt([row], row) === countAt(record.played ?? [], row);
      if (countAt(record.played ?? [], row) === 2 || rulings.size === 4) continue;
      await player.play(nameOf(row), isFull ? "right" : "left");
      if (isFull) await player.press("Judge my mark");
      await player.until(() => /^(Right|True)/.test(document.querySelector(".said .heading")?.textContent ?? ""));
      rulings.add(await player.text(".said .heading"));
      await begin();
    }
  }
  const expected = ["Right, by another technique", "Right, by this lesson", "True, but not yet provable", "True, but nothing new"];
  assert.deepEqual([...rulings].sort(), expected);
});

test("the review of a game has its hard steps and its hints, each with a lesson", async () => {
  const lesson = lessons.find((each) => each.lesson === "triples") ?? assert.fail();
  const player = await Player.open(host.url + linkTo(lesson.puzzle.grid.join("/")), PHONE);
  await player.press("Hint");
  await player.reload();
  await solve(player);
  await player.sees("Review");
  await player.press("Review");
  await player.sees("The hardest steps");
  assert.match(await player.said(), /The hardest steps[^]*Step \d+[^]*Lesson \d+[^]*You took one hint[^]*Hint 1[^]*Lesson \d/);
  for (const list of ["first", "last"]) {
    await player.click(`.review:${list}-of-type .game`);
    assert.ok((await player.count(".said .step")) > 0);
    await player.press("Back to the review");
  }
  const name = await player.text(".review .button");
  await player.press(name);
  assert.ok((await player.text("h1")).startsWith(`${name}:`));
  await player.assertAccessible();
});
