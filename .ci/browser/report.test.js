// The report page, checked against the JSON Lines report on the same puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTILE, assertAccessible, corpus, jsonLines, open, run } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const records = [
  ...corpus("janko").slice(0, 60),
  ...corpus("typos").slice(0, 10),
  { id: HOSTILE, grid: ["3.3", "...", "3.3"] },
  { id: `bad ${HOSTILE}`, grid: ["1<1"] },
];
// With little logic allowed, some of the puzzles need guessing.
const report = (/** @type {string} */ format) =>
  run(["report", "-", "--logic", "basic", "--format", format], records);
const [html, ratings] = [report("html"), jsonLines(report("jsonl"))];
const names = (/** @type {Page} */ page) => page.locator("tbody th").allTextContents();

/** @param {(rating: any) => unknown} wanted */
function idsOf(wanted) {
  const ids = ratings.filter(wanted).map((rating) => rating.id);
  assert.ok(ids.length > 0 && ids.length < ratings.length);
  return ids;
}

test("the table filters down to the puzzles that needed guessing", async () => {
  const page = await open(html);
  const guessed = idsOf((rating) => rating.verdict === "unique" && rating.method === "search");
  await page.getByRole("combobox", { name: "What it took" }).selectOption("search");
  assert.deepEqual(await names(page), guessed);
  await page.getByRole("button", { name: "Clear" }).click();
  await page.getByText(`${ratings.length} of ${ratings.length}`).waitFor();
  await page.getByRole("button", { name: "Needed guessing" }).click();
  assert.deepEqual(await names(page), guessed);
});

test("a click on a bar filters by its grade or rule", async () => {
  const page = await open(html);
  await page.locator("#levels [data-value=medium]").click();
  assert.deepEqual(
    await names(page),
    idsOf((rating) => rating.grade === "medium"),
  );
  const bar = page.locator("#rules [data-level='2']").last();
  const rule = (await bar.getAttribute("data-value")) ?? "";
  await bar.click();
  assert.deepEqual(
    await names(page),
    idsOf((rating) => rating.rules?.[rule]),
  );
});

test("names stay text, and can be searched for", async () => {
  const page = await open(html);
  await page.getByRole("searchbox").fill("</SCRIPT>");
  assert.deepEqual(await names(page), [HOSTILE, `bad ${HOSTILE}`]);
  assert.equal(await page.locator("b").count(), 0);
});

test("a column sorts both ways, with unreadable puzzles last", async () => {
  const page = await open(html);
  const guesses = ratings.filter((rating) => !rating.error).map((rating) => rating.guesses);
  for (const sign of [-1, 1]) {
    await page.getByRole("button", { name: "Guesses" }).click();
    const column = await page.locator("tbody td:nth-child(8)").allTextContents();
    assert.deepEqual(
      column.map(Number),
      guesses.toSorted((a, b) => sign * (a - b)),
    );
    assert.equal((await names(page)).at(-1), `bad ${HOSTILE}`);
  }
});

test("a long table shows its rows in portions, but searches them all", async () => {
  const many = Array.from({ length: 1200 }, (_, index) => ({ id: `pair ${index}`, grid: ["1.1"] }));
  const page = await open(run(["report", "-", "--format", "html"], many));
  assert.equal((await names(page)).length, 500);
  await page.getByRole("searchbox").fill("pair 1199");
  assert.deepEqual(await names(page), ["pair 1199"]);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal((await names(page)).length, 1200);
});

test("the page is accessible", async () => {
  await assertAccessible(await open(html));
});
