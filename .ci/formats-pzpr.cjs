// Opens each link or file of a JSON list on standard input with puzz.link's own code, and prints
// what that made of it: the rows, and its own link and file.
"use strict";

/**
 * @typedef {object} Puzzle
 * @property {(text: string) => Puzzle} open
 * @property {{rows: number, cols: number, cell: ArrayLike<{qnum: number}>}} board
 * @property {() => string} getURL
 * @property {() => string} getFileData
 */

// Loaded by a variable, since the package has no type declarations.
const name = "pzpr";
/** @type {{Puzzle: new () => Puzzle}} */
const pzpr = require(name);

/** @param {{qnum: number}} cell */
const symbol = ({ qnum }) => (qnum === -1 ? "." : qnum === -2 ? "?" : qnum.toString(17));

/** @type {string[]} */
const texts = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
for (const text of texts) {
  const puzzle = new pzpr.Puzzle().open(text);
  const { rows, cols, cell } = puzzle.board;
  const cells = Array.from(cell, symbol).join("");
  const grid = Array.from({ length: rows }, (_, y) => cells.slice(y * cols, (y + 1) * cols));
  console.log(JSON.stringify({ grid, link: puzzle.getURL(), file: puzzle.getFileData() }));
}
