// An empty grid to type a puzzle's clues onto.
import { all, hit, one } from "../../render/html/page.js";
import { make } from "./elements.js";
import { say } from "./language.js";

/** A record writes the clues 10 to 16 as the letters a to g. */
const CLUE_BASE = 17;

export class ClueGrid {
  /** @type {Map<string, string>} What is typed in each cell. It outlives a change of size. */
  #typed = new Map();
  /** Whether typing has just run over the end of a row, so that Enter has nothing left to do. */
  #hasWrapped = false;
  /** @type {import("./game.js").Game | undefined} The game whose clues these were. */
  source;

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} problem where to say what is wrong with a paste
   */
  constructor(form, problem) {
    this.problem = problem;
    this.table = one(form, ".clues", HTMLTableElement);
    this.width = one(form, "[name=width]", HTMLInputElement);
    this.height = one(form, "[name=height]", HTMLInputElement);
    this.maxBridges = one(form, "[name=max_bridges]", HTMLSelectElement);
    this.loops = one(form, "[name=loops]", HTMLInputElement);
    this.connected = one(form, "[name=connected]", HTMLInputElement);
    for (const side of [this.width, this.height]) side.addEventListener("input", () => this.#build());
    this.table.addEventListener("input", (event) => this.#input(event));
    this.table.addEventListener("compositionend", ({ target, data }) => {
      if (target instanceof HTMLInputElement) this.#type(target, data);
    });
    this.table.addEventListener("paste", (event) => this.#paste(event));
    this.table.addEventListener("keydown", (event) => this.#key(event));
    this.table.addEventListener("focusin", (event) => this.#enter(event));
    this.#build();
  }

  clear() {
    this.#typed.clear();
    this.source = undefined;
    this.#build();
    this.focus();
  }

  focus() {
    one(this.table, "[tabindex='0']", HTMLElement).focus();
  }

  /** @param {import("./game.js").Game} game */
  fill(game) {
    const { grid, max_bridges: maxBridges = 2, loops = true, connected = true } = game.layout.puzzle;
    this.source = game;
    this.#typed.clear();
    for (const [y, row] of grid.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        this.#typed.set(`${x},${y}`, clueOf(symbol) ?? "");
      }
    }
    this.width.valueAsNumber = grid[0]?.length ?? 1;
    this.height.valueAsNumber = grid.length;
    this.maxBridges.value = String(maxBridges);
    this.loops.checked = loops;
    this.connected.checked = connected;
    this.#build();
  }

  /** @returns {import("./types.js").PuzzleRecord} */
  record() {
    const symbol = (/** @type {HTMLInputElement} */ { value }) =>
      value === "" ? "." : value === "?" ? value : Number(value).toString(CLUE_BASE);
    return {
      id: this.source?.layout.puzzle.id,
      grid: [...this.table.rows].slice(1).map((row) => all(row, "input", HTMLInputElement).map(symbol).join("")),
      max_bridges: Number(this.maxBridges.value),
      loops: this.loops.checked,
      connected: this.connected.checked,
    };
  }

  #build() {
    if (!this.width.validity.valid || !this.height.validity.valid) return;
    const columns = [...Array(this.width.valueAsNumber).keys()];
    const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
      const input = make("input", {
        inputmode: "numeric",
        autocomplete: "off",
        placeholder: "·",
        tabindex: x + y === 0 ? 0 : -1,
        "aria-label": `r${y + 1}c${x + 1}`,
        "data-cell": `${x},${y}`,
      });
      input.value = this.#typed.get(`${x},${y}`) ?? "";
      return make("td", {}, input);
    };
    const rows = [...Array(this.height.valueAsNumber).keys()].map((y) =>
      make("tr", {}, make("th", { scope: "row" }, `${y + 1}`), ...columns.map((x) => cell(x, y))),
    );
    const labels = columns.map((x) => make("th", { scope: "col" }, `${x + 1}`));
    this.table.style.setProperty("--columns", String(columns.length));
    this.table.replaceChildren(make("tr", {}, make("td"), ...labels), ...rows);
  }

  /** @param {FocusEvent} event */
  #enter({ target }) {
    if (!(target instanceof HTMLInputElement)) return;
    // The grid is one stop for the Tab key.
    one(this.table, "[tabindex='0']", HTMLElement).tabIndex = -1;
    target.tabIndex = 0;
    target.select();
    this.#hasWrapped = false;
  }

  /** @param {Event} event */
  #input(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement && event instanceof InputEvent)) return;
    // An input method is still making its text, which comes with `compositionend`.
    if (!event.isComposing) this.#type(input, event.data ?? "");
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} text what has just been typed into it
   */
  #type(input, text) {
    const keys = text.normalize("NFKC");
    if (keys.length > 1) return this.#insert(input, keys);
    const cell = input.dataset.cell ?? "";
    const takesTeens = Number(this.maxBridges.value) > 2;
    const isTeen = takesTeens && /^1[0-6]$/.test(input.value);
    const clue = isTeen ? input.value : keys === "" ? "" : clueOf(keys);
    // A key that is no clue changes nothing.
    input.value = clue ?? this.#typed.get(cell) ?? "";
    this.#typed.set(cell, input.value);
    this.#hasWrapped = false;
    if (clue === undefined) return input.select();
    if (keys === "" || (takesTeens && clue === "1")) return;
    const next = this.#move(input, 1);
    this.#hasWrapped = next !== input && cellOf(next).x === 0;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    event.preventDefault();
    if (event.target instanceof HTMLInputElement) this.#insert(event.target, event.clipboardData?.getData("text") ?? "");
  }

  /**
   * Writes rows of clues from a cell on, and makes the grid large enough for them.
   * @param {HTMLInputElement} input
   * @param {string} text
   */
  #insert(input, text) {
    const start = cellOf(input);
    const rows = readRows(text);
    const stray = rows.flat().find((symbol) => clueOf(symbol) === undefined);
    const width = Math.max(this.#columns, ...rows.map((row) => start.x + row.length));
    const height = Math.max(this.table.rows.length - 1, start.y + rows.length);
    const most = Number(this.width.max);
    input.value = this.#typed.get(input.dataset.cell ?? "") ?? "";
    this.problem.textContent = "";
    if (stray !== undefined) this.problem.textContent = say("play.type.not-a-clue", { text: stray });
    if (Math.max(width, height) > most) this.problem.textContent = say("play.type.too-large", { most });
    if (this.problem.textContent) return;
    for (const [y, row] of rows.entries()) {
      row.forEach((symbol, x) => this.#typed.set(`${start.x + x},${start.y + y}`, clueOf(symbol) ?? ""));
    }
    this.width.valueAsNumber = width;
    this.height.valueAsNumber = height;
    this.#build();
    const inputs = all(this.table, "input", HTMLInputElement);
    const after = (start.y + rows.length - 1) * width + start.x + (rows.at(-1)?.length ?? 0);
    const next = /\n$/.test(text) ? (start.y + rows.length) * width : after;
    (inputs[next] ?? inputs.at(-1))?.focus();
    this.#hasWrapped = next % width === 0;
  }

  get #columns() {
    return (this.table.rows[0]?.cells.length ?? 1) - 1;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const input = hit(event, "input");
    if (!(input instanceof HTMLInputElement) || event.isComposing) return;
    const width = this.#columns;
    /** @type {Record<string, number | undefined>} */
    const distances = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -width,
      ArrowDown: width,
      Enter: this.#hasWrapped ? 0 : width - cellOf(input).x,
      Backspace: input.value === "" ? -1 : undefined,
    };
    const distance = distances[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    this.#hasWrapped = false;
    this.#move(input, distance);
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} distance in cells, in reading order
   */
  #move(input, distance) {
    const inputs = all(this.table, "input", HTMLInputElement);
    const next = inputs[inputs.indexOf(input) + distance] ?? input;
    next.focus();
    next.select();
    return next;
  }
}

