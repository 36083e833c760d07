// The pane in which the tutor speaks: some words, perhaps steps to walk through, and what to do next.
import { namesIn } from "../../render/html/board.js";
import { hit, one } from "../../render/html/page.js";
import { announce, levelBadge, make, makeButton, prose } from "./elements.js";
import { Walk } from "./walk.js";

/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {{ label: string, run: () => void }} Action */

export class Panel {
  /** @type {Walk | undefined} */
  walk;
  /** @type {Map<string, import("./types.js").Technique>} */
  techniques = new Map();

  /**
   * @param {HTMLElement} root
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(root, canvas) {
    this.root = root;
    this.canvas = canvas;
    this.body = one(root, ".said", HTMLElement);
    this.footer = one(root, "footer", HTMLElement);
    this.stepper = one(root, ".stepper", HTMLElement);
    this.actions = one(root, ".actions", HTMLElement);
    this.body.addEventListener("pointerover", (event) => canvas.board.light(namesIn(hit(event, ".place"))));
    this.body.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && canvas.board.light([]));
  }

  /**
   * Replaces all that the panel holds.
   * @param {HTMLElement[]} content
   * @param {Action[]} actions the last is the main one
   */
  say(content, actions = []) {
    const hadFocus = this.body.contains(document.activeElement);
    this.setWalk(undefined);
    this.root.removeAttribute("aria-busy");
    this.body.replaceChildren(...content);
    this.body.scrollTop = 0;
    if (hadFocus) this.body.focus({ preventScroll: true });
    this.offer(actions);
  }

  /** @param {Action[]} actions */
  offer(actions) {
    const hadFocus = this.actions.contains(document.activeElement);
    const buttons = actions.map(({ label, run }) => makeButton(label, run));
    buttons.at(-1)?.classList.add("main");
    this.actions.replaceChildren(...buttons);
    this.#update();
    if (hadFocus) (buttons.at(-1) ?? this.canvas.board.viewport).focus({ preventScroll: true });
  }

  /**
   * Tells a lesson and draws its overview, or else one end of its steps. Its words stand at that end.
   * @param {Lesson} lesson
   * @param {{ actions?: Action[], extra?: HTMLElement[], parts?: Lesson[], from?: "first" | "last", tone?: string }} options
   */
  teach(lesson, { actions = [], extra = [], parts = [], from = "first", tone = "" }) {
    const walk = this.makeWalk(lesson, parts);
    const content = [prose(lesson.words, tone), ...extra, walk.list];
    this.say(from === "first" ? content : content.reverse(), actions);
    this.setWalk(walk);
    walk.visit(lesson.overview ? -1 : from === "first" ? 0 : walk.lastStep);
    this.body.scrollTop = from === "first" ? 0 : this.body.scrollHeight;
    const steps = lesson.overview ? lesson.steps.flatMap((step) => [step, ...step.chain]) : [];
    if (lesson.words.length > 0) announce([...lesson.words, ...steps].map(({ text }) => text).join(" "));
  }

  /**
   * @param {Lesson} lesson
   * @param {Lesson[]} parts
   */
  makeWalk(lesson, parts = []) {
    return new Walk(lesson, parts, this.canvas, this.describe.bind(this), this.#update.bind(this));
  }

  /** @param {Walk | undefined} walk */
  setWalk(walk) {
    this.walk?.pause();
    this.walk = walk;
    this.#update();
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.walk?.pause();
    this.walk?.step(direction);
  }

  playOrPause() {
    if (this.walk?.isPlaying) this.walk.pause();
    else this.walk?.play();
  }

  /** @param {string} rule */
  describe(rule) {
    const technique = this.techniques.get(rule);
    if (!technique) return;
    const dialog = one(document, "#technique", HTMLDialogElement);
    one(dialog, "h2", HTMLElement).textContent = technique.name;
    one(dialog, ".content", HTMLElement).replaceChildren(levelBadge(technique.level), ...this.description(rule));
    dialog.showModal();
  }

  /** @param {string} rule */
  description(rule) {
    const paragraphs = this.techniques.get(rule)?.description.split("\n\n") ?? [];
    return paragraphs.map((paragraph) => make("p", {}, paragraph));
  }

  #update() {
    const { walk } = this;
    this.stepper.hidden = !walk || walk.length < 2;
    this.footer.hidden = this.stepper.hidden && this.actions.childElementCount === 0;
    const button = (/** @type {string} */ name) => one(this.stepper, `[data-do=${name}]`, HTMLElement);
    button("previous").setAttribute("aria-disabled", String(!walk?.canStep(-1)));
    button("next").setAttribute("aria-disabled", String(!walk?.canStep(1)));
    button("play").setAttribute("aria-pressed", String(walk?.isPlaying ?? false));
  }
}
