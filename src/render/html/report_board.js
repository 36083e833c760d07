// Draws a puzzle of the report, with its hard steps marked.
import { say } from "./report_words.js";

/**
 * A hard step: its number and level, its technique and place, and the channels that it settles.
 * @typedef {[number, number, string, [number, number, number, number][]]} CruxStep
 */

/** The side of a cell, in the picture's units and at most in pixels. */
const CELL = 28;

/**
 * The rows of a record, from islands in reading order with capitals for the water between them.
 * @param {string} cells
 * @param {number} width
 * @param {number} height
 */
export function gridOf(cells, width, height) {
  const flat = cells.replace(/[A-Z]/g, (run) => ".".repeat(run.charCodeAt(0) - 64)).padEnd(width * height, ".");
  return Array.from({ length: height }, (_, y) => flat.slice(y * width, (y + 1) * width));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/** The middle of a row or column. The labels take the place of the one before the first. */
const middle = (/** @type {number} */ index) => (index + 1.5) * CELL;

/**
 * @param {string[]} grid
 * @param {CruxStep[]} crux
 * @param {number[]} failing The island at which a contradiction shows, or nothing.
 */
export function drawBoard(grid, crux, failing) {
  const columns = grid[0]?.length ?? 0;
  const rows = grid.length;
  const width = (columns + 1) * CELL;
  const height = (rows + 1) * CELL;
  const label = say("board", { rows: grid.join(" / ") });
  const board = shape("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label });
  board.append(shape("rect", { class: "water", x: CELL, y: CELL, width: width - CELL, height: height - CELL, rx: 6 }));
  for (let x = 0; x < columns; x++) board.append(shape("text", { class: "label", x: middle(x), y: CELL / 2 }, `${x + 1}`));
  for (let y = 0; y < rows; y++) board.append(shape("text", { class: "label", x: CELL / 2, y: middle(y) }, `${y + 1}`));

  const tags = [];
  for (const [number, level, , channels] of crux) {
    for (const [index, [x1, y1, x2, y2]] of channels.entries()) {
      const d = `M${middle(x1)} ${middle(y1)}L${middle(x2)} ${middle(y2)}`;
      board.append(shape("path", { class: "crux", "data-level": level, d }));
      if (index > 0) continue;
      const [x, y] = [middle((x1 + x2) / 2), middle((y1 + y2) / 2)];
      tags.push(shape("text", { class: "tag", x, y }, `${number}`));
    }
  }
  for (const [y, row] of grid.entries()) {
    for (const { 0: symbol, index: x } of row.matchAll(/[^.]/g)) {
      const clue = symbol === "?" ? symbol : `${parseInt(symbol, 17)}`;
      const kind = x === failing[0] && y === failing[1] ? "failing" : "island";
      board.append(shape("circle", { class: kind, cx: middle(x), cy: middle(y), r: CELL * 0.43 }));
      board.append(shape("text", { x: middle(x), y: middle(y) }, clue));
    }
  }
  board.append(...tags);
  return board;
}
