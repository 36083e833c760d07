// Tells taps and drags that play from swipes and pinches that move the view.
//
// Nothing is played before the release, so a press can always still turn into a scroll or a pinch. Where a finger
// could mean to scroll, its drag plays only if it runs from an island to a neighbour and ends there.
import { leastBelow } from "./cursor.js";
import { centreOf } from "./position.js";

/** @typedef {import("./types.js").Tool} Tool */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { time: number }} Sample A place on the screen. */
/**
 * @typedef {object} Press
 * @property {"tap" | "drag" | "scroll"} kind what it is so far; it only ever moves on in this order
 * @property {Sample} start
 * @property {Sample[]} trail
 * @property {Point} held the point of the picture where it began
 * @property {number | undefined} island the island that it began on
 * @property {Tool} tool
 * @property {boolean} mayScroll whether a drag from an island could be meant to move the view
 * @property {number} wait how long it stayed where it began
 */

/** In the picture's units: how near an island's centre, or a link, a tap must be. */
const TAP_REACH = 19;
/** How near a centre a drag must begin, and how long it must be, where it can only be meant to play. */
const DRAG_REACH = 27;
const DRAG_LENGTH = 15;
/**
 * Where a drag may be a scroll: how near the two centres it must begin and end. The more it looks meant, the less
 * exact it need be. A finger that scrolls is mostly moving as it lands, so a pause at the start counts for most.
 */
const REACH_WITH_PAUSE = { nowhere: 4, atEnd: 7, atStart: 14, atBoth: 20 };
/** How far such a drag may stray from its link before the view follows it. */
const STRAY_REACH = 26;
/** In pixels: how far a tap may slip, and a finger that rests. */
const TAP_SLIP = 8;
const REST_SLIP = 3;
/** In milliseconds: a pause on an island, a longer rest there, and the end of a press that gives its speed. */
const PAUSE_TIME = 80;
const HOLD_TIME = 400;
const SPEED_TIME = 60;
/** In pixels a millisecond. */
const FLYING_SPEED = 0.25;
/** Below this scale a finger cannot pick a channel, so its tap zooms in. */
const LEAST_TOUCH_SCALE = 0.45;
/** The zoom for each pixel of a wheel's turn, and the most pixels that one turn counts for. */
const WHEEL_ZOOM = 0.01;
const MOST_WHEEL_PIXELS = 25;

export class Pointer {
  /** @type {Map<number, Point>} Each pointer that is down. */
  #down = new Map();
  /** @type {Press | undefined} */
  #press;
  /** @type {{ held: Point, spread: number } | undefined} The spread of two fingers is in the picture's units. */
  #pinch;
  #holdTimer = 0;

