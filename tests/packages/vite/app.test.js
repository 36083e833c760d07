// Builds the app of this folder with Vite's default settings, and runs it in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

async function assertSolves(context, server) {
  context.after(() => server.close());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  for (const id of ["page", "worker", "fetched"]) {
    assert.equal(await page.locator(`#${id}:not(:empty)`).textContent(), "unique", id);
  }
}

test("a built app solves in its page and in its workers", async (context) => {
  await build({ root, logLevel: "error" });
  await assertSolves(context, await preview({ root, preview: { host: "127.0.0.1" } }));
});

test("so does the app under the development server", async (context) => {
  const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } });
  await assertSolves(context, await server.listen());
});
