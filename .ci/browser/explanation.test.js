// The explanation page. Expectations come from the JSON trace of the same puzzle, so the rules may change.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  HOSTILE,
  PHONE,
  assertAccessible,
  corpus,
  jsonLines,
  open,
  printed,
  run,
  withoutExpertRules,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{id: number, rule: string, level: number, role?: string, text: string, islands: number[][], uses: number[], chain?: Step[], concludes: {channel: number[], min: number}[]}} Step */

const published = corpus("janko");
const cells = (/** @type {{grid: string[]}} */ { grid }) => grid.join("").length;
const rules = withoutExpertRules();
const ratings = jsonLines(run(["report", "-", "--format", "jsonl", ...rules], published));
const [master] = published.filter((_, index) => ratings[index].what_ifs > 0).sort((a, b) => cells(a) - cells(b));
const [trace] = jsonLines(run(["explain", "-", "--format", "json", ...rules], [master]));
/** @type {Step[]} */
const steps = trace.steps.filter((/** @type {Step} */ step) => !step.role);
const whatIf = steps.findIndex((step) => step.chain) + 1;

const explain = (/** @type {unknown[]} */ ...records) =>
  run(["explain", "-", "--format", "html", ...rules], records);
const html = explain(master);
const shown = (/** @type {Page} */ page, /** @type {string} */ selector) =>
  page.locator(`article:not([hidden]) .board > g:not(.off) ${selector}`).count();
const current = (/** @type {Page} */ page) =>
  page.locator("article:not([hidden]) [aria-current]").evaluate((text) => text.closest("[id]")?.id);
const goTo = async (/** @type {Page} */ page, /** @type {string} */ id) => {
  await page.goto(`${page.url().split("#")[0]}#${id}`);
  await page.waitForSelector(`#${id}[aria-current]`);
};

test("buttons, keys and the slider step from the empty board to the answer", async () => {
  const page = await open(html);
  assert.equal(await shown(page, ".bridge"), 0);
  await page.getByRole("button", { name: "Next step" }).click();
  assert.equal(await current(page), "step-1");
  assert.ok((await page.getByRole("status").textContent())?.includes(steps[0]?.text ?? "?"));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Previous step" }).click();
  assert.equal(await current(page), "step-2");

  /** @type {Map<string, number>} */
  const placed = new Map();
  let number = 0;
  for (const [index, step] of /** @type {Step[]} */ (trace.steps).entries()) {
    for (const { channel, min } of step.concludes)
      placed.set(`${channel}`, Math.max(min, placed.get(`${channel}`) ?? 0));
    if (!step.role) number++;
    if (trace.steps[index + 1]?.role) continue;
    await page.getByRole("slider").fill(String(number));
    assert.equal(
      await shown(page, ".bridge:not(.supposed)"),
      [...placed.values()].reduce((a, b) => a + b, 0),
    );
  }
  await page.keyboard.press("End");
  assert.equal(await current(page), "result");
  await page.keyboard.press("Home");
  assert.equal(await shown(page, ".bridge"), 0);
});

test("the jump to the next hard step visits each of them", async () => {
  const page = await open(html);
  const button = page.getByRole("button", { name: "Next hard step" });
  for (const [index, step] of steps.entries()) {
    if (step.level < 3) continue;
    await button.click();
    assert.equal(await current(page), `step-${index + 1}`);
  }
  assert.ok(await button.isDisabled());
});