  /**
   * @param {import("./canvas.js").Canvas} canvas
   * @param {import("./cursor.js").Cursor} cursor
   * @param {import("./cursor.js").Player} player
   */
  constructor(canvas, cursor, player) {
    this.canvas = canvas;
    this.board = canvas.board;
    this.cursor = cursor;
    this.player = player;
    const { svg, viewport } = this.board;
    // A second finger counts wherever it lands.
    addEventListener("pointerdown", (event) => this.#begin(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#end(event));
    addEventListener("pointercancel", (event) => this.#end(event));
    svg.addEventListener("pointerleave", () => this.#press || canvas.aimAt(undefined));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const { board } = this;
    const isMouse = event.pointerType === "mouse";
    if (event.isPrimary) this.#down.clear();
    // A mouse beside the board may be on a scroll bar.
    const isOnBoard = isMouse ? event.target === board.svg : event.composedPath().includes(board.viewport);
    if (!isOnBoard && this.#down.size === 0) return;
    const start = sampleOf(event);
    const stopsGlide = board.stopGlide();
    this.#down.set(event.pointerId, start);
    this.#release();
    if (this.#down.size > 1 || !event.isPrimary) return this.#regrip();

    const held = board.pointOf(start);
    const mayScroll = !isMouse && (board.scrolls || board.whole);
    const mayPlay = board.isOnWater(start) && event.button !== 1 && !stopsGlide;
    const reach = mayScroll ? REACH_WITH_PAUSE.atBoth : DRAG_REACH;
    const island = mayPlay && !this.#isTooSmall(event) ? this.#islandNear(held, reach) : undefined;
    const tool = event.button === 2 || event.ctrlKey ? "mark" : this.player.tool;
    this.#press = { kind: mayPlay ? "tap" : "scroll", start, trail: [start], held, island, tool, mayScroll, wait: 0 };
    board.viewport.classList.remove("keyed");
    if (mayScroll && island !== undefined) this.#holdTimer = setTimeout(() => this.cursor.place(island, tool), HOLD_TIME);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const sample = sampleOf(event);
    if (!this.#down.has(event.pointerId)) return this.#hover(event);
    this.#down.set(event.pointerId, sample);
    const press = this.#press;
    if (!press) return this.#followPinch();
    this.#advance(press, sample);
    if (press.kind === "scroll") this.board.bring(press.held, sample);
    this.canvas.aimAt(press.kind === "drag" ? this.#aimedAt(press, sample)?.link : undefined, "dragged");
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (!this.#down.delete(event.pointerId)) return;
    const press = this.#press;
    this.#release();
    this.#regrip();
    if (!press || event.type === "pointercancel") return;
    const sample = sampleOf(event);
    this.#advance(press, sample);
    if (press.kind === "tap" && this.#isTooSmall(event)) return this.board.zoomToPlay(sample);
    if (press.kind === "tap") return this.#tap(press, sample);
    const link = press.kind === "drag" ? this.#draggedLink(press, sample) : undefined;
    this.cursor.place(link === undefined ? this.cursor.island : (press.island ?? 0));
    if (link !== undefined) return this.player.choose(link, press.tool);
    if (press.kind === "drag" && (press.wait >= HOLD_TIME || !press.mayScroll)) return;
    this.board.bring(press.held, sample);
    const speed = speedOf(press.trail);
    if (event.pointerType !== "mouse" && Math.hypot(speed.x, speed.y) > FLYING_SPEED) this.board.glide(speed);
  }

  #release() {
    clearTimeout(this.#holdTimer);
    this.#press = undefined;
    this.canvas.aimAt(undefined);
  }

  /**
   * @param {Press} press
   * @param {Sample} sample
   */
  #advance(press, sample) {
    press.trail.push(sample);
    if (press.kind === "tap" && distanceBetween(press.start, sample) > TAP_SLIP) {
      clearTimeout(this.#holdTimer);
      press.kind = press.island === undefined ? "scroll" : "drag";
      press.wait = timeAtRest(press.trail);
    }
    if (press.kind === "drag" && press.mayScroll && this.#hasStrayed(press, sample)) press.kind = "scroll";
  }

  /**
   * Whether a drag has left its island and every link from it.
   * @param {Press} press
   * @param {Sample} sample
   */
  #hasStrayed({ island = 0 }, sample) {
    const point = this.board.pointOf(sample);
    const from = centreOf(this.canvas.layout, island);
    const ends = [from, ...this.cursor.neighbours(island).map((next) => centreOf(this.canvas.layout, next.island))];
    return ends.every((to) => distanceToLine(point, from, to) > STRAY_REACH);
  }

  /**
   * The neighbour that a drag points to.
   * @param {Press} press
   * @param {Sample} sample
   */
  #aimedAt({ held, island = 0 }, sample) {
    const point = this.board.pointOf(sample);
    if (distanceBetween(held, point) < DRAG_LENGTH) return undefined;
    const x = point.x - held.x;
    const y = point.y - held.y;
    return this.cursor.neighbour(island, Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) });
  }

  /**
   * The link that a drag plays when it is released.
   * @param {Press} press
   * @param {Sample} sample
   */
  #draggedLink(press, sample) {
    const next = this.#aimedAt(press, sample);
    if (!next || !press.mayScroll || press.wait >= HOLD_TIME) return next?.link;
    const { layout } = this.canvas;
    const reach = reachAfter(press.wait, timeAtRest(press.trail.toReversed()));
    const startsOn = distanceBetween(press.held, centreOf(layout, press.island)) <= reach;
    const endsOn = distanceBetween(this.board.pointOf(sample), centreOf(layout, next.island)) <= reach;
    return startsOn && endsOn ? next.link : undefined;
  }

  /**
   * @param {Press} press
   * @param {Sample} sample
   */
  #tap({ held, start, tool, mayScroll }, sample) {
    const { cursor } = this;
    const link = this.#tappedLink(held, tool);
    const island = this.#islandNear(held, TAP_REACH);
    // A finger that only rested on the board, perhaps to scroll, plays nothing.
    if (mayScroll && sample.time - start.time >= 2 * HOLD_TIME) return cursor.place(cursor.island);
    const ticks = tool === "mark" && island !== undefined;
    const arms = link === undefined && island !== undefined && !ticks && !(cursor.armed && island === cursor.island);
    cursor.place(island ?? cursor.island, arms ? tool : undefined);
    if (ticks) this.player.tick(island);
    else if (link !== undefined) this.player.choose(link, tool);
  }

  /**
   * The link at a point, or the one from the chosen island to the island at that point.
   * @param {Point} point
   * @param {Tool} tool
   */
  #tappedLink(point, tool) {
    const { cursor } = this;
    const island = this.#islandNear(point, TAP_REACH);
    if (island === undefined) return this.#linkNear(point, tool);
    return cursor.armed && cursor.neighbours(cursor.island).find((next) => next.island === island)?.link;
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.target !== this.board.svg || event.pointerType === "touch") return;
    const sample = sampleOf(event);
    const point = this.board.pointOf(sample);
    const isOnWater = this.board.isOnWater(sample);
    const link = isOnWater ? this.#tappedLink(point, this.player.tool) : undefined;
    this.canvas.aimAt(link);
    const isOverSomething = link !== undefined || (isOnWater && this.#islandNear(point, TAP_REACH) !== undefined);
    this.board.svg.classList.toggle("pointing", isOverSomething);
  }

  /** The middle of the fingers that are down, and how far the first two are apart. */
  #grip() {
    const [first = { x: 0, y: 0 }, second = first] = this.#down.values();
    return { middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }, spread: distanceBetween(first, second) };
  }

  #regrip() {
    const { middle, spread } = this.#grip();
    this.#pinch = { held: this.board.pointOf(middle), spread: spread / this.board.scale };
  }

