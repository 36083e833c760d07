// The report page, checked against the JSON Lines report on the same puzzles.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { HOSTILE, PHONE, assertAccessible, corpus, jsonLines, open, run } from "./harness.js";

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

/**
 * Opens a row, and gives the row of details under it.
 * @param {Page} page
 * @param {string} id
 */
async function opened(page, id) {
  await page.getByRole("button", { name: id, exact: true }).click();
  return page.locator("tr.details");
}

/**
 * Runs a row's command in a shell, for its trace.
 * @param {import("playwright-core").Locator} details
 */
async function traceOf(details) {
  const command = `hashiwise() { "$HASHIWISE" "$@"; }; ${await details.locator("code").textContent()} -f json`;
  return JSON.parse(spawnSync("sh", ["-c", command], { encoding: "utf8", maxBuffer: 2 ** 28 }).stdout);
}

test("a row opens to its board, size, source and crux, and its command explains just that puzzle", async () => {
  const file = "../shared/corpus/janko.jsonl";
  const puzzles = corpus("janko").slice(0, 12);
  const picked = [file, ...puzzles.flatMap(({ id }) => ["--id", id]), "--logic", "rules"];
  const line = jsonLines(run(["report", ...picked, "-f", "jsonl"])).findIndex(({ grade }) => grade === "hard");
  const { id, grid } = puzzles[line];
  const details = await opened(await open(run(["report", ...picked, "-f", "html"])), id);
  const part = (/** @type {string} */ name) => details.locator(`[data-part=${name}]`).textContent();

  const clues = grid.join("").replaceAll(".", "");
  assert.equal((await details.locator("circle + text").allTextContents()).join(""), clues);
  assert.equal(await part("size"), `${grid[0].length} by ${grid.length}, ${clues.length} islands`);
  assert.equal(await part("source"), `${file}, line ${line + 1}`);
  assert.equal(await part("command"), `hashiwise explain ${file} --id ${id} --logic=rules`);
  /** @type {{ steps: any[], crux: number[] }} */
  const { steps, crux } = await traceOf(details);
  const hard = steps.filter((step) => crux.includes(step.id));
  const listed = await details.locator("[data-part=steps] li").allTextContents();
  assert.ok(hard.length > 0);
  assert.deepEqual(
    listed.map((text) => /\. (.*), at /.exec(text)?.[1]),
    hard.map((step) => step.name),
  );
  assert.equal(await details.locator(".crux").count(), hard.flatMap((step) => step.concludes).length);
});

test("the command of a puzzle from a stream spells it out, whatever its name and laws", async () => {
  const puzzles = [
    { id: `it's ${HOSTILE}`, grid: [`?${".".repeat(59)}a`, ".".repeat(61)], max_bridges: 4, loops: false },
    { id: "steps", stairs: [6, 1, 2, 6, 5, 3, 5, 2] },
  ];
  const markup = run(["report", "-", "-f", "html"], puzzles);
  for (const { id, ...puzzle } of puzzles) {
    const trace = await traceOf(await opened(await open(markup), id));
    assert.deepEqual(trace.puzzle, { id: "inline:1", ...puzzle });
  }
});

test("filters, the order and open rows survive a reload", async () => {
  const page = await open(html);
  await page.getByRole("searchbox").fill("janko-0");
  await page.getByRole("combobox", { name: "Grade" }).selectOption("medium");
  await page.getByRole("combobox", { name: "Rule used" }).selectOption("one-one");
  await page.getByRole("button", { name: "Score" }).click();
  const before = await names(page);
  const command = await (await opened(page, before[1] ?? "")).locator("code").textContent();
  await page.reload();
  assert.deepEqual(await names(page), before);
  assert.equal(await page.locator("tr.details code").textContent(), command);

  await page.evaluate(() => (location.hash = "rule=unheard-of&sort=nothing&open=1e9&open=x"));
  await page.getByText(`${ratings.length} of ${ratings.length}`).waitFor();
  assert.equal(await page.locator("tr.details").count(), 0);
});

test("a click on a bar of the impact lists the puzzles that need the rule", async () => {
  const weighed = (/** @type {string} */ format) => run(["report", "-", "--impact", "-f", format], records.slice(0, 20));
  const { impact } = JSON.parse(weighed("json"));
  const page = await open(weighed("html"));
  for (const bar of [page.locator("#families [data-value=isolation]"), page.locator("#impact .worth").first()]) {
    const { harder, lost } = impact[(await bar.getAttribute("data-value")) ?? ""];
    assert.equal(await bar.locator("span").textContent(), `${harder.length} harder, ${lost.length} lost`);
    await bar.click();
    await page.reload();
    assert.deepEqual(await names(page), [...new Set([...harder, ...lost])].sort());
  }
  await assertAccessible(page);
});

test("on a phone the table needs no scrolling sideways, with a large board open", async () => {
  const page = await open(html, PHONE);
  await (await opened(page, "janko-003")).getByText(/longest chain/).waitFor();
  assert.ok(await page.locator(".scroller").evaluate((table) => table.scrollWidth <= table.clientWidth));
});

test("the page is accessible", async () => {
  const page = await open(html);
  await opened(page, "janko-003");
  await assertAccessible(page);
});
