// The panels of every hard step of 50 published puzzles, on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { corpus, jsonLines, open, run } from "./harness.js";

const PUZZLES = 50;
const NARROW = { viewport: { width: 390, height: 844 } };

const published = corpus("janko");
const ratings = jsonLines(run(["report", "-", "--format", "jsonl"], published));
const hard = published.filter((_, index) => ratings[index].hard_steps > 0);
const chosen = Array.from({ length: PUZZLES }, (_, index) => hard[Math.floor((index * hard.length) / PUZZLES)]);

/**
 * Visits each step of level 3 or more, and lists what is wrong with its panels. It runs in the page.
 * @param {Element} article
 */
function inspect(article) {
  /** @type {string[]} */
  const faults = [];
  /** @type {number[]} */
  const scales = [];
  const inside = (/** @type {DOMRect} */ inner, /** @type {DOMRect} */ outer) =>
    inner.left >= outer.left - 0.5 &&
    inner.right <= outer.right + 0.5 &&
    inner.top >= outer.top - 0.5 &&
    inner.bottom <= outer.bottom + 0.5;
  const overlap = (/** @type {DOMRect} */ a, /** @type {DOMRect} */ b) =>
    Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

  for (const step of article.querySelectorAll(".step:has(> h2 :is([data-level='3'], [data-level='4'], [data-level='5']))")) {
    step.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const stage = article.querySelector(".viewport + .panels");
    const panels = [...(stage?.querySelectorAll("svg") ?? [])];
    if (!stage || panels.length === 0) {
      faults.push(`${step.id} has no panels`);
      continue;
    }
    if (!inside(stage.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight))) {
      faults.push(`${step.id}: the panels are off the screen`);
    }
    for (const panel of panels) {
      const view = panel.getBoundingClientRect();
      if (!inside(view, stage.getBoundingClientRect())) faults.push(`${step.id}: a panel is out of view`);
      const labels = [...panel.querySelectorAll(".plate, .number, .label")];
      const boxes = labels.map((label) => label.getBoundingClientRect());
      for (const [index, box] of boxes.entries()) {
        const other = boxes.findIndex((earlier, at) => at < index && overlap(box, earlier));
        if (other >= 0) faults.push(`${step.id}: ${labels[index]?.outerHTML} is over ${labels[other]?.outerHTML}`);
      }
      for (const mark of panel.querySelectorAll(".plate, .supposed, .new, .possible, .region, .burst, .exit")) {
        if (!inside(mark.getBoundingClientRect(), view)) faults.push(`${step.id}: ${mark.outerHTML} is cut off`);
      }
    }
    // The test reads the words itself, so that it does not trust the page's own marking of them.
    const words = [...step.querySelectorAll("p:not(.rests)")].filter((p) => !p.matches(".step > .folded"));
    const drawn = [...stage.querySelectorAll(".letter-text")].map((letter) => letter.textContent);
    for (const letter of words.flatMap((p) => p.textContent?.match(/\b[A-Z]{1,2}\b/g) ?? [])) {
      if (!drawn.includes(letter)) faults.push(`${step.id}: ${letter} is not in the picture`);
    }
    scales.push((panels[0]?.getBoundingClientRect().width ?? 0) / (panels[0]?.viewBox.baseVal.width ?? 1));
  }
  return { faults, scales };
}

test("no label lies over another, every letter is drawn, and the whole argument is in view", async (context) => {
  const page = await open(run(["explain", "-", "--format", "html"], chosen), NARROW);
  /** @type {number[]} */
  const scales = [];
  /** @type {string[]} */
  const faults = [];
  for (let index = 0; index < PUZZLES; index++) {
    await page.locator(".chooser select").selectOption({ index });
    const found = await page.locator("article:not([hidden])").evaluate(inspect);
    scales.push(...found.scales);
    faults.push(...found.faults.map((fault) => `${chosen[index].id} ${fault}`));
  }
  scales.sort((a, b) => a - b);
  const [least, median] = [scales[0], scales[Math.floor(scales.length / 2)]].map((scale) => scale?.toFixed(2));
  context.diagnostic(`${scales.length} hard steps, drawn at a median scale of ${median} and at least ${least}`);
  assert.deepEqual(faults, []);
  assert.ok(scales.length >= PUZZLES);
});

test("a letter lights its island in each panel, a click enlarges a panel, and a button shows the board", async () => {
  const page = await open(run(["explain", "-", "--format", "html"], chosen.slice(0, 1)));
  await page.keyboard.press("h");
  const figures = page.locator(".viewport + .panels figure:visible");
  const count = await figures.count();
  assert.ok(count >= 2);
  await page.locator(".current .place").getByText("A", { exact: true }).first().hover();
  assert.equal(await page.locator(".panels circle.spotlight").count(), count);
  await figures.first().click();
  assert.equal(await figures.count(), 1);
  await page.getByRole("button", { name: "Whole board" }).click();
  assert.equal(await figures.count(), 0);
});
