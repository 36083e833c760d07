// The steps of a lesson as a list, with the board following the current one.
import { linkedWords } from "../../render/html/board.js";
import { hit } from "../../render/html/page.js";
import { announce, levelBadge, make, prose } from "./elements.js";
import { say } from "./language.js";

/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").Step} Step */

export class Walk {
  /** @type {{ step: Step, owner: Step, element: HTMLElement, scene: Lesson["scene"] }[]} A what-if comes before its chain. */
  #stops = [];
  /** The index of the current stop; -1 is the lesson's overview. */
  #at = -1;
  #timer = 0;

  /**
   * @param {Lesson} lesson
   * @param {Lesson[]} parts further lessons, whose steps follow under their own words
   * @param {import("./canvas.js").Canvas} canvas
   * @param {(rule: string) => void} describe opens a technique's description
   * @param {() => void} changed
   */
  constructor(lesson, parts, canvas, describe, changed) {
    this.lesson = lesson;
    this.canvas = canvas;
    this.changed = changed;
    this.list = make("div", {}, ...this.#steps(lesson));
    for (const part of parts) {
      const first = part.steps.length > 0 ? this.length : -1;
      this.list.append(make("section", { class: "mistake", "data-stop": first }, prose(part.words), ...this.#steps(part)));
    }
    this.list.addEventListener("click", (event) => {
      const [technique, text] = [hit(event, ".technique"), hit(event, "[data-stop]")];
      this.pause();
      if (text) this.visit(Number(text.dataset.stop));
      if (technique) describe(technique.dataset.rule ?? "");
    });
  }

  get length() {
    return this.#stops.length;
  }

  /** Whether the board shows a step, and not the overview. */
  get isAtStep() {
    return this.#at >= 0;
  }

  /** The index of the last stop that is no link of a chain. */
  get lastStep() {
    return this.#stops.findLastIndex(({ step, owner }) => step === owner);
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** The steps outside chains that have been concluded so far. */
  get taken() {
    return this.#stops.slice(0, this.#at + 1).flatMap(({ step, owner }) => (step === owner ? [step] : []));
  }

  /** @param {-1 | 1} direction */
  canStep(direction) {
    const next = this.#at + direction;
    return next in this.#stops || (next === -1 && this.lesson.overview !== null);
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    if (this.canStep(direction)) this.visit(this.#at + direction);
  }

  /** Steps on at reading pace. */
  play() {
    this.step(1);
    const pause = 900 + 25 * (this.#stops[this.#at]?.step.text.length ?? 0);
    this.#timer = this.canStep(1) ? setTimeout(() => this.play(), pause) : 0;
    this.changed();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.changed();
  }

  /** @param {number} index */
  visit(index) {
    const [left, stop] = [this.#stops[this.#at], this.#stops[index]];
    left?.element.removeAttribute("aria-current");
    left?.element.closest(".step")?.classList.remove("current");
    this.#at = stop ? index : -1;
    const { overview } = this.lesson;
    if (stop?.scene) {
      stop.element.setAttribute("aria-current", "step");
      stop.element.closest(".step")?.classList.add("current");
      stop.element.scrollIntoView({ block: "nearest" });
      const names = stop.step.spans.flatMap((span) => span.names);
      this.canvas.draw(stop.scene, stop.step.frame, names, stop.step.panels);
      announce([`${stop.owner.name}.`, stop.step.text, ...stop.step.folded].join(" "));
    } else if (overview) {
      this.canvas.draw(overview);
    }
    this.changed();
  }

  /** @param {Lesson} lesson */
  #steps({ steps, scene }) {
    const entries = steps.map((step) => this.#entry(step, scene));
    return entries.length > 0 ? [make("ol", { class: "walk", "aria-label": say("play.steps") }, ...entries)] : [];
  }

  /**
   * @param {Step} step
   * @param {Lesson["scene"]} scene
   */
  #entry(step, scene) {
    const technique = make("button", { class: "technique", "data-rule": step.rule }, step.name);
    const heading = [address(step), make("h2", {}, technique, levelBadge(step.level))];
    const classes = `step${step.fails ? " fails" : ""}`;
    if (step.chain.length === 0) return this.#stop(step, step, make("li", { class: classes }, ...heading), scene);
    const first = this.length;
    const move = this.#stop(step, step, make("div"), scene);
    const links = step.chain.map((link) =>
      this.#stop(link, step, make("li", { class: link.fails ? "fails" : "" }, address(link)), scene),
    );
    const chain = make("ol", { class: "chain" }, ...links);
    return make("li", { class: `${classes} supposing`, "data-stop": first }, ...heading, move, chain);
  }

  /**
   * Puts the words of `step` in `element`, and makes that the next stop.
   * @param {Step} step
   * @param {Step} owner
   * @param {HTMLElement} element
   * @param {Lesson["scene"]} scene
   */
  #stop(step, owner, element, scene) {
    element.append(make("p", {}, ...linkedWords(step.spans)), ...step.folded.map((line) => make("p", { class: "folded" }, line)));
    element.dataset.stop = String(this.length);
    this.#stops.push({ step, owner, element, scene });
    return element;
  }
}

/** @param {Step} step */
function address(step) {
  return make("span", { class: "address" }, step.label);
}
