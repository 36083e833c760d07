// Uses the playing page as a player does, in whichever browser the tests run in.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { launch } from "./browsers.js";

/** @typedef {import("./browsers.js").Point} Point */
/** @typedef {import("./browsers.js").Touch} Touch */

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 720 };
export const SEED = Number(process.env.SEED ?? 1);
/** How much of each random run to do, from 0 to 1. */
export const SHARE = Number(process.env.SHARE ?? 1);
const PATIENCE = 30_000;

/** @type {string[]} */
const complaints = [];
const browser = await launch((text) => complaints.push(text));
/** @type {Set<Player>} */
const players = new Set();

afterEach(async () => {
  for (const player of players) await player.evaluate(() => localStorage.clear()).then(() => player.close());
  assert.deepEqual(complaints.splice(0), []);
});
after(() => browser.close());

/**
 * Numbers from 0 up to 1, the same ones for the same seed.
 * @param {number} seed
 */
export function randomFrom(seed) {
  let state = Math.imul(seed, 2654435761);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(next() * items.length)] ?? assert.fail("nothing to pick from");
  return { next, pick, between: (/** @type {number} */ least, /** @type {number} */ most) => least + next() * (most - least) };
}

/**
 * The part of a link that holds a puzzle.
 * @param {string} grid with slashes between its rows
 */
export function linkTo(grid) {
  return `#grid=${grid.replaceAll("/", "-").replaceAll(".", "0")}`;
}

/** One tab. The tabs of a test share their storage. Whatever a page throws or logs fails the test. */
export class Player {
  /** @param {import("./browsers.js").Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {string} url */
  static async open(url, { width, height } = DESKTOP) {
    const player = new Player(await browser.newTab());
    players.add(player);
    await player.tab.resize(width, height);
    await player.goto(url);
    return player;
  }

  async close() {
    players.delete(this);
    await this.tab.close();
  }

  /** @param {string} url */
  async goto(url) {
    await this.tab.goto(url);
    await this.settle();
  }

  async reload() {
    await this.tab.reload();
    await this.settle();
  }

  /**
   * @template {unknown[]} A
   * @template R
   * @param {(...args: A) => R} inPage
   * @param {A} args
   * @returns {Promise<Awaited<R>>}
   */
  evaluate(inPage, ...args) {
    return this.tab.evaluate(`(${inPage})(...${JSON.stringify(args)})`);
  }

  /**
   * Waits until something is true in the page.
   * @template {unknown[]} A
   * @param {(...args: A) => unknown} inPage
   * @param {A} args
   */
  async until(inPage, ...args) {
    const holds = await this.tab.evaluate(`(async () => {
      const holds = () => Boolean((${inPage})(...${JSON.stringify(args)}));
      for (const end = Date.now() + ${PATIENCE}; !holds() && Date.now() < end; ) await new Promise((go) => setTimeout(go, 5));
      return holds();
    })()`);
    assert.ok(holds, `never true: ${inPage} with ${args}, where the page says: ${holds || (await this.text("body"))}`);
  }

  /** Waits until the page has no answer to wait for. */
  settle() {
    return this.until(() => document.querySelector(".said > .prose") && !document.querySelector("[aria-busy]"));
  }

  /** @param {string} text */
  sees(text) {
    return this.until((wanted) => document.body.innerText.includes(wanted), text);
  }

  /** @param {string} selector */
  text(selector) {
    return this.evaluate((wanted) => /** @type {HTMLElement} */ (document.querySelector(wanted)).innerText, selector);
  }

  said() {
    return this.text(".said");
  }

  spoken() {
    return this.evaluate(() => document.querySelector("#spoken")?.textContent ?? "");
  }

  /**
   * How many such elements are drawn.
   * @param {string} selector
   */
  count(selector) {
    return this.evaluate((wanted) => {
      const shown = [...document.querySelectorAll(wanted)].filter((element) => !element.closest(".off, [hidden]"));
      return shown.length;
    }, selector);
  }

  /**
   * The box of the first such element that can be seen.
   * @param {string} selector
   */
  box(selector) {
    return this.evaluate((wanted) => {
      const boxes = [...document.querySelectorAll(wanted)].map((element) => element.getBoundingClientRect());
      const { x, y, width, height } = boxes.find((box) => box.width > 0) ?? new DOMRect();
      return { x, y, width, height };
    }, selector);
  }

