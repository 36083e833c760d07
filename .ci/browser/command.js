// Runs the command that the tests are about, and reads puzzles for it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const HOSTILE = "</script><b>";
const CORPUS = "../shared/corpus";

/**
 * What the command prints. Records go to its standard input.
 * @param {string[]} args
 * @param {unknown[]} records
 */
export function run(args, records = []) {
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const { stdout, stderr } = spawnSync(process.env.HASHIWISE ?? "", args, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  assert.ok(stdout, `hashiwise ${args.join(" ")} printed nothing: ${stderr}`);
  return stdout;
}

/**
 * @param {string} text
 * @returns {any[]}
 */
export function jsonLines(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {string} name */
export function corpus(name) {
  return jsonLines(readFileSync(`${CORPUS}/${name}.jsonl`, "utf8"));
}
