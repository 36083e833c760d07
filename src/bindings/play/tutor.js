// The player's questions: hint, check, deductions, why and explain.
import { all } from "../../render/html/page.js";
import { announce, counted, levelBadge, make } from "./elements.js";
import { Connection, complaint } from "./engine.js";
import { notice, prose } from "./panel.js";

/** @typedef {import("./types.js").Calls} Calls */
/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").Position} Position */
/** @typedef {"hint" | "check" | "deductions" | "why" | "explain"} Topic */

/** @type {Record<string, string>} */
const TONES = { mistake: "bad", unsolvable: "bad", solved: "good", sound: "good" };

export class Tutor {
  /** @type {Topic | undefined} What the panel is about. */
  topic;
  /** @type {(() => void) | undefined} Gives away the next stage of the hint. */
  #more;
  #engine = new Connection();

  /**
   * @param {import("./panel.js").Panel} panel
   * @param {{ record: () => import("./types.js").PuzzleRecord, play: (moves: Position[]) => void,
   *   close: () => void }} game
   */
  constructor(panel, game) {
    this.panel = panel;
    this.game = game;
    this.close = { label: "Close", run: game.close };
  }

  /** @param {Topic | undefined} topic */
  turnTo(topic) {
    this.#engine.cancel();
    this.panel.walk?.pause();
    this.topic = topic;
    this.#more = undefined;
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
  }

  /**
   * @param {Calls["hint"][1]} hint
   * @param {number} stage
   */
  #reveal(hint, stage) {
    const [lesson, left] = [hint.stages[stage], hint.stages.length - 1 - stage];
    if (!lesson) return;
    const isMistake = hint.status === "mistake";
    const label = left === 2 ? "Which technique?" : isMistake ? "Show the mistake" : "Show the move";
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
    const reasons = mistakes.map((lesson) => ({ lesson, walk: this.panel.makeWalk(lesson) }));
    const extra = reasons.map(({ lesson, walk }) => {
      const section = make("section", { class: "mistake" }, prose(lesson.words), walk.list);
      const choose = () => {
        if (this.panel.walk === walk) return;
        this.panel.walk?.visit(-1);
        this.panel.setWalk(walk);
        walk.visit(-1);
      };
      section.addEventListener("click", choose, { capture: true });
      section.addEventListener("focusin", choose);
      return section;
    });
    const actions = [this.close, ...this.#playing(summary, true)];
    this.panel.teach(summary, { actions, extra, tone: TONES[status] });
    if (reasons[0]) this.panel.setWalk(reasons[0].walk);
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
    const [heading, text] =
      items.length > 0
        ? [`${counted(items.length, "deduction")} on the board`, "Easiest first. Choose one to see it drawn."]
        : ["No deduction is left", "Logic forces nothing more here."];
    this.panel.say([notice(heading, text), make("ul", { class: "deductions" }, ...items)], [this.close]);
    announce(`${heading}. ${text}`);
  }

  /**
   * @param {HTMLElement} item
   * @param {import("./types.js").Deduction[]} steps
   */
  async #showDeduction(item, steps) {
    const lesson = await this.#ask("deductions", "deduction", { steps });
    if (!lesson) return;
    const walk = this.panel.makeWalk(lesson);
    for (const list of all(this.panel.body, ".walk", HTMLElement)) list.remove();
    for (const button of all(this.panel.body, ".deduction", HTMLElement)) button.hidden = item.contains(button);
    item.append(walk.list);
    this.panel.setWalk(walk);
    walk.visit(walk.length - 1);
    walk.list.querySelector("button")?.focus({ preventScroll: true });
    this.panel.offer([this.close, ...this.#playing(lesson, false)]);
  }

  /** @param {import("./types.js").Channel} channel */
  async why(channel) {
    const lesson = await this.#ask("why", "why", { channel });
    if (lesson) this.panel.teach(lesson, { actions: [this.close], from: "last" });
  }

  async explain() {
    const lesson = await this.#ask("explain", "explain", {});
    if (!lesson) return;
    const run = () => this.game.play(this.panel.walk?.taken.map((step) => step.moves) ?? []);
    const isSound = lesson.steps.length > 0 && !lesson.steps.some((step) => step.fails);
    this.panel.teach(lesson, { actions: [this.close, ...(isSound ? [{ label: "Go on from here", run }] : [])] });
  }

  /**
   * The action that does what a lesson says, if it says to do anything.
   * @param {Lesson} lesson
   * @param {boolean} isMistake
   */
  #playing({ moves }, isMistake) {
    const count = moves.played.length + moves.marks.length;
    const label = !isMistake ? "Play it" : count > 1 ? "Take them off" : "Take it off";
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
      const question = /** @type {Calls[C][0]} */ ({ game: this.game.record(), ...details });
      const answer = await this.#engine.ask(call, question);
      this.panel.root.removeAttribute("aria-busy");
      return answer;
    } catch (error) {
      const text = complaint(error);
      if (text) this.panel.say([notice("That did not work", text, "bad")], [this.close]);
      if (text) announce(text);
      return undefined;
    }
  }
}
