// The two ways to get the playing page: from the command, and as a static folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

/** @typedef {{ url: string, stop: () => unknown }} Host */

const SITE = "target/web/site";
/** A folder that is not the root of its host, as most are. */
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * @param {string[]} args
 * @returns {Promise<Host>}
 */
export async function served(...args) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(process.env.HASHIWISE ?? "", ["play", "--no-open", ...port, ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, stop: () => child.kill() && once(child, "exit") };
}

/** The host that PLAY_HOST names: "static", or else the command's. */
export function chosenHost() {
  return process.env.PLAY_HOST === "static" ? hosted() : served();
}

/** @returns {Promise<Host>} */
export async function hosted() {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", "http://localhost").pathname.slice(FOLDER.length) || "index.html";
    const content = await readFile(join(SITE, name)).catch(() => undefined);
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${FOLDER}`, stop: () => server.close().closeAllConnections() };
}
