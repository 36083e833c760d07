// What a row of the report opens to show: the board, its size, source and crux, and a command.
import { all, one } from "./page.js";
import { drawBoard, gridOf } from "./report_board.js";

/**
 * `report_row.rs` describes the keys.
 * @typedef {object} Details
 * @property {number[]} [size]
 * @property {string} [cells]
 * @property {string} [stairs]
 * @property {[number, boolean, boolean]} [variant]
 * @property {[string, number, boolean]} [source]
 * @property {[string, import("./report_board.js").CruxStep[]]} [crux]
 * @property {number[]} [failing]
 */

/** @type {{ solving: string[], reading: string[], rows: Details[] } | undefined} */
let stored;

/** Parsed only once a row is opened, so that a long report starts quickly. */
function data() {
  return (stored ??= /** @type {NonNullable<typeof stored>} */ (
    JSON.parse(one(document, "#details", HTMLScriptElement).text)
  ));
}

/** What stands for the crux where logic did not finish, by the row's standing. */
const NO_CRUX = new Map([
  ["search", "Logic stalls, and the rest takes guessing."],
  ["multiple", "It has several solutions. The explanation shows where two of them differ."],
  ["unsolvable", "It has no solution, and only search shows that."],
  ["unknown", "Logic stalls. The explanation shows how far it gets."],
]);

/** @param {string} word */
function forShell(word) {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * The puzzle itself, as an argument.
 * @param {Details} details
 */
function spelledOut({ size: [width = 0, height = 0] = [], cells, stairs, variant }) {
  if (!cells) return stairs && `stairs:${stairs}`;
  const [max_bridges, loops, connected] = variant ?? [];
  return JSON.stringify({ grid: gridOf(cells, width, height), max_bridges, loops, connected });
}

/**
 * @param {string} id
 * @param {Details} details
 */
function commandFor(id, details) {
  const { solving, reading, rows } = data();
  const [name, line, isFile] = details.source ?? ["", 0, false];
  const puzzle = isFile ? undefined : spelledOut(details);
  const isAlone = id === `${name}:${line}` && rows.filter(({ source }) => source?.[0] === name).length === 1;
  const file = isFile ? name.replace(/^-/, "./-") : "FILE";
  const picked = isAlone ? [] : id.startsWith("-") ? [`--id=${id}`] : ["--id", id];
  const input = puzzle ? [puzzle] : [file, ...picked, ...reading];
  return ["hashiwise", "explain", ...input, ...solving].map(forShell).join(" ");
}

/** @param {Details} details */
function sizeOf({ size: [width = 0, height, islands] = [], variant }) {
  if (height === undefined) return `A staircase of ${width} ${width === 1 ? "step" : "steps"}`;
  const [most, loops, connected] = variant ?? [2, true, true];
  const laws = [most !== 2 && `up to ${most} a pair`, !loops && "no loops", !connected && "need not be connected"];
  return [`${width} by ${height}`, `${islands} ${islands === 1 ? "island" : "islands"}`, ...laws]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {string} name
 * @param {string} text
 */
function made(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

/** @param {Details} details */
function pictureOf({ size: [width = 0, height = 0] = [], cells, stairs, crux, failing }) {
  if (cells) return drawBoard(gridOf(cells, width, height), crux?.[1] ?? [], failing ?? []);
  if (!stairs) return made("p", "Too large to draw here.");
  const list = document.createElement("ol");
  list.append(...stairs.split(",").map((number) => made("li", number)));
  return list;
}

/**
 * The row that goes under `row`, which is the puzzle at `index` of the input.
 * @param {HTMLTableRowElement} row
 * @param {number} index
 */
export function detailsRow(row, index) {
  const details = data().rows[index] ?? {};
  const opened = one(document.importNode(one(document, "#opened", HTMLTemplateElement).content, true), "tr", HTMLElement);
  const part = (/** @type {string} */ name) => one(opened, `[data-part=${name}]`, HTMLElement);
  const isHard = Number(row.cells[3]?.dataset.level) > 2;
  const noCrux = NO_CRUX.get(row.dataset.standing ?? "") ?? (isHard ? "See the explanation." : "There is no hard step.");
  const [headline, steps] = details.crux ?? [noCrux, []];
  const [, whatIfs, chain, guesses] = all(row, ".figure:not(:first-child)", HTMLElement).map((cell) => cell.textContent);

  part("picture").append(pictureOf(details));
  part("size").textContent = sizeOf(details);
  part("source").textContent = details.source ? `${details.source[0]}, line ${details.source[1]}` : "Unknown";
  part("figures").textContent = `What-ifs ${whatIfs}, longest chain ${chain}, guesses ${guesses}`;
  part("crux").textContent = headline;
  for (const [number, level, words] of steps) {
    const item = part("steps").appendChild(made("li", `${number}. ${words}`));
    item.className = "dot";
    item.dataset.level = `${level}`;
  }
  const command = part("command");
  command.textContent = commandFor(row.cells[1]?.textContent ?? "", details);
  part("copy").addEventListener("click", () => {
    // Where the clipboard is refused, the command is left selected.
    getSelection()?.selectAllChildren(command);
    navigator.clipboard?.writeText(command.textContent ?? "").then(
      () => (part("copy").textContent = "Copied"),
      () => {},
    );
  });
  return opened;
}