/** @param {HTMLInputElement} input */
function cellOf(input) {
  const [x = 0, y = 0] = (input.dataset.cell ?? "").split(",").map(Number);
  return { x, y };
}

/**
 * What a cell shows for a symbol: a number, a question mark, or nothing for water. Any other symbol has no clue.
 * @param {string} symbol
 */
function clueOf(symbol) {
  if (/^[0 .·・。_-]?$/.test(symbol)) return "";
  if (/^(\?|[1-9]|1[0-6])$/.test(symbol)) return symbol;
  return /^[a-g]$/i.test(symbol) ? String(parseInt(symbol, CLUE_BASE)) : undefined;
}

/**
 * The cells of pasted text. They stand apart by tabs, commas or semicolons as in a sheet, or by spaces where the
 * water is written out too. Otherwise each symbol is a cell, as if it were typed.
 * @param {string} text
 */
function readRows(text) {
  const plain = text.normalize("NFKC").replace(/^\uFEFF|[\r\n]+$/g, "");
  const lines = plain.split(/\r\n|[\r\n/]/);
  if (/[\t,;]/.test(plain)) return lines.map((line) => line.split(/[\t,;]/).map((cell) => cell.trim()));
  const isSpaced = /(^|\s)[0.·_-](\s|$)/.test(plain) && /\S \S/.test(plain);
  return lines.map((line) => (isSpaced ? line.trim().split(/ +/) : [...line.trimEnd()]));
}
