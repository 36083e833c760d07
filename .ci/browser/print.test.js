// The booklet on paper, and the pictures as files of their own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HOSTILE, assertAccessible, corpus, open, printed, run } from "./harness.js";

test("a booklet prints its puzzles first and its hints and answers on sheets of their own", async () => {
  const page = await open(run(["generate", "--size", "9x9", "--count", "8", "--seed", "1", "--format", "html"]));
  assert.equal(await page.locator(".puzzles figure").count(), 8);
  assert.equal(await page.locator(".puzzles .bridge").count(), 0);
  assert.equal(await page.locator(".answers figure:has(.bridge)").count(), 8);
  for (const format of ["A4", "Letter"]) {
    const sheets = await printed(page, format);
    assert.match(sheets[2] ?? "", /^3\s+Hints/, format);
    assert.match(sheets.at(-1) ?? "", /^\d\s+Answers/, format);
  }
  await assertAccessible(page);
});

test("long captions over small boards keep apart", async () => {
  const page = await open(run(["convert", "-", "--to", "html"], Array(120).fill({ grid: ["3.3", "...", "3.3"] })));
  await page.emulateMedia({ media: "print" });
  const overflowing = await page
    .locator(".row figcaption")
    .evaluateAll((captions) => captions.map((caption) => caption.scrollWidth > caption.clientWidth));
  assert.deepEqual(overflowing, Array(240).fill(false));
});

test("boards of mixed sizes keep to the sheets planned for them", async () => {
  const page = await open(run(["convert", "-", "--to", "html", "--title", HOSTILE], corpus("janko").slice(0, 24)));
  assert.equal(await page.locator("h1").textContent(), HOSTILE);
  for (const format of ["A4", "Letter"]) {
    const sheets = await printed(page, format);
    const start = (/** @type {RegExp} */ heading) => sheets.findIndex((sheet) => heading.test(sheet));
    assert.equal(start(/^\d+\s+Hints/), await page.locator(".puzzles").count(), format);
    assert.equal(sheets.length - start(/^\d+\s+Answers/), await page.locator(".answers").count(), format);
  }
});

test("a picture is well-formed XML whose text stays inside it", async () => {
  const record = { ...corpus("janko")[0], id: `${HOSTILE}\u0007` };
  const commands = [
    ["convert", "-", "--to", "svg"],
    ["solve", "-", "--format", "svg"],
    ["hint", "-", "--format", "svg"],
  ];
  for (const args of [...commands, ["explain", "-", "--format", "svg", "--step", "3"]]) {
    const page = await open(run(args, [record]));
    assert.equal(await page.locator("parsererror, b").count(), 0);
    assert.ok((await page.title()).startsWith(HOSTILE));
    const outside = await page.evaluate(() => {
      const { right, bottom } = document.documentElement.getBoundingClientRect();
      const spills = (/** @type {DOMRect} */ box) => box.right > right || box.bottom > bottom;
      return [...document.querySelectorAll("text")].filter((text) => spills(text.getBoundingClientRect())).length;
    });
    assert.equal(outside, 0);
  }
});
