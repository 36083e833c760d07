// The player's questions: hint, check, deductions, why and explain.
import { all } from "../../render/html/page.js";
import { announce, levelBadge, make, notice } from "./elements.js";
import { Connection, complaint } from "./engine.js";
import { say } from "./language.js";

/** @typedef {import("./types.js").Calls} Calls */
/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {"hint" | "check" | "deductions" | "why" | "explain" | "solutions"} Topic */

/** @type {Record<string, string>} */
const TONES = { mistake: "bad", unsolvable: "bad", solved: "good", sound: "good" };

/** It sends the event `hint`, with the id of the rule, when it begins to give a move away. */
export class Tutor extends EventTarget {
  /** @type {string | undefined} The id of a lesson, while the answers may use only what has been taught by its end. */
  lesson;
  /** @type {Topic | undefined} What the panel is about. */
  topic;
  /** @type {(() => void) | undefined} Gives away the next stage of the hint. */
  #more;
  /** Whether the steps in the panel refute a mistake, and so leave out any others. */
  #refutes = false;
  #engine = new Connection();

  /**
   * @param {import("./panel.js").Panel} panel
   * @param {{ record: () => import("./types.js").PuzzleRecord, play: (moves: Position[]) => void,
   *   close: () => void }} game
   */
  constructor(panel, game) {
    super();
    this.panel = panel;
    this.game = game;
  }

  get close() {
    return { label: say("play.close"), run: this.game.close };
  }

