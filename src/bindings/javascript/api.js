// The package's functions. Each passes JSON to the WebAssembly module, which the entry point has loaded.
import * as engine from "./engine/hashiwise.js";

/** @typedef {import("./types.js").Bridge} Bridge */
/** @typedef {import("./types.js").Cell} Cell */
/** @typedef {import("./types.js").Channel} Channel */
/** @typedef {import("./types.js").ChannelLike} ChannelLike */
/** @typedef {import("./types.js").Deductions} Deductions */
/** @typedef {import("./types.js").Grade} Grade */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").Judgement} Judgement */
/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Order} Order */
/** @typedef {import("./types.js").Outcome} Outcome */
/** @typedef {import("./types.js").PositionLike} PositionLike */
/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").PuzzleLike} PuzzleLike */
/** @typedef {import("./types.js").Rating} Rating */
/** @typedef {import("./types.js").Repairs} Repairs */
/** @typedef {import("./types.js").Rule} Rule */
/** @typedef {import("./types.js").Settings} Settings */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").Trace} Trace */
/** @typedef {import("./types.js").Unreadable} Unreadable */
/** @typedef {import("./types.js").Verdict} Verdict */
/** @typedef {import("./types.js").Verification} Verification */

/** Bad input, with its place where that is known. */
export class InputError extends Error {
  /** @override */
  name = "InputError";
}

/** A rule set and a choice of logic. */
export class Solver {
  #session;

  /** @param {Settings} settings */
  constructor(settings = {}) {
    this.#session = guarded(() => new engine.Session(JSON.stringify(settings)));
  }

