// Draws each [pzprv3 file, cell size] of a JSON list on standard input with puzz.link's own code, and
// prints each SVG picture as a line of JSON.
"use strict";

/**
 * @typedef {object} Puzzle
 * @property {(text: string, then: () => void) => void} open
 * @property {(type: string, quality: number, cellSize: number) => Buffer} toBuffer
 */

// Loaded by a variable, since the package has no type declarations.
const name = "pzpr";
/** @type {{Puzzle: new (options: object) => Puzzle}} */
const pzpr = require(name);

/** @type {[string, number][]} */
const orders = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
for (const [file, cellSize] of orders) {
  const puzzle = new pzpr.Puzzle({ type: "player" });
  puzzle.open(file, () => console.log(JSON.stringify(puzzle.toBuffer("svg", 0, cellSize).toString())));
}
