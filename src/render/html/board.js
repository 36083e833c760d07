// The picture beside the steps. Every mark of the board is already drawn, with the frames that it shows in.
// The panels of a hard step take the board's place.
import { all, one } from "./page.js";
import { StepPanels } from "./panels.js";

/** Below this scale the clues are hard to read, so the board scrolls instead of shrinking. */
const SMALLEST_SCALE = 0.55;
const CLOSE_UP_SCALE = 0.7;
const LARGEST_SCALE = 1.9;
/** In pixels: what the labels take of the view at its top and left, and the water left around a subject. */
const LABELS = 20;
const MARGIN = 12;

/**
 * @typedef {{ element: Element, from: number, until: number, shown: boolean, fresh: Element | null,
 *   keys: HTMLElement[] }} Mark
 */

export class Board {
  /** @param {HTMLElement} article */
  constructor(article) {
    this.viewport = one(article, ".viewport", HTMLElement);
    this.svg = one(article, ".board", SVGSVGElement);
    this.zoom = one(article, "[data-do=zoom]", HTMLButtonElement);
    this.article = article;
    /** @type {HTMLElement[]} */
    this.keys = [];
    /** @type {Mark[]} */
    this.marks = [];
    /** @type {Map<string | undefined, SVGCircleElement>} */
    this.nodes = new Map();
    this.panels = new StepPanels(this.viewport);
    this.uncover = this.#makeUncoverButton();
    /** @type {SVGGElement[]} */
    this.rulers = [];
    this.readDrawing();
    /** @type {Element[]} */
    this.subjects = [];
    this.scale = 1;
    this.whole = false;
    this.zoom.addEventListener("click", () => {
      this.whole = !this.whole;
      this.zoom.setAttribute("aria-pressed", String(this.whole));
      this.fit();
    });
    this.viewport.addEventListener("scroll", () => this.pinRulers());
    new ResizeObserver(() => this.fit()).observe(this.viewport, { box: "border-box" });
  }