  /**
   * The puzzle as a record.
   * @param {PuzzleLike} puzzle
   * @returns {Puzzle}
   */
  parse(puzzle) {
    return ask(this.#session, "parse", { puzzle: puzzleText(puzzle) });
  }

  /**
   * The puzzle in a format that `convert --to` knows, such as `grid`, `tatham` or `puzzlink`.
   * @param {PuzzleLike} puzzle
   * @param {string} to
   * @returns {string}
   */
  convert(puzzle, to) {
    return ask(this.#session, "convert", { puzzle: puzzleText(puzzle), to });
  }

  /**
   * The answer, and by default whether it is the only one. `limit` lists up to so many.
   * @param {PuzzleLike} puzzle
   * @param {{ goal?: "first" | "unique" | "all", limit?: number }} options
   * @returns {Outcome}
   */
  solve(puzzle, { goal, limit } = {}) {
    return ask(this.#session, "solve", { puzzle: puzzleText(puzzle), goal, limit });
  }

  /**
   * The reasoning, from the start or from `played`. With `why`, only what fixes that channel.
   * @param {PuzzleLike} puzzle
   * @param {{ played?: PositionLike, why?: ChannelLike }} options
   * @returns {Trace}
   */
  explain(puzzle, { played, why } = {}) {
    return ask(this.#session, "explain", { puzzle: puzzleText(puzzle), played: positionText(played), why });
  }

  /**
   * The grade, the score and the uses of each rule.
   * @param {PuzzleLike} puzzle
   * @returns {Rating}
   */
  rate(puzzle) {
    return ask(this.#session, "rate", { puzzle: puzzleText(puzzle) });
  }

  /**
   * The next move or the mistakes, in the position `played` or else the puzzle's own.
   * @param {PuzzleLike} puzzle
   * @param {{ played?: PositionLike }} options
   * @returns {Hint}
   */
  hint(puzzle, { played } = {}) {
    return ask(this.#session, "hint", { puzzle: puzzleText(puzzle), played: positionText(played) });
  }

  /**
   * Every deduction in the position `played`, or else in the puzzle's own.
   * @param {PuzzleLike} puzzle
   * @param {{ played?: PositionLike }} options
   * @returns {Deductions}
   */
  deductions(puzzle, { played } = {}) {
    return ask(this.#session, "deductions", { puzzle: puzzleText(puzzle), played: positionText(played) });
  }

  /**
   * The changes that would give a broken puzzle exactly one solution.
   * @param {PuzzleLike} puzzle
   * @returns {Repairs}
   */
  repair(puzzle) {
    return ask(this.#session, "repair", { puzzle: puzzleText(puzzle) });
  }

  /**
   * A puzzle with exactly one solution. The same order always gives the same puzzle.
   * @param {Order} order
   * @returns {Puzzle}
   */
  generate(order) {
    return ask(this.#session, "generate", order);
  }

  /**
   * The lessons, in the order of teaching.
   * @returns {Lesson[]}
   */
  course() {
    return ask(this.#session, "course");
  }

  /**
   * The course as a book, with the answers at the back.
   * @param {"html" | "markdown"} format
   * @returns {string}
   */
  book(format = "html") {
    return ask(this.#session, "book", { format });
  }

  /**
   * Drill number `index` of `seed` for a lesson: a small new puzzle, with its position.
   * @param {string} lesson
   * @param {{ seed?: number, index?: number }} options
   * @returns {Puzzle}
   */
  drill(lesson, { seed = 0, index = 0 } = {}) {
    return ask(this.#session, "drill", { lesson, seed, index });
  }

  /**
   * Up to three drills for a lesson, cut from a puzzle of your own.
   * @param {string} lesson
   * @param {PuzzleLike} puzzle
   * @returns {Puzzle[]}
   */
  drillsIn(lesson, puzzle) {
    return ask(this.#session, "drills-in", { lesson, puzzle: puzzleText(puzzle) });
  }

  /**
   * The ruling on the bridges and marks that a learner adds to a drill.
   * @param {string} lesson
   * @param {PuzzleLike} drill
   * @param {PositionLike} tried
   * @returns {Judgement}
   */
  judge(lesson, drill, tried) {
    return ask(this.#session, "judge", { lesson, puzzle: puzzleText(drill), tried: positionText(tried) });
  }

  /**
   * Replays a trace with a checker that shares nothing with the solver.
   * @param {Trace} trace
   * @returns {Verification}
   */
  verify(trace) {
    return ask(this.#session, "verify", { trace });
  }

  /**
   * The trace with each step worded afresh from its argument, by this solver's rules and in its language.
   * @param {Trace} trace
   * @returns {Trace}
   */
  retell(trace) {
    return ask(this.#session, "retell", { trace });
  }

  /**
   * The rule set, with the rules that are switched off.
   * @returns {Rule[]}
   */
  rules() {
    return ask(this.#session, "rules");
  }

  /**
   * A game in the position `played`, or else in the puzzle's own.
   * @param {PuzzleLike} puzzle
   * @param {{ played?: PositionLike }} options
   */
  game(puzzle, { played } = {}) {
    return new Game(guarded(() => this.#session.game(puzzleText(puzzle), positionText(played))));
  }
}

/** A Hashi puzzle with a player's bridges and marks. `Solver.game` starts one. */
export class Game {
  #game;

  /** @param {{ call(request: string): string }} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * The puzzle in its present position, as a record.
   * @returns {Puzzle}
   */
  get puzzle() {
    return { ...ask(this.#game, "puzzle"), ...ask(this.#game, "position") };
  }

  /** @returns {boolean} */
  get isSolved() {
    return ask(this.#game, "is-solved");
  }

  /** @returns {Channel[]} */
  get channels() {
    return ask(this.#game, "channels");
  }

  /** @param {PositionLike} position */
  setPosition(position) {
    ask(this.#game, "set-position", { played: positionText(position) });
  }

  /**
   * Sets the number of bridges on a channel; 0 clears it.
   * @param {ChannelLike} channel
   */
  play(channel, count = 1) {
    ask(this.#game, "play", { channel, count });
  }

  /**
   * Notes that a channel holds at most so many bridges.
   * @param {ChannelLike} channel
   */
  mark(channel, most = 0) {
    ask(this.#game, "mark", { channel, most });
  }

  /**
   * Takes a step that `deductions` lists, and returns the messages that it sends.
   * @param {Step} step
   * @returns {Message[]}
   */
  apply(step) {
    return ask(this.#game, "apply", { step });
  }

  /**
   * Takes back the last change, and tells whether there was one.
   * @returns {boolean}
   */
  undo() {
    return ask(this.#game, "undo");
  }

  /**
   * The bridges on a channel, and the most that its mark allows.
   * @param {ChannelLike} channel
   * @returns {[number, number]}
   */
  bounds(channel) {
    return ask(this.#game, "bounds", { channel });
  }

  /**
   * The bridges that an island still lacks: negative for too many, `null` for no clue.
   * @param {Cell} island
   * @returns {number | null}
   */
  need(island) {
    return ask(this.#game, "need", { island });
  }

  /** @returns {Deductions} */
  deductions() {
    return ask(this.#game, "deductions");
  }

  /** @returns {Hint} */
  hint() {
    return ask(this.#game, "hint");
  }

  /**
   * The rest of the solution, from this position.
   * @returns {Trace}
   */
  explain() {
    return ask(this.#game, "explain");
  }

  /**
   * Only the steps that fix the number of bridges on a channel.
   * @param {ChannelLike} channel
   * @returns {Trace}
   */
  why(channel) {
    return ask(this.#game, "explain", { why: channel });
  }
}

/**
 * Every puzzle of a text or a file's bytes. A bad one loses only itself. Ids and errors speak of `name`.
 * `encoding` is that of bytes without a byte-order mark.
 * @param {string | Uint8Array} content
 * @returns {({ record: Puzzle, notes: string[] } | Unreadable)[]}
 */
export function read(content, name = "inline", { encoding = "utf-8" } = {}) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return JSON.parse(guarded(() => engine.read(bytes, name, typeof content === "string" ? "utf-8" : encoding)));
}

/**
 * @template T
 * @param {() => T} work
 */
function guarded(work) {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? new InputError(thrown) : thrown;
  }
}

/**
 * @param {{ call(request: string): string }} target
 * @param {string} call
 * @param {object} details
 */
function ask(target, call, details = {}) {
  return JSON.parse(guarded(() => target.call(JSON.stringify({ call, ...details }))));
}

/** @param {PuzzleLike} puzzle */
function puzzleText(puzzle) {
  return typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle ?? null);
}

/** @param {PositionLike | undefined} position */
function positionText(position) {
  if (position === undefined || typeof position === "string") return position;
  return JSON.stringify(Array.isArray(position) ? position : { played: position.played ?? [], marks: position.marks });
}