test("a what-if is one step, and its chain plays out on the board", async () => {
  const page = await open(html, { reducedMotion: "no-preference" });
  await page.clock.install();
  await page.getByRole("slider").fill(String(whatIf - 1));
  await page.keyboard.press("ArrowRight");
  assert.equal(await current(page), `step-${whatIf}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator(`#step-${whatIf} .play-out`).click();
  assert.equal(await current(page), `step-${whatIf}-if`);
  assert.ok(await shown(page, ".supposed"));
  assert.equal(await shown(page, ".failing"), 0);

  const visited = new Set();
  const failure = page.locator(".chain .fails[aria-current]");
  for (let second = 0; second < 200 && !(await failure.isVisible()); second++) {
    visited.add(await current(page));
    await page.clock.runFor(900);
  }
  assert.equal(visited.size + 1, steps[whatIf - 1]?.chain?.filter((step) => !step.role).length);
  await page.keyboard.press("End");
  assert.equal(await shown(page, ".supposed"), 0);
});

test("a click on a bridge goes to the step that placed it and shows its premises", async () => {
  const page = await open(html);
  const mainIds = steps.map((step) => step.id);
  const isFirstOn = (/** @type {Step} */ step, /** @type {number[]} */ channel) =>
    step ===
    steps.find(({ concludes }) => concludes.some((bound) => bound.min > 0 && `${bound.channel}` === `${channel}`));
  const single = (/** @type {Step} */ step) =>
    step.concludes.find(
      ({ channel, min }) =>
        min === 1 &&
        isFirstOn(step, channel) &&
        trace.bridges.some((/** @type {number[]} */ b) => `${b}` === `${channel},1`),
    );
  const step = steps.find((candidate) => single(candidate) && candidate.uses.some((id) => mainIds.includes(id)));
  assert.ok(step);
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = single(step)?.channel ?? [];
  await page.keyboard.press("End");
  const a = await page.locator(`.board [data-name=r${y1 + 1}c${x1 + 1}]`).boundingBox();
  const b = await page.locator(`.board [data-name=r${y2 + 1}c${x2 + 1}]`).boundingBox();
  assert.ok(a && b);
  await page.mouse.click((a.x + b.x + a.width) / 2, (a.y + b.y + a.height) / 2);
  const id = `step-${steps.indexOf(step) + 1}`;
  assert.equal(await current(page), id);

  const premise = mainIds.findIndex((other) => step.uses.includes(other)) + 1;
  assert.equal(await page.locator(`#step-${premise}.premise`).count(), 1);
  await page
    .locator(`#${id} .rests`)
    .getByRole("link", { name: `Step ${premise}`, exact: true })
    .click();
  assert.equal(await current(page), `step-${premise}`);
  await page.goBack();
  await page.waitForSelector(`#${id}[aria-current]`);
});

test("pointing at a place lights it up, and a technique is one click from its description", async () => {
  const page = await open(html);
  const place = page.locator("#step-1 .place").first();
  await place.hover();
  const centre = (/** @type {Element} */ circle) => [circle.getAttribute("cx"), circle.getAttribute("cy")];
  const island = page.locator(`.board [data-name=${await place.getAttribute("data-names")}]`);
  assert.deepEqual(await page.locator("circle.spotlight").evaluate(centre), await island.evaluate(centre));
  await page.locator("h1").hover();
  assert.equal(await page.locator(".spotlight").count(), 0);

  await page.locator("#step-1 .technique").click();
  assert.ok((await page.getByRole("dialog").textContent())?.includes(steps[0]?.rule ?? "?"));
  assert.ok(((await page.getByRole("dialog").locator("p").first().textContent())?.length ?? 0) > 20);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("a step has its own address, also inside a what-if", async () => {
  const page = await open(html);
  await page.getByRole("slider").fill("3");
  await page.waitForURL(/#step-3$/);
  await page.reload();
  assert.equal(await current(page), "step-3");
  await goTo(page, `step-${whatIf}a`);
  assert.ok(await page.locator(`#step-${whatIf}a`).isVisible());
});

test("several puzzles share a page, and their names stay text", async () => {
  const ambiguous = { id: HOSTILE, grid: ["3.3", "...", "3.3"] };
  const [broken] = corpus("typos").filter((record) => record.expect === "unsolvable");
  const page = await open(explain(ambiguous, { id: "stairs", stairs: [6, 1, 2, 6, 5, 3, 5, 2] }, broken));
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), HOSTILE);
  assert.equal(await page.locator("b").count(), 0);
  await page.keyboard.press("End");
  assert.ok((await shown(page, ".bridge.first")) && (await shown(page, ".bridge.second")));

  await page.getByRole("combobox").selectOption({ index: 1 });
  await page.waitForURL(/#puzzle-2-start$/);
  await page.locator("#puzzle-2-result").click();
  assert.equal(await shown(page, ".bridge.head"), 8);
  await page.locator("#puzzle-2-step-1 .place").first().hover();
  assert.ok(await page.locator(".spotlight").count());

  await goTo(page, "puzzle-3-result");
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), broken.id);
  assert.ok(await shown(page, ".failing"));
});

test("the page is accessible, follows the theme, and prints every step", async () => {
  const page = await open(html);
  await goTo(page, `step-${whatIf}a`);
  await assertAccessible(page);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.notEqual(await background(), "rgb(255, 255, 255)");
  await page.getByRole("button", { name: "light and dark" }).click();
  assert.equal(await background(), "rgb(255, 255, 255)");

  const letters = (/** @type {string} */ text) => text.normalize("NFKC").replace(/[^a-z0-9]/g, "");
  const paper = letters((await printed(await open(html))).join(""));
  for (const step of steps.flatMap((main) => [main, ...(main.chain ?? [])]).filter(({ role }) => !role)) {
    // Beside the panels, the letters need no places.
    const placeless = (/** @type {string} */ text) => text.replace(/r\d+c\d+/g, "");
    assert.ok(placeless(paper).includes(letters(placeless(step.text))), step.text);
  }
});

test("on the largest board a step touches few marks, and the view follows it", async () => {
  const [largest] = published.toSorted((a, b) => cells(b) - cells(a));
  const large = explain(largest);
  const page = await open(large, PHONE);
  const total = await page.locator(".step").count();
  assert.ok(large.length / total < 4000, `${large.length} bytes for ${total} steps`);
  for (const share of [0.1, 0.5, 0.9]) {
    await page.getByRole("slider").fill(String(Math.round(total * share)));
    const touched = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return observer.takeRecords().length;
    });
    assert.ok(touched > 0 && touched < 200, `${touched} changes`);
    const inView = await page.locator(".viewport").evaluate((viewport) => {
      const view = viewport.getBoundingClientRect();
      const boxes = [...viewport.querySelectorAll(".board > g:not(.off) .fresh")].map((mark) =>
        mark.getBoundingClientRect(),
      );
      return boxes.some(
        (box) => box.right > view.left && box.left < view.right && box.bottom > view.top && box.top < view.bottom,
      );
    });
    assert.ok(inView);
    const [list, heading] = [
      await page.locator(".steps").boundingBox(),
      await page.locator(".current h2").boundingBox(),
    ];
    assert.ok(list && heading && heading.y >= list.y && heading.y < list.y + list.height - 20);
  }
  await page.keyboard.press("Home");
  await page.getByRole("button", { name: "Whole board" }).click();
  assert.ok(((await page.locator(".board").boundingBox())?.width ?? Infinity) < PHONE.viewport.width);
});

