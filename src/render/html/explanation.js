// Walks through an explanation. Each element with `data-frame` is the text of that frame of the board.
import { Board, namesIn } from "./board.js";
import { all, hit, one } from "./page.js";
import { fillPhrase } from "./words.js";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previous",
  ArrowDown: "next",
  Home: "first",
  End: "last",
  h: "hard",
  p: "play",
  o: "open",
};

/** @type {Record<string, string>} */
const PHRASES = JSON.parse(one(document, "main", HTMLElement).dataset.phrases ?? "{}");

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
function say(key, values) {
  return fillPhrase(PHRASES[`page.script.${key}`] ?? "", values);
}

/**
 * A copy of the panels that a step keeps in its template.
 * @param {HTMLTemplateElement} template
 */
function panelsOf(template) {
  return [...document.importNode(template.content, true).children];
}

class Explanation {
  /** @param {HTMLElement} article */
  constructor(article) {
    this.article = article;
    this.board = new Board(article);
    this.list = one(article, ".steps", HTMLElement);
    this.slider = one(article, ".timeline input", HTMLInputElement);
    this.steps = all(article, ".step", HTMLElement);
    this.frames = all(article, "[data-frame]", HTMLElement);
    this.frame = 0;
    /** @type {Element[]} The current step and its premises. */
    this.marked = [];
    /** The timers of playing and of updating the address. */
    this.timers = { play: 0, address: 0 };

    article.addEventListener("click", (event) => this.click(event));
    this.list.addEventListener("pointerover", (event) => this.board.light(namesIn(hit(event, ".place"))));
    this.list.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.board.light([]));
    this.slider.addEventListener("input", () => this.visit(this.steps[this.slider.valueAsNumber]));
    this.controls = one(article, ".controls", HTMLElement);
    this.status = one(article, "[role=status]", HTMLElement);
    this.reason = one(article, ".reason", HTMLElement);
    this.show(0);
  }

  /** The entry of the list that holds the current frame. */
  get step() {
    return this.frames[this.frame]?.closest(".step") ?? this.list;
  }

  /** @param {MouseEvent} event */
  click(event) {
    const [button, bridge, channel] = ["[data-do]", "[data-by]", "[data-channel]"].map((s) => hit(event, s));
    const text = hit(event, "[data-frame]");
    if (button) {
      if (text && text !== this.step) this.visit(text);
      this.act(button.dataset.do);
    } else if (bridge) {
      this.jump(this.frames[Number(bridge.dataset.by)]);
    } else if (channel) {
      this.explainChannel(channel);
    } else if (hit(event, "a")) {
      event.preventDefault();
      const address = hit(event, "a")?.getAttribute("href") ?? "";
      this.jump(document.getElementById(address.slice(1)));
    } else if (text && !hit(event, ".technique") && !(hit(event, ".place") && this.step.contains(text))) {
      this.visit(text);
    }
  }

  /**
   * Goes to the step that closed an empty channel and gives its reason, or says that it is still open.
   * @param {HTMLElement | SVGElement} channel
   */
  explainChannel(channel) {
    const { channel: name = "", decided, reason } = channel.dataset;
    const text = this.frames[Number(decided)];
    let words = say("never-decided", { channel: name });
    if (reason && Number(decided) <= this.frame) {
      this.jump(text);
      words = reason;
    } else if (text) {
      const step = text.querySelector(".address")?.textContent ?? "";
      const key = text === this.frames.at(-1) ? "closed-later" : reason ? "closed-at" : "bridged-at";
      words = say(key, { channel: name, step });
    }
    this.stop();
    this.board.light(name.split("-"));
    this.reason.textContent = this.status.textContent = words;
    this.reason.hidden = false;
    const [box, view] = [channel.getBoundingClientRect(), this.board.viewport.getBoundingClientRect()];
    this.reason.classList.toggle("above", box.top + box.bottom > view.top + view.bottom);
  }

  /** @param {string | undefined} action */
  act(action) {
    const targets = this.targets();
    if (action === "play") {
      if (this.timers.play) this.stop();
      else this.play(this.frames.length - 1, true);
    } else if (action === "open") {
      this.playChain();
    } else if (action && action in targets) {
      this.visit(targets[action]);
    }
  }

  /**
   * Where each button leads from here. The links of a chain are passed over, unless one of them is current.
   * @returns {Record<string, HTMLElement | undefined>}
   */
  targets() {
    const [before, after] = [this.frames.slice(0, this.frame), this.frames.slice(this.frame + 1)];
    const isInChain = this.frames[this.frame] !== this.step;
    const isStop = (/** @type {HTMLElement} */ text) => text.matches(".step") || (isInChain && this.step.contains(text));
    return {
      first: before[0],
      previous: before.findLast(isStop),
      next: after.find(isStop),
      last: after.at(-1),
      hard: this.steps.slice(this.slider.valueAsNumber + 1).find((step) => "hard" in step.dataset),
    };
  }

  /** Plays the current what-if out, link by link. */
  playChain() {
    const links = all(this.step, ".chain li", HTMLElement);
    this.visit(links[0]);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (links.length > 0 && !still) this.play(this.frame + links.length - 1, false);
  }

  /**
   * Steps on at reading pace, as far as frame `last`.
   * @param {number} last
   * @param {boolean} now whether to take the first step at once
   */
  play(last, now) {
    if (now && this.frame < last) this.show(this.frame + 1);
    this.saveAddressSoon();
    if (this.frame >= last) return this.stop();
    const pause = 900 + 25 * (this.frames[this.frame]?.innerText.length ?? 0);
    this.timers.play = setTimeout(() => this.play(last, true), pause);
    this.button("play").setAttribute("aria-pressed", "true");
  }

  stop() {
    clearTimeout(this.timers.play);
    this.timers.play = 0;
    this.button("play").setAttribute("aria-pressed", "false");
  }

  /**
   * Goes to the frame of a text.
   * @param {Element | null | undefined} text
   */
  visit(text) {
    if (!(text instanceof HTMLElement)) return;
    this.stop();
    this.show(Number(text.dataset.frame ?? 0));
    this.saveAddressSoon();
  }

  /**
   * Goes to a text as a link does, so that Back returns.
   * @param {Element | null | undefined} text
   */
  jump(text) {
    const from = this.frame;
    this.saveAddress();
    this.visit(text);
    if (this.frame !== from) history.pushState(null, "", this.address);
  }

  /** @param {number} frame */
  show(frame) {
    const text = this.frames[frame];
    if (!text) return;
    this.frames[this.frame]?.removeAttribute("aria-current");
    for (const marked of this.marked) marked.classList.remove("current", "premise");
    this.frame = frame;
    text.setAttribute("aria-current", "step");
    const step = this.step;
    step.classList.add("current");
    const premises = all(text, ":scope > .rests a", HTMLAnchorElement).flatMap(
      ({ hash }) => document.getElementById(hash.slice(1)) ?? [],
    );
    for (const premise of premises) premise.classList.add("premise");
    this.marked = [step, ...premises];

    const index = this.steps.findIndex((other) => other === step);
    const heading = one(step, "h2 > *", HTMLElement).textContent;
    const total = this.steps.length - 2;
    const numbered = index > 0 && index <= total;
    const place = numbered ? say("place", { number: index, count: total, name: `${heading}` }) : `${heading}`;
    this.slider.valueAsNumber = index;
    this.slider.setAttribute("aria-valuetext", place);
    one(this.controls, ".count", HTMLElement).textContent = `${Math.min(index, total)} / ${total}`;
    const sentences = all(text, "p:not(.rests)", HTMLElement).map((paragraph) => paragraph.textContent);
    this.status.textContent = `${place}. ${sentences.join(" ")}`;
    const targets = this.targets();
    for (const action of ["previous", "next", "hard"]) {
      this.button(action).setAttribute("aria-disabled", String(!targets[action]));
    }
    this.reason.hidden = true;
    const names = all(text, ":scope > p:not(.folded) .place", HTMLElement).flatMap(namesIn);
    this.board.show(frame, names, all(text, ":scope > template", HTMLTemplateElement).flatMap(panelsOf));
    this.scrollTo(step.clientHeight < this.list.clientHeight ? step : text);
  }

  /**
   * Centres `text` in the list, unless it is well in view.
   * @param {Element} text
   */
  scrollTo(text) {
    const [view, box] = [this.list.getBoundingClientRect(), text.getBoundingClientRect()];
    const spare = Math.max(0, view.height - box.height);
    if (box.top < view.top || box.bottom > view.bottom - spare / 4)
      this.list.scrollBy(0, box.top - view.top - spare / 3);
  }

  get address() {
    return `#${this.frames[this.frame]?.id}`;
  }

  saveAddress() {
    if (!this.article.hidden) history.replaceState(null, "", this.address);
  }

  /** Browsers limit how often the address may change. */
  saveAddressSoon() {
    clearTimeout(this.timers.address);
    this.timers.address = setTimeout(() => this.saveAddress(), 100);
  }

  /** @param {string} action */
  button(action) {
    return one(this.controls, `[data-do=${action}]`, HTMLButtonElement);
  }
}

