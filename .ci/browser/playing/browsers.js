// One way to drive three browsers: Chromium and Firefox through Puppeteer, and WebKit through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ time: number, fingers: Point[] }} Touch The fingers that are down, so many milliseconds into a gesture. */
/**
 * @typedef {object} Tab
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(path: Point[], button: "left" | "right") => Promise<unknown>} drag presses at the first point, and releases at the last
 * @property {(keys: string[]) => Promise<unknown>} chord holds the keys down together
 * @property {((touches: Touch[]) => Promise<unknown>) | undefined} touch where the browser takes touches with set times
 * @property {() => Promise<unknown>} close
 */
/** @typedef {{ newTab: () => Promise<Tab>, close: () => Promise<unknown> }} Browser */

export const BROWSER = process.env.BROWSER_NAME ?? "chromium";

/** @type {Record<string, string>} WebDriver's codes for the keys that have names. */
const KEY_CODES = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/**
 * Starts the browser that BROWSER_NAME names, whose program is at BROWSER_PATH.
 * @param {(text: string) => void} complain hears of what a page logs, or fetches from another host
 * @returns {Promise<Browser>}
 */
export function launch(complain) {
  const path = process.env.BROWSER_PATH ?? process.env.CHROMIUM ?? "";
  return BROWSER === "webkit" ? launchWebKit(path) : launchPuppeteer(path, complain);
}

/**
 * @param {string} executablePath
 * @param {(text: string) => void} complain
 * @returns {Promise<Browser>}
 */
async function launchPuppeteer(executablePath, complain) {
  const isChromium = BROWSER === "chromium";
  const flags = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const browser = await puppeteer.launch({
    browser: isChromium ? "chrome" : "firefox",
    executablePath,
    args: isChromium ? flags : [],
    ignoreDefaultArgs: ["--hide-scrollbars"],
    timeout: 120_000,
  });
  /** @type {import("puppeteer-core").Page | undefined} A tab in the background gets no input and few timers. */
  let front;
  const newTab = async () => {
    const page = await browser.newPage();
    front = undefined;
    page.on("console", (message) => /^Failed to load resource/.test(message.text()) || complain(message.text()));
    page.on("pageerror", (error) => complain(String(error)));
    page.on("request", (request) => /^(http:\/\/127\.0\.0\.1:|data:|about:)/.test(request.url()) || complain(request.url()));
    const device = isChromium ? await page.createCDPSession() : undefined;
    const raise = async () => front === page || (front = page).bringToFront();
    /** @type {Tab} */
    const tab = {
      goto: (url) => raise().then(() => page.goto(url)),
      reload: () => raise().then(() => page.reload()),
      resize: (width, height) => page.setViewport({ width, height }),
      evaluate: (expression) => raise().then(() => page.evaluate(expression)),
      drag: async (path, button) => {
        for (const [index, { x, y }] of path.entries()) {
          await page.mouse.move(x, y);
          if (index === 0) await page.mouse.down({ button });
        }
        await page.mouse.up({ button });
      },
      chord: async (names) => {
        const keys = /** @type {import("puppeteer-core").KeyInput[]} */ (names);
        await raise();
        for (const key of keys) await page.keyboard.down(key);
        for (const key of keys.toReversed()) await page.keyboard.up(key);
      },
      touch: device && ((touches) => touchInChromium(device, touches)),
      close: () => page.close().then(() => (front = undefined)),
    };
    return tab;
  };
  return { newTab, close: () => browser.close() };
}

/**
 * @param {import("puppeteer-core").CDPSession} device
 * @param {Touch[]} touches
 */
async function touchInChromium(device, touches) {
  const start = Date.now() - (touches.at(-1)?.time ?? 0);
  /** @type {(Point & { id: number })[]} */
  let before = [];
  for (const { time, fingers } of touches) {
    const now = fingers.map((finger, id) => ({ ...finger, id }));
    const type = now.length > before.length ? "touchStart" : now.length < before.length ? "touchEnd" : "touchMove";
    const touchPoints = type === "touchEnd" ? before.slice(now.length) : now;
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + time) / 1000 });
    before = now;
  }
}

/**
 * WebKit needs a display, such as that of xvfb-run. Its window is never narrower than about 450 pixels.
 * @param {string} driverPath
 * @returns {Promise<Browser>}
 */
async function launchWebKit(driverPath) {
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: "ignore" });
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const request = async (path, body = {}, method = "POST") => {
    const content = method === "POST" ? JSON.stringify(body) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: content });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 300 && !(await request("/status", {}, "GET").catch(() => false)); tries++) await sleep(100);
  const { sessionId } = await request("/session", { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  const session = `/session/${sessionId}`;
  const first = await request(`${session}/window`, {}, "GET");
  let current = first;

  const newTab = async () => {
    const { handle } = await request(`${session}/window/new`, { type: "window" });
    /** @type {typeof request} */
    const send = async (path, body, method) => {
      if (current !== handle) await request(`${session}/window`, { handle: (current = handle) });
      return request(session + path, body, method);
    };
    const evaluate = (/** @type {string} */ expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
    const sendKeys = (/** @type {object[]} */ actions) => send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    /** @type {Tab} */
    const tab = {
      goto: (url) => send("/url", { url }),
      reload: () => send("/refresh"),
      resize: async (width, height) => {
        const frame = await evaluate("outerHeight - innerHeight");
        await send("/window/rect", { width, height: height + frame });
      },
      evaluate,
      // This driver never lets go of the right button, so Control stands in for it, as on a Mac.
      drag: async (path, button) => {
        const moves = path.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
        const actions = [moves[0], { type: "pointerDown", button: 0 }, ...moves.slice(1), { type: "pointerUp", button: 0 }];
        if (button === "right") await sendKeys([{ type: "keyDown", value: KEY_CODES.Control }]);
        await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
        if (button === "right") await sendKeys([{ type: "keyUp", value: KEY_CODES.Control }]);
      },
      chord: (keys) => {
        const codes = keys.map((key) => KEY_CODES[key] ?? key);
        const downs = codes.map((value) => ({ type: "keyDown", value }));
        const ups = codes.toReversed().map((value) => ({ type: "keyUp", value }));
        return sendKeys([...downs, ...ups]);
      },
      touch: undefined,
      close: async () => {
        await send("/window", {}, "DELETE");
        await request(`${session}/window`, { handle: (current = first) });
      },
    };
    return tab;
  };
  return { newTab, close: () => request(session, {}, "DELETE").finally(() => driver.kill()) };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
