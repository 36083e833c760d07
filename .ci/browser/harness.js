// Opens what the command writes in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { jsonLines, run } from "./command.js";

export { HOSTILE, corpus, jsonLines, run } from "./command.js";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { viewport: { width: 360, height: 700 } };

const folder = mkdtempSync(join(tmpdir(), "hashiwise-pages-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
/** @type {string[]} */
const complaints = [];
let written = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Flags that switch the rules of level 4 off, so that some published puzzles surely need a what-if. */
export function withoutExpertRules() {
  const rules = join(folder, "rules");
  mkdirSync(rules);
  for (const { id, level, puzzle } of jsonLines(run(["rules", "--format", "json"])).flat()) {
    if (level !== 4 || puzzle !== "hashi") continue;
    writeFileSync(join(rules, `${id}.yaml`), `version: 1\nid: ${id}\nenabled: false\n`);
  }
  return ["--rules", rules];
}

/**
 * Opens a document. Whatever it logs, throws or fetches fails the test.
 * @param {string} markup
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(markup, options = {}) {
  const file = join(folder, `${written++}.${markup.startsWith("<svg") ? "svg" : "html"}`);
  writeFileSync(file, markup);
  return visit(pathToFileURL(file).href, options);
}

/**
 * Opens an address. Whatever it logs or throws, or fetches from elsewhere, fails the test.
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => complaints.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => complaints.push(`error: ${error.message}`));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(`request: ${request.url()}`));
  await page.goto(url);
  return page;
}

/**
 * Checks a page in both themes, wide and on a phone: it fits the width and passes axe's audit.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, viewport] of /** @type {const} */ ([
    ["light", { width: 1280, height: 800 }],
    ["dark", PHONE.viewport],
  ])) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate("axe.run({ preload: false })");
    const found = violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0]?.html}`);
    assert.deepEqual(found, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }
}

/**
 * The text of each sheet that the page prints on.
 * @param {Page} page
 * @param {string} format
 */
export async function printed(page, format = "A4") {
  const input = await page.pdf({ format });
  return spawnSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" }).stdout.split("\f").slice(0, -1);
}
