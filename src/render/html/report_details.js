// What a row of the report opens to show: the board, its size, source and crux, and a command.
import { all, one } from "./page.js";
import { drawBoard, gridOf } from "./report_board.js";
import { say } from "./report_words.js";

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

/** The standings in which logic did not finish. Each has a phrase that stands for the crux. */
const UNFINISHED = ["search", "multiple", "unsolvable", "unknown"];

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
  if (height === undefined) return say("staircase", { count: width });
  const [most, loops, connected] = variant ?? [2, true, true];
  const parts = [
    say("size", { width, height }),
    say("islands", { count: islands ?? 0 }),
    most !== 2 && say("most-bridges", { count: most }),
    !loops && say("no-loops"),
    !connected && say("not-connected"),
  ];
  return parts.filter(Boolean).join(say("comma"));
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
  if (!stairs) return made("p", say("too-large"));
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
  const noCrux = say(UNFINISHED.find((standing) => standing === row.dataset.standing) ?? (isHard ? "hard" : "easy"));
  const [headline, steps] = details.crux ?? [noCrux, []];
  const figures = all(row, ".figure:not(:first-child)", HTMLElement).map((cell) => cell.textContent ?? "");
  const [, whatIfs = "", chain = "", guesses = ""] = figures;
  const { source } = details;

  part("picture").append(pictureOf(details));
  part("size").textContent = sizeOf(details);
  part("source").textContent = source ? say("source", { file: source[0], line: source[1] }) : say("no-source");
  part("figures").textContent = say("figures", { "what-ifs": whatIfs, chain, guesses });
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
      () => (part("copy").textContent = say("copied")),
      () => {},
    );
  });
  return opened;
}