  /**
   * Clicks the first such element that can be seen, and that has `name` as its label or text if one is given.
   * @param {string} selector
   * @param {string} name
   */
  async click(selector, name = "") {
    const point = await this.evaluate(
      (wanted, label) => {
        const root = document.querySelector("dialog[open]") ?? document;
        const element = [...root.querySelectorAll(wanted)].find(
          (each) => each.getClientRects().length > 0 && (!label || (each.ariaLabel ?? each.textContent) === label),
        );
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      selector,
      name,
    );
    assert.ok(point, `there is no ${selector} ${name}`);
    await this.tab.drag([point], "left");
    await this.settle();
  }

  /** @param {string} name of a button or a choice */
  press(name) {
    return this.click("button, label:has(input)", name);
  }

  /** @param {string[]} chords such as "Shift+ArrowUp" */
  async keys(...chords) {
    for (const chord of chords) {
      await this.tab.chord(chord.split(/\+(?=.)/));
      await this.settle();
    }
  }

  /** @param {string} text */
  async type(text) {
    for (const key of text) await this.tab.chord([key === "\n" ? "Enter" : key]);
  }

  /**
   * Gives a field or a list its value.
   * @param {string} selector
   * @param {string} value
   */
  async fill(selector, value) {
    await this.evaluate(
      (wanted, text) => {
        const field = Object.assign(/** @type {HTMLInputElement} */ (document.querySelector(wanted)), { value: text });
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      },
      selector,
      value,
    );
    await this.settle();
  }

  /**
   * Opens a puzzle by the dialog.
   * @param {string} text
   */
  async paste(text) {
    if ((await this.count("#new[open]")) === 0) await this.click("[data-do=new]");
    await this.click("[name=tab][value=paste]");
    await this.fill("textarea", text);
    await this.click("[name=paste] .main");
  }

  /**
   * The centre of an island, or the point midway between several.
   * @param {string} place such as r1c1 or r1c1-r1c3
   */
  at(place) {
    return this.evaluate((names) => {
      const boxes = names.map((name) => document.querySelector(`.board [data-name=${name}]`)?.getBoundingClientRect());
      const x = boxes.reduce((sum, box) => sum + (box ? box.x + box.width / 2 : NaN), 0);
      const y = boxes.reduce((sum, box) => sum + (box ? box.y + box.height / 2 : NaN), 0);
      return { x: x / names.length, y: y / names.length };
    }, place.split("-"));
  }

  /**
   * Clicks on an island or a channel.
   * @param {string} place
   * @param {"left" | "right"} button
   */
  async play(place, button = "left") {
    await this.tab.drag([await this.at(place)], button);
    await this.settle();
  }

  /**
   * Only Chromium can be told when each touch happens, so the other browsers get pointer events from a script.
   * @param {Touch[]} touches
   */
  async touch(touches) {
    // The touches are dated back from now, and a browser gives no event a time before its page was opened.
    await this.until((duration) => performance.now() > duration + 200, touches.at(-1)?.time ?? 0);
    await (this.tab.touch ? this.tab.touch(touches) : this.evaluate(dispatchTouches, touches));
  }

  /** @param {Point} point */
  async tap(point) {
    await this.touch([{ time: 0, fingers: [point] }, { time: 70, fingers: [] }]);
    await this.settle();
  }

  /** The game as the page gives it away. */
  async shared() {
    const [link = "", record = ""] = await this.evaluate(() => {
      /** @type {HTMLElement} */ (document.querySelector("[data-do=share]")).click();
      const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#share"));
      dialog.close();
      return [...dialog.querySelectorAll("input")].map((input) => input.value);
    });
    return { link, record: JSON.parse(record) };
  }

  /** Checks the page in both themes, wide and narrow: it fits the width and passes axe's audit. */
  async assertAccessible() {
    await this.tab.evaluate(`(() => { ${axe.source} })()`);
    for (const [theme, width, height] of /** @type {const} */ ([["dark", 320, 640], ["light", DESKTOP.width, DESKTOP.height]])) {
      await this.tab.resize(width, height);
      await this.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
      const audit = "axe.run({ preload: false }).then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))";
      assert.deepEqual(await this.tab.evaluate(audit), [], theme);
      assert.deepEqual(await this.overflowing(), [], theme);
    }
  }

  /** The controls that stick out of the window's width. */
  overflowing() {
    return this.evaluate(() => {
      const controls = [...document.querySelectorAll("main, dialog, button, select, .choices")];
      const outside = controls.filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        return left < 0 || right > innerWidth + 0.5;
      });
      return outside.map((control) => control.outerHTML.slice(0, 80));
    });
  }
}

/**
 * Runs in the page.
 * @param {Touch[]} touches
 */
function dispatchTouches(touches) {
  const start = performance.now() - (touches.at(-1)?.time ?? 0);
  /** @type {(Element | null)[]} */
  const targets = [];
  /** @type {Point[]} */
  let before = [];
  for (const { time, fingers } of touches) {
    for (let finger = 0; finger < Math.max(before.length, fingers.length); finger++) {
      const type = !before[finger] ? "pointerdown" : fingers[finger] ? "pointermove" : "pointerup";
      const { x: clientX = 0, y: clientY = 0 } = fingers[finger] ?? before[finger] ?? {};
      const pointer = { pointerId: 10 + finger, pointerType: "touch", isPrimary: finger === 0 };
      const event = new PointerEvent(type, { ...pointer, clientX, clientY, bubbles: true });
      targets[finger] ??= document.elementFromPoint(clientX, clientY);
      targets[finger]?.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: start + time }));
    }
    before = fingers;
  }
}
