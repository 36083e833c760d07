// An empty grid to type a puzzle's clues onto.
import { all, hit, one } from "../../render/html/page.js";
import { make } from "./elements.js";

/** A record writes the clues 10 to 16 as the letters a to g. */
const CLUE_BASE = 17;

export class ClueGrid {
  /** @type {Map<string, string>} What is typed in each cell. It outlives a change of size. */
  #typed = new Map();

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.table = one(form, ".clues", HTMLTableElement);
    this.width = one(form, "[name=width]", HTMLInputElement);
    this.height = one(form, "[name=height]", HTMLInputElement);
    this.maxBridges = one(form, "[name=max_bridges]", HTMLSelectElement);
    this.loops = one(form, "[name=loops]", HTMLInputElement);
    this.connected = one(form, "[name=connected]", HTMLInputElement);
    for (const side of [this.width, this.height]) side.addEventListener("input", () => this.#build());
    this.table.addEventListener("input", (event) => this.#input(event));
    this.table.addEventListener("keydown", (event) => this.#key(event));
    this.table.addEventListener("focusin", (event) => this.#enter(event));
    this.#build();
  }

  clear() {
    this.#typed.clear();
    this.#build();
  }

  /** @param {import("./types.js").PuzzleRecord} puzzle */
  fill({ grid, max_bridges: maxBridges = 2, loops = true, connected = true }) {
    this.#typed.clear();
    for (const [y, row] of grid.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        if (symbol !== ".") this.#typed.set(`${x},${y}`, String(parseInt(symbol, CLUE_BASE) || "?"));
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
  }

  /** @param {Event} event */
  #input(event) {
    const input = event.target;
    if (!(input instanceof HTMLInputElement && event instanceof InputEvent)) return;
    const takesTeens = Number(this.maxBridges.value) > 2;
    const key = event.data?.at(-1) ?? "";
    const isTeen = takesTeens && /^1[0-6]$/.test(input.value);
    if (!isTeen) input.value = /[1-9?]/.test(key) ? key : "";
    this.#typed.set(input.dataset.cell ?? "", input.value);
    const mayGoOn = takesTeens && input.value === "1";
    if (key && !mayGoOn) this.#move(input, 1);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const input = hit(event, "input");
    if (!(input instanceof HTMLInputElement)) return;
    const width = (this.table.rows[0]?.cells.length ?? 1) - 1;
    const column = parseInt(input.dataset.cell ?? "");
    /** @type {Record<string, number | undefined>} */
    const distances = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -width,
      ArrowDown: width,
      Enter: width - column,
      Backspace: input.value === "" ? -1 : undefined,
    };
    const distance = distances[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    this.#move(input, distance);
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} distance in cells, in reading order
   */
  #move(input, distance) {
    const inputs = all(this.table, "input", HTMLInputElement);
    (inputs[inputs.indexOf(input) + distance] ?? input).focus();
  }
}