  #followPinch() {
    if (!this.#pinch) return;
    const { middle, spread } = this.#grip();
    if (this.#pinch.spread > 0) this.board.zoomBy(spread / this.#pinch.spread / this.board.scale, middle);
    this.board.bring(this.#pinch.held, middle);
  }

  /**
   * A pinch on a touchpad comes as a wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = Math.max(-MOST_WHEEL_PIXELS, Math.min(event.deltaY, MOST_WHEEL_PIXELS));
    this.board.zoomBy(Math.exp(-pixels * WHEEL_ZOOM), sampleOf(event));
  }

  /** @param {PointerEvent} event */
  #isTooSmall(event) {
    return event.pointerType === "touch" && this.board.scale < LEAST_TOUCH_SCALE;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  #islandNear(point, reach) {
    const distances = this.canvas.layout.islands.map(({ at: [x, y] }) => distanceBetween({ x, y }, point));
    return leastBelow(distances, reach);
  }

  /**
   * Where two links cross, the one that holds a bridge is the likelier.
   * @param {Point} point
   * @param {Tool} tool
   */
  #linkNear(point, tool) {
    const { layout } = this.canvas;
    const distances = layout.links.map(({ ends }, link) => {
      const distance = distanceToLine(point, centreOf(layout, ends[0]), centreOf(layout, ends[1]));
      if (distance > TAP_REACH) return Infinity;
      const isBlocked = tool !== "why" && this.player.game?.blocker(link) !== undefined;
      return distance + (isBlocked ? TAP_REACH : 0);
    });
    return leastBelow(distances, Infinity);
  }
}

/** @param {MouseEvent} event */
function sampleOf({ clientX, clientY, timeStamp }) {
  return { x: clientX, y: clientY, time: timeStamp };
}

/**
 * How exact a drag must be that rested so long at its start and at its end.
 * @param {number} startWait
 * @param {number} endWait
 */
function reachAfter(startWait, endWait) {
  const { nowhere, atEnd, atStart, atBoth } = REACH_WITH_PAUSE;
  // A long look at the lit link before letting go leaves no doubt either.
  if (endWait >= HOLD_TIME) return atBoth;
  if (startWait >= PAUSE_TIME) return endWait >= PAUSE_TIME ? atBoth : atStart;
  return endWait >= PAUSE_TIME ? atEnd : nowhere;
}

/**
 * How long a pointer stayed at the first of its samples. They may run back in time.
 * @param {Sample[]} trail
 */
function timeAtRest(trail) {
  const [first] = trail;
  const moved = first && trail.find((sample) => distanceBetween(first, sample) > REST_SLIP);
  return moved ? Math.abs(moved.time - first.time) : 0;
}

/**
 * How fast a pointer was at its last sample.
 * @param {Sample[]} trail
 */
function speedOf(trail) {
  const last = trail.at(-1);
  const earlier = trail.findLast(({ time }) => time <= (last?.time ?? 0) - SPEED_TIME) ?? trail[0];
  if (!last || !earlier || last.time === earlier.time) return { x: 0, y: 0 };
  const time = last.time - earlier.time;
  return { x: (last.x - earlier.x) / time, y: (last.y - earlier.y) / time };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distanceBetween(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * The distance of a point from a line that runs across or down.
 * @param {Point} point
 * @param {Point} from
 * @param {Point} to
 */
function distanceToLine(point, from, to) {
  const outside = (/** @type {"x" | "y"} */ axis) =>
    Math.max(Math.min(from[axis], to[axis]) - point[axis], point[axis] - Math.max(from[axis], to[axis]), 0);
  return Math.hypot(outside("x"), outside("y"));
}