const articles = all(document, ".explanation", HTMLElement);
const [chooser] = all(document, ".chooser select", HTMLSelectElement);
/**
 * An explanation is set up when it is first shown, so that a page of many opens quickly.
 * @type {Map<HTMLElement, Explanation>}
 */
const explanations = new Map();
/** @type {Explanation | undefined} */
let current;

/** @param {Element | null | undefined} chosen */
function choose(chosen) {
  if (!(chosen instanceof HTMLElement)) return;
  current?.stop();
  for (const article of articles) article.hidden = article !== chosen;
  if (chooser) chooser.selectedIndex = articles.indexOf(chosen);
  current = explanations.get(chosen) ?? new Explanation(chosen);
  explanations.set(chosen, current);
}

function followAddress() {
  const text = document.getElementById(location.hash.slice(1));
  choose(text?.closest(".explanation") ?? articles[0]);
  if (text?.closest(".step")) current?.visit(text);
  else current?.show(0);
}

chooser?.addEventListener("change", () => {
  choose(articles[chooser.selectedIndex]);
  current?.saveAddress();
});
// Not "hashchange": it comes later, when a pending update may have overwritten the address.
addEventListener("popstate", followAddress);
addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || hit(event, "select, .unreadable")) return;
  if (document.querySelector(":popover-open")) return;
  // A board that scrolls keeps the arrow keys while it has the focus.
  if (event.key.startsWith("Arrow") && hit(event, ".viewport:focus-visible") && !current?.board.zoom.hidden)
    return;
  event.preventDefault();
  current?.act(action);
});
// On paper, each hard step has its panels under its words.
addEventListener("beforeprint", () => {
  for (const template of all(document, ".step > template", HTMLTemplateElement)) {
    const panels = Object.assign(document.createElement("div"), { className: "panels" });
    panels.append(...panelsOf(template));
    template.parentElement?.append(panels);
    addEventListener("afterprint", () => panels.remove(), { once: true });
  }
});
followAddress();