/**
 * Clicks on a channel, clear of the places where others cross it.
 * @param {Page} page
 * @param {string} name
 */
async function clickChannel(page, name) {
  const [a, b] = await Promise.all(name.split("-").map((end) => page.locator(`.board [data-name=${end}]`).boundingBox()));
  assert.ok(a && b);
  const along = (/** @type {"x" | "y"} */ axis) => a[axis] + a.width * (0.5 + 0.62 * Math.sign(b[axis] - a[axis]));
  await page.mouse.click(along("x"), along("y"));
}

const nameOf = (/** @type {number[]} */ [x1 = 0, y1 = 0, x2 = 0, y2 = 0]) =>
  `r${y1 + 1}c${x1 + 1}-r${y2 + 1}c${x2 + 1}`;

test("Back returns from a click on a bridge, and playing keeps the address current", async () => {
  const page = await open(html);
  await page.keyboard.press("End");
  await clickChannel(page, nameOf(trace.bridges[0]));
  await page.waitForURL(/#step-\d+$/);
  await page.goBack();
  await page.waitForSelector("#result[aria-current]");

  await page.keyboard.press("Home");
  await page.waitForURL(/#start$/);
  await page.keyboard.press("p");
  await page.waitForURL(/#step-1$/);
});

test("a click on an empty channel says why it is empty, or that it is still open", async () => {
  const page = await open(html);
  /** @type {Step[]} */
  const all = trace.steps;
  const closing = all.find((step) => step.rule === "crossing");
  assert.ok(closing);
  const name = nameOf(closing.concludes[0]?.channel ?? []);
  const number = all.slice(0, all.indexOf(closing)).filter((step) => !step.role).length;
  await clickChannel(page, name);
  assert.equal(await page.locator(".reason").innerText(), `${name} is still open here. Step ${number} closes it.`);
  await page.keyboard.press("End");
  assert.ok(await page.locator(".reason").isHidden());
  await clickChannel(page, name);
  assert.equal(await page.locator(".reason").innerText(), closing.text);
  assert.equal(await current(page), `step-${number}`);
});

test("the start explains the notation and links to the hard steps", async () => {
  const page = await open(html);
  assert.match(await page.locator("#start").innerText(), /row 3, column 5.*Click a bridge/s);
  await page.locator("#start").getByRole("link", { name: /^Step/ }).first().click();
  assert.equal(await current(page), `step-${steps.findIndex((step) => step.level >= 3) + 1}`);
});

test("results are written out, and an unreadable puzzle gets a note", async () => {
  const batch = [{ stairs: [6, 1, 2, 6, 5, 3, 5, 2] }, { grid: [HOSTILE] }, { grid: ["3.3", "...", "3.3"] }];
  const page = await open(explain(...batch));
  assert.match(await page.locator("#result").innerText(), /Positions: 0, 5, 1, 7, 4, 6, 2, 3, 0/);
  await page.getByText("1 puzzle could not be read").click();
  assert.match(await page.locator(".unreadable li").innerText(), /line 2/);
  await assertAccessible(page);
  await goTo(page, "puzzle-2-result");
  assert.match(await page.locator("#puzzle-2-result").innerText(), /r1c1-r1c3.*r1c1-r3c1.*r1c3-r3c3.*r3c1-r3c3/s);
});

test("keys rest behind a dialog, and the theme outlasts a reload", async () => {
  const page = await open(html);
  await page.locator("#step-1 .technique").click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await current(page), "start");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "light and dark" }).click();
  await page.reload();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("on a phone the whole key and the label of the jump are in view", async () => {
  const page = await open(html, PHONE);
  await goTo(page, `step-${whatIf}`);
  assert.equal(await page.locator("[data-do=hard]").innerText(), "Next hard");
  for (const part of [".legend", ".controls"]) {
    const fits = (/** @type {Element} */ box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
    assert.ok(await page.locator(part).evaluate(fits), part);
  }
});

test("on a phone the island that a step starts from is always in view", async () => {
  const wide = published.find((record) => record.id === "janko-899");
  const page = await open(explain(wide), { viewport: { width: 390, height: 720 } });
  const outOfView = await page.locator("article").evaluate((article) =>
    [...article.querySelectorAll(".step")].slice(1, -1).flatMap((step) => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      const name = article.querySelector("[aria-current] .place")?.getAttribute("data-names")?.split(" ")[0];
      const island = article.querySelector(`.board [data-name=${name}]`)?.getBoundingClientRect();
      const view = article.querySelector(".viewport")?.getBoundingClientRect();
      if (!island || !view) return [step.id];
      const inside = island.left > view.left + 18 && island.top > view.top + 18;
      return inside && island.right < view.right && island.bottom < view.bottom ? [] : [step.id];
    }),
  );
  assert.deepEqual(outOfView, []);
});

test("a picture's caption stays on its card, however many figures it has", async () => {
  const large = published.filter((record) => cells(record) > 300);
  const sums = jsonLines(run(["explain", "--format", "json"], large)).flatMap((told, index) =>
    told.steps.flatMap((/** @type {any} */ step) => (/\d\+\d/.test(step.text) ? [{ record: large[index], label: step.label }] : [])),
  );
  assert.ok(sums.length >= 5);
  for (const { record, label } of sums.slice(0, 12)) {
    const page = await open(run(["explain", "--format", "svg", "--step", label], [record]));
    const beyond = await page.evaluate(() => {
      const edge = document.querySelector(".card")?.getBoundingClientRect().right ?? 0;
      return [...document.querySelectorAll(".caption")].filter((row) => row.getBoundingClientRect().right > edge).length;
    });
    assert.equal(beyond, 0, `${record.id}, step ${label}`);
  }
});