  /** Whether the board shows bridges that the player has not laid, or lacks some that they have. */
  get showsOtherPosition() {
    if (this.#refutes) return this.panel.walk?.isAtStep ?? false;
    return this.topic === "explain" || this.topic === "why" || this.topic === "solutions";
  }

  /** @param {Topic | undefined} topic */
  turnTo(topic) {
    this.#engine.cancel();
    this.panel.walk?.pause();
    this.panel.canvas.markAsked(undefined);
    this.topic = topic;
    this.#more = undefined;
    this.#refutes = false;
    for (const button of all(document, ".questions button", HTMLElement)) {
      button.setAttribute("aria-current", String(button.dataset.do === topic));
    }
  }

  async hint() {
    if (this.#more) return this.#more();
    // An answer is on its way.
    if (this.topic === "hint" && this.panel.root.hasAttribute("aria-busy")) return;
    const hint = await this.#ask("hint", "hint", {});
    if (hint) this.#reveal(hint, 0);
    if (hint?.status === "move" && hint.rule) this.dispatchEvent(new CustomEvent("hint", { detail: hint.rule }));
  }

  /**
   * @param {Calls["hint"][1]} hint
   * @param {number} stage
   */
  #reveal(hint, stage) {
    const [lesson, left] = [hint.stages[stage], hint.stages.length - 1 - stage];
    if (!lesson) return;
    const isMistake = hint.status === "mistake";
    this.#refutes = isMistake;
    const label = say(left === 2 ? "play.hint.technique" : isMistake ? "play.hint.mistake" : "play.hint.move");
    const next = left > 0 ? [{ label, run: () => this.#reveal(hint, stage + 1) }] : this.#playing(lesson, isMistake);
    this.#more = next[0]?.run;
    const description = stage === 1 && left === 1 ? this.panel.description(hint.rule ?? "") : [];
    const extra = description.length > 0 ? [make("div", { class: "prose about" }, ...description)] : [];
    this.panel.teach(lesson, { actions: [this.close, ...next], extra, tone: TONES[hint.status] });
  }

  async check() {
    const answer = await this.#ask("check", "check", {});
    if (!answer) return;
    const { status, summary, mistakes } = answer;
    this.#refutes = true;
    const actions = [this.close, ...this.#playing(summary, true)];
    this.panel.teach(summary, { actions, parts: mistakes, tone: TONES[status] });
    const told = [summary, ...mistakes].flatMap(({ words, steps }) => [...words, ...steps]);
    announce(told.map(({ text }) => text).join(" "));
  }

  async deductions() {
    const answer = await this.#ask("deductions", "deductions", {});
    if (!answer) return;
    const { steps, available } = answer;
    const items = available.map((step) => {
      const heading = make("span", { class: "name" }, step.name, levelBadge(step.level));
      const button = make("button", { class: "deduction" }, heading, make("p", {}, step.text));
      const item = make("li", {}, button);
      button.addEventListener("click", () => this.#showDeduction(item, [...steps, step]));
      return item;
    });
    const notices = [...deductionWarning(answer.status), deductionSummary(items.length, answer.out_of_budget)];
    this.panel.say([...notices, make("ul", { class: "deductions" }, ...items)], [this.close]);
    announce(notices.flatMap(({ children }) => [...children].map((line) => line.textContent)).join(" "));
  }

  /**
   * @param {HTMLElement} item
   * @param {import("./types.js").Deduction[]} steps
   */
  async #showDeduction(item, steps) {
    const lesson = await this.#ask("deductions", "deduction", { steps });
    if (!lesson) return;
    const walk = this.panel.makeWalk(lesson);
    for (const list of all(this.panel.body, ".deduction + div", HTMLElement)) list.remove();
    for (const button of all(this.panel.body, ".deduction", HTMLElement)) button.hidden = item.contains(button);
    item.append(walk.list);
    this.panel.setWalk(walk);
    walk.visit(walk.lastStep);
    walk.list.querySelector("button")?.focus({ preventScroll: true });
    this.panel.offer([this.close, ...this.#playing(lesson, false)]);
  }

  /**
   * @param {import("./types.js").Link} link
   * @param {number} index
   */
  async why({ channel }, index) {
    const lesson = await this.#ask("why", "why", { channel });
    if (!lesson) return;
    this.panel.canvas.markAsked(index);
    this.panel.teach(lesson, { actions: [this.close], from: "last" });
  }

  async solutions() {
    const scene = await this.#ask("solutions", "solutions", {});
    if (!scene) return;
    this.panel.say([notice(say("play.multiple.lead"), say("play.multiple.drawn"))], [this.close]);
    this.panel.canvas.draw(scene);
  }

  async explain() {
    const lesson = await this.#ask("explain", "explain", {});
    if (!lesson) return;
    const run = () => this.game.play(this.panel.walk?.taken.map((step) => step.moves) ?? []);
    const isSound = lesson.steps.length > 0 && !lesson.steps.some((step) => step.fails);
    this.panel.teach(lesson, { actions: [this.close, ...(isSound ? [{ label: say("play.go-on"), run }] : [])] });
  }

  /**
   * The action that does what a lesson says, if it says to do anything.
   * @param {Lesson} lesson
   * @param {boolean} isMistake
   */
  #playing({ moves }, isMistake) {
    const count = moves.played.length + moves.marks.length;
    const label = isMistake ? say("play.take-off", { count }) : say("play.play-it");
    return count > 0 ? [{ label, run: () => this.game.play([moves]) }] : [];
  }

  /**
   * The answer, or nothing if the question failed or the player has moved on.
   * @template {keyof Calls} C
   * @param {Topic} topic
   * @param {C} call
   * @param {Omit<Calls[C][0], "game">} details
   * @returns {Promise<Calls[C][1] | undefined>}
   */
  async #ask(topic, call, details) {
    this.turnTo(topic);
    this.panel.root.setAttribute("aria-busy", "true");
    try {
      const question = /** @type {Calls[C][0]} */ ({ game: this.game.record(), within: this.lesson, ...details });
      const answer = await this.#engine.ask(call, question);
      this.panel.root.removeAttribute("aria-busy");
      return answer;
    } catch (error) {
      const text = complaint(error);
      if (text) this.panel.say([notice(say("play.failed"), text, "bad")], [this.close]);
      if (text) announce(text);
      return undefined;
    }
  }
}

/**
 * What must be said before any deduction from a position that may not lead to a solution.
 * @param {string} status
 */
function deductionWarning(status) {
  if (status === "mistake") return [notice(say("play.deductions.mistake.lead"), say("play.deductions.mistake"), "bad")];
  if (status === "unsolvable") return [notice(say("play.unsolvable.lead"), say("play.deductions.unsolvable"), "bad")];
  return status === "unknown" ? [notice(say("play.deductions.unchecked.lead"), say("play.deductions.unchecked"))] : [];
}

/**
 * @param {number} count
 * @param {boolean} [isCutShort]
 */
function deductionSummary(count, isCutShort) {
  if (count === 0) {
    const key = isCutShort ? "play.deductions.none-found" : "play.deductions.none";
    return notice(say(`${key}.lead`), say(key));
  }
  const summary = notice(say("play.deductions.lead", { count }), say("play.deductions.order"));
  if (isCutShort) summary.append(make("p", {}, say("play.deductions.cut-short")));
  return summary;
}
