// The board of the explanation page, with a view that the player zooms and scrolls freely.
import { Board } from "../../render/html/board.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ scale: number | undefined, left: number, top: number }} ViewPlace */

/** A board that would be smaller than the first scale starts at the second, and scrolls. */
const LEAST_WHOLE_SCALE = 0.55;
const STARTING_SCALE = 0.8;
/** A small board is not blown up past the first scale, unless the player zooms. */
const MOST_WHOLE_SCALE = 1.9;
const MOST_SCALE = 2.5;
/** In milliseconds: how long a glide takes to lose two thirds of its speed. */
const GLIDE_TIME = 250;
/** In pixels a millisecond. */
const LEAST_GLIDE_SPEED = 0.05;

export class ZoomingBoard extends Board {
  /** @type {number | undefined} The scale that the player has asked for. */
  #chosen;
  /** @type {ViewPlace | undefined} Where the player was before the whole board was shown. */
  #closeUp;
  #glide = 0;

  /** Whether the view is smaller than the board. */
  get scrolls() {
    return this.scale > this.#fitting;
  }

  /** Whether a board is too large to be played whole on this screen. */
  get isLarge() {
    return this.#fitting < LEAST_WHOLE_SCALE;
  }

  /** @returns {ViewPlace} */
  get place() {
    return { scale: this.#chosen, left: this.viewport.scrollLeft, top: this.viewport.scrollTop };
  }

  get #fitting() {
    const { width, height } = this.svg.viewBox.baseVal;
    const { offsetWidth, offsetHeight } = this.viewport;
    return Math.min((offsetWidth - 1) / width, (offsetHeight - 1) / height, MOST_WHOLE_SCALE);
  }

  reset() {
    this.whole = false;
    this.#closeUp = undefined;
    this.returnTo({ scale: undefined, left: 0, top: 0 });
  }

  /** @param {ViewPlace} place */
  returnTo({ scale, left, top }) {
    this.stopGlide();
    this.#chosen = scale;
    this.#resize();
    this.viewport.scrollTo(left, top);
    this.pinRulers();
  }

  /** @override */
  fit() {
    const closeUp = this.#closeUp;
    this.#closeUp = this.whole ? (closeUp ?? this.place) : undefined;
    if (closeUp && !this.whole) this.returnTo(closeUp);
    else this.#resize();
    this.follow();
  }

  /**
   * Zooms, and keeps what is under `point` there.
   * @param {number} factor
   * @param {Point} [point] on the screen; the middle of the view if none is given
   */
  zoomBy(factor, point) {
    const view = this.viewport.getBoundingClientRect();
    const anchor = point ?? { x: view.left + view.width / 2, y: view.top + view.height / 2 };
    const held = this.pointOf(anchor);
    const scale = Math.min(this.scale * factor, MOST_SCALE);
    this.whole = this.isLarge && scale <= this.#fitting;
    this.#closeUp = this.whole ? this.#closeUp : undefined;
    this.#chosen = scale > this.#fitting ? scale : undefined;
    this.#resize();
    this.bring(held, anchor);
  }

  /** @param {Point} point on the screen */
  zoomToPlay(point) {
    this.zoomBy(STARTING_SCALE / this.scale, point);
  }

  /**
   * Scrolls a point of the picture to a point of the screen.
   * @param {Point} held
   * @param {Point} anchor
   */
  bring(held, anchor) {
    const { left, top } = this.svg.getBoundingClientRect();
    this.viewport.scrollBy(left + held.x * this.scale - anchor.x, top + held.y * this.scale - anchor.y);
    this.pinRulers();
  }

  /**
   * Where a point of the screen is, in the picture's units.
   * @param {Point} point
   */
  pointOf({ x, y }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return { x: (x - left) / this.scale, y: (y - top) / this.scale };
  }

  /**
   * Whether a point of the screen shows water or an island, and not the labels or what lies around the view.
   * @param {Point} point
   */
  isOnWater({ x, y }) {
    this.pinRulers();
    const [columns, rows] = this.rulers.map((ruler) => ruler.getBoundingClientRect());
    const { left, top } = this.viewport.getBoundingClientRect();
    const isPastLabels = x > (rows?.right ?? left) && y > (columns?.bottom ?? top);
    return isPastLabels && x < left + this.viewport.clientWidth && y < top + this.viewport.clientHeight;
  }

  /**
   * Lets the view run on after a swipe.
   * @param {Point} speed of the finger, in pixels a millisecond
   */
  glide(speed) {
    const { left, top } = this.place;
    const start = performance.now();
    const advance = () => {
      const share = Math.exp((start - performance.now()) / GLIDE_TIME);
      const time = GLIDE_TIME * (1 - share);
      const before = this.place;
      this.viewport.scrollTo(left - speed.x * time, top - speed.y * time);
      const isAtEdge = share < 0.9 && before.left === this.place.left && before.top === this.place.top;
      const goesOn = Math.hypot(speed.x, speed.y) * share > LEAST_GLIDE_SPEED && !isAtEdge;
      this.#glide = goesOn ? requestAnimationFrame(advance) : 0;
    };
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) advance();
  }

  /** Tells whether the view was moving. */
  stopGlide() {
    const wasMoving = this.#glide !== 0;
    cancelAnimationFrame(this.#glide);
    this.#glide = 0;
    return wasMoving;
  }

  #resize() {
    const { width, height } = this.svg.viewBox.baseVal;
    const fitting = this.#fitting;
    if (!(fitting > 0)) return;
    const wanted = this.#chosen ?? (this.isLarge ? STARTING_SCALE : fitting);
    this.scale = this.whole ? fitting : Math.max(wanted, fitting);
    this.svg.style.width = `${width * this.scale}px`;
    this.svg.style.height = `${height * this.scale}px`;
    this.zoom.hidden = !this.scrolls && !this.whole;
    this.zoom.setAttribute("aria-pressed", String(this.whole));
    this.pinRulers();
  }
}
