// The panels of a hard step, which lie over the board while that step is current.
import { all, hit } from "./page.js";

const LARGEST_PANEL_SCALE = 1.5;
/** In pixels, as in the style sheet: the title over a panel, and the space between two. */
const PANEL_TITLE = 20;
const PANEL_GAP = 6;

export class StepPanels {
  element = Object.assign(document.createElement("div"), { className: "panels", hidden: true });

  /** @param {HTMLElement} viewport what the panels cover */
  constructor(viewport) {
    viewport.after(this.element);
    this.element.addEventListener("click", (event) => this.#enlarge(hit(event, "figure")));
    this.element.addEventListener("keydown", (event) => event.key === "Enter" && this.#enlarge(hit(event, "figure")));
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {Element[]} figures the panels, as the library draws them; none bring the board back */
  show(figures) {
    this.element.replaceChildren(...figures);
    for (const figure of all(this.element, "figure", HTMLElement)) figure.tabIndex = 0;
    this.cover(true);
  }

  get isEmpty() {
    return this.element.childElementCount === 0;
  }

  /** @param {boolean} covers whether the panels hide the board */
  cover(covers) {
    this.element.hidden = !covers || this.isEmpty;
    this.#fit();
  }

  /**
   * Shows one panel alone, or all of them again.
   * @param {Element | null} chosen
   */
  #enlarge(chosen) {
    const figures = all(this.element, "figure", HTMLElement);
    const wasAlone = figures.some((figure) => figure.hidden);
    for (const figure of figures) figure.hidden = !wasAlone && chosen !== null && figure !== chosen;
    this.#fit();
  }

  /** Gives the panels the largest scale at which all are in view. */
  #fit() {
    if (this.element.hidden) return;
    const pictures = all(this.element, "figure:not([hidden]) svg", SVGSVGElement);
    const sizes = pictures.map((picture) => picture.viewBox.baseVal);
    const { clientWidth, clientHeight } = this.element;
    let scale = LARGEST_PANEL_SCALE;
    while (scale > 0.01 && heightInRows(sizes, scale, clientWidth - 1) > clientHeight - 1) scale *= 0.97;
    for (const { parentElement, viewBox } of pictures) {
      parentElement?.style.setProperty("width", `${viewBox.baseVal.width * scale}px`);
    }
  }
}

/**
 * The height that panels take when they are wrapped into rows.
 * @param {DOMRect[]} sizes
 * @param {number} scale
 * @param {number} width
 */
function heightInRows(sizes, scale, width) {
  let left = 0;
  let top = 0;
  let bottom = 0;
  for (const size of sizes) {
    if (size.width * scale > width) return Infinity;
    if (left + size.width * scale > width) {
      left = 0;
      top = bottom + PANEL_GAP;
    }
    left += size.width * scale + PANEL_GAP;
    bottom = Math.max(bottom, top + PANEL_TITLE + size.height * scale);
  }
  return bottom;
}
