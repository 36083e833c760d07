// A picture's reading, drawn over the picture, where the player can correct it.
import { say } from "./language.js";

/** @typedef {[x: number, y: number]} PictureCell */
/**
 * @typedef {object} PictureReading
 * @property {import("./types.js").PuzzleRecord & { doubts?: PictureCell[] }} record
 * @property {number[][]} view takes a cell's [x, y, 1] to its place, in shares of the picture's width and height
 * @property {boolean} isUnsolvable
 */

/** So many cells round the board are shown, for an island that the reader missed there. */
const OVERLAY_MARGIN = 1;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function makeShape(tag, attributes, ...children) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

/** @param {string} key */
const numbersOfKey = (key) => key.split(",").map(Number);

export class PictureOverlay {
  /** @type {Map<string, string>} The clue of each island, by `x,y`. */
  #clues = new Map();
  /** @type {Map<string, number>} The bridges, by `x1,y1,x2,y2`. */
  #bridges = new Map();
  #reading;
  #size;
  /** @type {string | undefined} The cell whose clue the keys set. */
  chosen;

  /**
   * @param {PictureReading} reading
   * @param {{ width: number, height: number }} size of the picture
   */
  constructor(reading, size) {
    this.#reading = reading;
    this.#size = size;
    const { grid, played = [], doubts = [] } = reading.record;
    grid.forEach((row, y) => [...row].forEach((clue, x) => clue !== "." && this.#clues.set(`${x},${y}`, clue)));
    for (const bridge of played) this.#bridges.set(bridge.slice(0, 4).join(), bridge[4]);
    this.doubts = new Set(doubts.map(String));
    this.isUnsolvable = reading.isUnsolvable;
    this.mostBridges = reading.record.max_bridges ?? 2;
  }

  /** @param {string} clue a record's symbol, for the chosen cell */
  setClue(clue) {
    if (!this.chosen) return;
    if (clue !== (this.#clues.get(this.chosen) ?? ".")) this.isUnsolvable = false;
    if (clue === ".") this.#clues.delete(this.chosen);
    else this.#clues.set(this.chosen, clue);
    this.doubts.delete(this.chosen);
  }

  /** @param {string} channel */
  cycleBridges(channel) {
    this.#bridges.set(channel, ((this.#bridges.get(channel) ?? 0) + 1) % (this.mostBridges + 1));
  }

  /** The puzzle as it now stands, without empty borders. */
  record() {
    const cells = [...this.#clues.keys()].map(numbersOfKey);
    const [columns = [], rows = []] = [0, 1].map((axis) => {
      const places = cells.map((cell) => cell[axis] ?? 0);
      const first = Math.min(...places);
      return Array.from({ length: Math.max(...places) - first + 1 }, (_, index) => first + index);
    });
    const grid = rows.map((y) => columns.map((x) => this.#clues.get(`${x},${y}`) ?? ".").join(""));
    const played = this.#channels().flatMap((channel) => {
      const ends = numbersOfKey(channel).map((place, index) => (index % 2 ? rows : columns).indexOf(place));
      const count = this.#bridges.get(channel);
      return count ? [/** @type {import("./types.js").Position["played"][0]} */ ([...ends, count])] : [];
    });
    return { grid, played, max_bridges: this.mostBridges };
  }

  /** The part of the picture that holds the board, in pixels. */
  frame() {
    const { grid } = this.#reading.record;
    const ends = (/** @type {number} */ count) => [-OVERLAY_MARGIN - 0.5, count + OVERLAY_MARGIN - 0.5];
    const corners = ends(grid[0]?.length ?? 0).flatMap((x) => ends(grid.length).map((y) => this.#place(x, y)));
    const left = Math.min(...corners.map(({ x }) => x));
    const top = Math.min(...corners.map(({ y }) => y));
    const width = Math.max(...corners.map(({ x }) => x)) - left;
    return { left, top, width, height: Math.max(...corners.map(({ y }) => y)) - top };
  }

  /** The cells lie over the channels, so that each can be tapped. */
  shapes() {
    const { grid } = this.#reading.record;
    const water = [];
    const islands = [];
    for (let y = -OVERLAY_MARGIN; y < grid.length + OVERLAY_MARGIN; y++) {
      for (let x = -OVERLAY_MARGIN; x < (grid[0]?.length ?? 0) + OVERLAY_MARGIN; x++) {
        if (this.#clues.has(`${x},${y}`)) islands.push(this.#cellShape(x, y));
        else water.push(this.#cellShape(x, y));
      }
    }
    return [...this.#channels().map((channel) => this.#channelShape(channel)), ...water, ...islands];
  }

  /** Each two islands that see each other. */
  #channels() {
    const cells = [...this.#clues.keys()].map(numbersOfKey);
    cells.sort(([ax = 0, ay = 0], [bx = 0, by = 0]) => ay - by || ax - bx);
    return cells.flatMap((cell, index) => {
      const later = cells.slice(index + 1);
      const ends = [1, 0].map((axis) => later.find((other) => other[axis] === cell[axis]));
      return ends.flatMap((end) => (end ? [`${cell},${end}`] : []));
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #place(x, y) {
    const [across = 0, down = 0, depth = 1] = this.#reading.view.map(([a = 0, b = 0, c = 0]) => a * x + b * y + c);
    return { x: (across / depth) * this.#size.width, y: (down / depth) * this.#size.height };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #cellShape(x, y) {
    const key = `${x},${y}`;
    const clue = this.#clues.get(key);
    const at = this.#place(x, y);
    const axes = [this.#place(x + 1, y), this.#place(x, y + 1)].flatMap((next) => [next.x - at.x, next.y - at.y]);
    const text = clue && clue !== "?" ? String(parseInt(clue, 17)) : "?";
    const place = { row: y + 1, column: x + 1 };
    const states = [clue ? "read-island" : "read-water", this.doubts.has(key) && "doubt", this.chosen === key && "chosen"];
    const attributes = {
      class: states.filter(Boolean).join(" "),
      transform: `matrix(${axes} ${at.x} ${at.y})`,
      "data-cell": key,
      role: "button",
      tabindex: clue ? 0 : -1,
      "aria-label": clue ? say("play.picture.island", { ...place, clue: text }) : say("play.picture.water", place),
    };
    if (!clue) return makeShape("g", attributes, makeShape("circle", { r: 0.17 }));
    // The clue stands on the island's shoulder, so that the printed one shows beside it.
    const badge = makeShape("circle", { class: "badge", cx: 0.34, cy: -0.34, r: 0.25 });
    const label = makeShape("text", { transform: "translate(0.34 -0.34) scale(0.025)" }, text);
    return makeShape("g", attributes, makeShape("circle", { r: 0.4 }), badge, label);
  }

  /** @param {string} channel */
  #channelShape(channel) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = numbersOfKey(channel);
    const count = this.#bridges.get(channel) ?? 0;
    const dx = Math.sign(x2 - x1);
    const dy = Math.sign(y2 - y1);
    const band = (/** @type {number} */ middle, /** @type {number} */ half, /** @type {string} */ kind) => {
      const start = (/** @type {number} */ aside) => this.#place(x1 + 0.4 * dx + aside * dy, y1 + 0.4 * dy + aside * dx);
      const end = (/** @type {number} */ aside) => this.#place(x2 - 0.4 * dx + aside * dy, y2 - 0.4 * dy + aside * dx);
      const corners = [start(middle - half), start(middle + half), end(middle + half), end(middle - half)];
      return makeShape("polygon", { class: kind, points: corners.map(({ x, y }) => `${x},${y}`).join(" ") });
    };
    const strokes = Array.from({ length: count }, (_, index) => band(0.2 * (index - (count - 1) / 2), 0.045, "stroke"));
    const ends = { row: y1 + 1, column: x1 + 1, last_row: y2 + 1, last_column: x2 + 1 };
    const label = say("play.picture.bridges", { ...ends, count });
    const attributes = { class: "read-channel", "data-ends": channel, role: "button", tabindex: 0, "aria-label": label };
    return makeShape("g", attributes, band(0, 0.32, "reach"), ...strokes);
  }
}
