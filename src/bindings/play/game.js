// What the player has put on the board, with its history. What it means is for the engine to say.

/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {{ count: number, mark: number | null }} Holding */

/** A position is a digit per link in this base: its bridges, plus `COUNTS` times one more than its mark. */
const BASE = 25;
const COUNTS = 5;

export class Game {
  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.empty = "0".repeat(layout.links.length);
    /** Every position so far; those after `now` have been undone. */
    this.history = [this.empty];
    this.now = 0;
    this.linkAt = new Map(layout.links.map(({ channel }, index) => [channel.join(), index]));
  }

  get position() {
    return this.history[this.now] ?? this.empty;
  }

  /** @param {unknown} position */
  fits(position) {
    return typeof position === "string" && position.length === this.empty.length && /^[0-9a-o]*$/.test(position);
  }

  /**
   * @param {number} link
   * @returns {Holding}
   */
  on(link) {
    const digit = parseInt(this.position[link] ?? "0", BASE);
    const mark = Math.floor(digit / COUNTS) - 1;
    const { maxBridges } = this.layout;
    const count = Math.min(digit % COUNTS, maxBridges);
    // A file or a link may hold a mark that says nothing, or that its own bridges break.
    return { count, mark: mark < count || mark >= maxBridges ? null : mark };
  }

  /**
   * The puzzle with the position, as the engine and the command read it.
   * @returns {import("./types.js").PuzzleRecord}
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
   * The position after `moves`, taken in order. A mark of the most bridges allowed is no mark.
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

  /** @param {string} position */
  goTo(position) {
    if (position === this.position) return;
    this.history.splice(++this.now, Infinity, position);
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
}