  /** The button that swaps a step's panels for the whole board. It looks and reads like the one that zooms out. */
  #makeUncoverButton() {
    const button = Object.assign(document.createElement("button"), { className: "button uncover", hidden: true });
    button.append(...[...this.zoom.children].map((icon) => icon.cloneNode(true)));
    button.addEventListener("click", () => {
      this.panels.cover(Boolean(this.panels.element.hidden));
      this.#showKeys();
    });
    this.panels.element.after(button);
    return button;
  }

  /** Takes in the picture and its key. Whoever replaces them calls this again. */
  readDrawing() {
    this.keys = all(this.article, ".legend li", HTMLElement);
    this.marks = all(this.svg, "[data-from]", SVGGElement).map((element) => ({
      element,
      from: Number(element.dataset.from),
      until: Number(element.dataset.until ?? Infinity),
      shown: element.dataset.from === "0",
      fresh: element.querySelector(".fresh"),
      keys: this.keys.filter((key) => element.querySelector(key.dataset.shows ?? "*")),
    }));
    this.nodes = new Map(all(this.svg, ".node", SVGCircleElement).map((node) => [node.dataset.name, node]));
    this.rulers = all(this.svg, ".columns, .rows", SVGGElement);
  }

  /**
   * @param {number} frame
   * @param {string[]} subjects the islands that its words name, which the view keeps first
   * @param {Element[]} panels the figures to show over the board, if any
   */
  show(frame, subjects = [], panels = []) {
    this.subjects = subjects.flatMap((name) => this.nodes.get(name) ?? []);
    for (const mark of this.marks) {
      const shown = mark.from <= frame && frame < mark.until;
      if (shown !== mark.shown) mark.element.classList.toggle("off", !shown);
      mark.shown = shown;
    }
    this.panels.show(panels);
    this.#showKeys();
    this.light([]);
    this.follow();
  }

  /**
   * Lights up the named islands, and the channel between two of them.
   * @param {string[]} names
   */
  light(names) {
    for (const old of all(this.article, ".spotlight", SVGElement)) old.remove();
    for (const svg of [this.svg, ...all(this.panels.element, "svg", SVGSVGElement)]) {
      const nodes = names.flatMap((name) => all(svg, `[data-name="${CSS.escape(name)}"]`, SVGCircleElement));
      const centres = nodes.map((node) => ({ cx: node.cx.baseVal.value, cy: node.cy.baseVal.value }));
      const shapes = centres.map((at) => svgElement("circle", { ...at, r: 21, class: "spotlight spotlight-fill" }));
      const [a, b] = centres;
      if (a && b && this.rulers.length > 0) {
        const [dx, dy] = [Math.sign(b.cx - a.cx) * 22, Math.sign(b.cy - a.cy) * 22];
        shapes.push(
          svgElement("line", { x1: a.cx + dx, y1: a.cy + dy, x2: b.cx - dx, y2: b.cy - dy, class: "spotlight" }),
        );
      }
      // Under the islands, so that no letter is covered.
      svg.querySelector(".node")?.before(...shapes);
    }
    this.reveal(names.flatMap((name) => this.nodes.get(name) ?? []));
  }

  fit() {
    const { width, height } = this.svg.viewBox.baseVal;
    const { offsetWidth, offsetHeight } = this.viewport;
    const fitting = Math.min((offsetWidth - 1) / width, (offsetHeight - 1) / height, LARGEST_SCALE);
    if (fitting <= 0) return;
    this.zoom.hidden = fitting >= SMALLEST_SCALE;
    this.scale = this.zoom.hidden || this.whole ? fitting : CLOSE_UP_SCALE;
    this.svg.style.width = `${width * this.scale}px`;
    this.svg.style.height = `${height * this.scale}px`;
    this.follow();
    this.pinRulers();
  }

  /** Shows the entries of the key that the picture in view has. */
  #showKeys() {
    const { element, isEmpty } = this.panels;
    const onBoard = new Set(this.marks.flatMap((mark) => (mark.shown ? mark.keys : [])));
    for (const key of this.keys) {
      key.hidden = element.hidden ? !onBoard.has(key) : !element.querySelector(key.dataset.shows ?? "*");
    }
    this.uncover.hidden = isEmpty;
    this.uncover.title = this.uncover.ariaLabel = this.zoom.ariaLabel ?? "";
    this.uncover.ariaPressed = String(element.hidden);
  }

  /** Scrolls to what the frame is about. */
  follow() {
    this.reveal([...this.subjects, ...this.marks.flatMap(({ shown, fresh }) => (shown && fresh) || [])]);
  }

  /**
   * Centres as many of `elements` as fit, the first for certain, unless they are in view already.
   * @param {Element[]} elements
   */
  reveal(elements) {
    const [first, ...others] = elements.map((element) => element.getBoundingClientRect());
    if (!first || this.zoom.hidden || this.whole) return;
    const { left, top } = this.viewport.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.viewport;
    const [inset, lost] = [LABELS + MARGIN, LABELS + 2 * MARGIN];
    const view = new DOMRect(left + inset, top + inset, clientWidth - lost, clientHeight - lost);
    const wanted = others.reduce((box, other) => {
      const both = union(box, other);
      return both.width <= view.width && both.height <= view.height ? both : box;
    }, first);
    const shift = (/** @type {"left" | "top"} */ start, /** @type {"right" | "bottom"} */ end) => {
      const inView = wanted[start] >= view[start] && wanted[end] <= view[end];
      return inView ? 0 : (wanted[start] + wanted[end] - view[start] - view[end]) / 2;
    };
    this.viewport.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** Keeps the row and column labels at the edges of the view. */
  pinRulers() {
    const [columns, rows] = this.rulers;
    columns?.style.setProperty("transform", `translateY(${(this.viewport.scrollTop - 0.5) / this.scale}px)`);
    rows?.style.setProperty("transform", `translateX(${(this.viewport.scrollLeft - 0.5) / this.scale}px)`);
  }
}

/**
 * A step's words, in which each piece that refers to a place is something to point at.
 * @param {{ text: string, names: string[] }[]} pieces
 * @returns {(HTMLElement | string)[]}
 */
export function linkedWords(pieces) {
  return pieces.map(({ text, names }) => {
    if (names.length === 0) return text;
    const place = Object.assign(document.createElement("span"), { className: "place", textContent: text });
    place.dataset.names = names.join(" ");
    return place;
  });
}

/**
 * The islands or positions that such a piece refers to.
 * @param {HTMLElement | SVGElement | null} place
 * @returns {string[]}
 */
export function namesIn(place) {
  return place?.dataset.names?.split(" ") ?? [];
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 * @returns {DOMRect}
 */
function union(a, b) {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
