// Times a hint on the puzzle with the most islands, in WebAssembly and in the command.
// Usage, after building both: node benches/wasm.js target/release/hashiwise PUZZLES.jsonl
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const REPEATS = 300;
const ROUNDS = 7;

const [binary = "", file = ""] = process.argv.slice(2);
const { Solver } = await import(new URL("../target/web/npm/node.js", import.meta.url).href);
const solver = new Solver();

/**
 * The least of several rounds.
 * @param {() => number} measure
 */
function least(measure) {
  return Math.min(...Array.from({ length: ROUNDS }, measure));
}

/**
 * The CPU milliseconds that the command takes for `count` hints.
 * @param {string} line
 * @param {number} count
 */
function inCommand(line, count) {
  const script = 'TIMEFORMAT="%U %S"; time "$0" hint --format json --jobs 1 >/dev/null';
  const { status, stderr } = spawnSync("bash", ["-c", script, binary], { input: line.repeat(count), encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return 1000 * stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

/**
 * The CPU milliseconds that the package takes for them.
 * @param {string} line
 * @param {number} count
 */
function inPackage(line, count) {
  const start = process.cpuUsage();
  for (let done = 0; done < count; done++) solver.hint(line);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** @type {{ id: string, grid: string[] }[]} */
const puzzles = readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const islands = (/** @type {{ grid: string[] }} */ { grid }) => grid.join("").replaceAll(".", "").length;
const { id, grid } = puzzles.reduce((most, puzzle) => (islands(puzzle) > islands(most) ? puzzle : most));
const { bridges } = solver.solve({ grid });

console.log(`${id}, ${islands({ grid })} islands`);
for (const [name, played] of [["empty", []], ["half solved", bridges.slice(0, bridges.length / 2)]]) {
  const line = `${JSON.stringify({ grid, played })}\n`;
  // The command's start is no part of a hint.
  const native = (least(() => inCommand(line, REPEATS + 1)) - least(() => inCommand(line, 1))) / REPEATS;
  const wasm = least(() => inPackage(line, REPEATS)) / REPEATS;
  console.log(`${name}: native ${native.toFixed(2)} ms, WebAssembly ${wasm.toFixed(2)} ms, ${(wasm / native).toFixed(2)} times`);
}
