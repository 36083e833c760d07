// What the player has put on the board, with its history. What it means is for the engine to say.

/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {{ count: number, mark: number | null }} Holding */

/** A position is a digit per link in this base: its bridges, plus `COUNTS` times one more than its mark. */
const BASE = 25;
const COUNTS = 5;

/**
 * A state is the text `position/ticks`, where the ticks are indices of islands with commas between. During a
 * trial, the state from which it began follows after one more slash.
 */
export class Game {
  /** Where the browser's storage keeps it. */
  key = "";
  /** @type {string | undefined} The key of the game whose clues were changed to make this one. */
  parent;
  /** The index of the current state. Those after it have been undone. */
  now = 0;
  isSolved = false;

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.empty = "0".repeat(layout.links.length);
    /** Every state so far. */
    this.history = [`${this.empty}/`];
    this.linkAt = new Map(layout.links.map(({ channel }, index) => [channel.join(), index]));
    /** @type {number[][]} The links of each island. */
    this.linksOf = layout.islands.map(() => []);
    layout.links.forEach(({ ends }, link) => ends.forEach((end) => this.linksOf[end]?.push(link)));
    /** @type {{ state: string, parts: string[] }} */
    this.parsed = { state: "", parts: [] };
  }

  get #parts() {
    const state = this.history[this.now] ?? "";
    if (this.parsed.state !== state) this.parsed = { state, parts: state.split("/") };
    return this.parsed.parts;
  }

  get position() {
    return this.#parts[0] ?? this.empty;
  }

  /** The islands that the player has ticked off. */
  get ticks() {
    return readTicks(this.#parts[1]);
  }

  /** What was on the board when the trial began, if one is under way. */
  get beforeTrial() {
    const [, , position, ticks] = this.#parts;
    return position === undefined ? undefined : { position, ticks: readTicks(ticks) };
  }

  /** @param {string} position */
  fits(position) {
    const isPossible = (/** @type {string} */ digit) => parseInt(digit, BASE) % COUNTS <= this.layout.maxBridges;
    return position.length === this.empty.length && [...position].every(isPossible);
  }

  /**
   * @param {number} link
   * @returns {Holding}
   */
  on(link, position = this.position) {
    const digit = parseInt(position[link] ?? "0", BASE);
    const mark = Math.floor(digit / COUNTS) - 1;
    const { maxBridges } = this.layout;
    const count = Math.min(digit % COUNTS, maxBridges);
    // A file or a link may hold a mark that says nothing, or that its own bridges break.
    return { count, mark: mark < count || mark >= maxBridges ? null : mark };
  }

  /** @param {number} island */
  bridgesAt(island) {
    return (this.linksOf[island] ?? []).reduce((sum, link) => sum + this.on(link).count, 0);
  }

  /** Whether every island with a number has just that many bridges. */
  get isFull() {
    return this.layout.islands.every(({ clue }, island) => clue === null || clue === this.bridgesAt(island));
  }

  /**
   * The puzzle with the position, as the engine and the command read it.
   * @returns {import("./types.js").PuzzleRecord & Position}
   */
  record() {
    /** @type {Position} */
    const position = { played: [], marks: [] };
    this.layout.links.forEach(({ channel }, link) => {
      const { count, mark } = this.on(link);
      if (count > 0) position.played.push([...channel, count]);
      if (mark !== null) position.marks.push([...channel, mark]);
    });
    return { ...this.layout.puzzle, ...position };
  }

  /**
   * The position after `moves`, taken in order. A mark of the most bridges allowed is no mark, and a move on a
   * channel that this puzzle lacks is left out.
   * @param {Partial<Position>[]} moves
   */
  after(moves) {
    const holdings = this.layout.links.map((_, link) => this.on(link));
    const holding = (/** @type {number[]} */ row) => holdings[this.linkAt.get(row.slice(0, 4).join()) ?? -1] ?? {};
    const { maxBridges } = this.layout;
    for (const { played = [], marks = [] } of moves) {
      for (const row of played) Object.assign(holding(row), { count: Math.min(row[4], maxBridges) });
      for (const row of marks) Object.assign(holding(row), { mark: row[4] < maxBridges ? row[4] : null });
    }
    return holdings.map(({ count, mark }) => (count + COUNTS * ((mark ?? -1) + 1)).toString(BASE)).join("");
  }

  /**
   * One more bridge on a link, or none after the most.
   * @param {import("./types.js").Channel} channel
   * @param {Holding} holding
   * @returns {Partial<Position>}
   */
  nextBridge(channel, { count, mark }) {
    const { maxBridges } = this.layout;
    if (mark === 0 && count === 0) return { played: [[...channel, 1]], marks: [[...channel, maxBridges]] };
    return { played: [[...channel, count < (mark ?? maxBridges) ? count + 1 : 0]] };
  }

  /**
   * A mark that allows no further bridge, then each looser one, then none.
   * @param {import("./types.js").Channel} channel
   * @param {Holding} holding
   * @returns {Partial<Position>}
   */
  nextMark(channel, { count, mark }) {
    return { marks: [[...channel, mark === null ? count : mark + 1]] };
  }

  /**
   * The link whose bridge lies across `link`, if the player would be laying a first one there.
   * @param {number} link
   */
  blocker(link) {
    if (this.on(link).count > 0) return undefined;
    return this.layout.links[link]?.crosses.find((other) => this.on(other).count > 0);
  }

  /** @param {Partial<Position>[]} moves */
  play(moves) {
    this.#goTo([this.after(moves), ...this.#parts.slice(1)]);
  }

  /** @param {number} island */
  toggleTick(island) {
    const { ticks } = this;
    if (!ticks.delete(island)) ticks.add(island);
    this.#goTo([this.position, [...ticks].join(), ...this.#parts.slice(2)]);
  }

  clear() {
    this.#goTo([this.empty, ""]);
  }

  beginTrial() {
    if (!this.beforeTrial) this.#goTo([...this.#parts, ...this.#parts]);
  }

  keepTrial() {
    this.#goTo(this.#parts.slice(0, 2));
  }

  dropTrial() {
    this.#goTo(this.#parts.slice(-2));
  }

  /**
   * Undoes or redoes a move, and tells whether there was one.
   * @param {-1 | 1} direction
   */
  travel(direction) {
    if (!this.canTravel(direction)) return false;
    this.now += direction;
    return true;
  }

  /** @param {-1 | 1} direction */
  canTravel(direction) {
    return this.now + direction in this.history;
  }

  /** @param {string[]} parts */
  #goTo(parts) {
    const state = parts.join("/");
    if (state !== this.history[this.now]) this.history.splice(++this.now, Infinity, state);
  }
}

/** @param {string | undefined} text */
function readTicks(text) {
  return new Set(text ? text.split(",").map(Number) : []);
}

/** @param {string} position */
export function bridgesIn(position) {
  return [...position].reduce((sum, digit) => sum + (parseInt(digit, BASE) % COUNTS), 0);
}
