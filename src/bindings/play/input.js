// Turns drags, taps and keys on the board into the choice of a link and a tool.
import { announce, counted } from "./elements.js";

/** @typedef {import("./types.js").Tool} Tool */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ x: number, y: number }} Point */

/** In the picture's units: how near an island's centre a tap or the start of a drag must be. */
const TAP_REACH = 19;
const DRAG_REACH = 27;
/** How near a link a tap must be, and how far a pointer moves before it is a drag. */
const LINK_REACH = 19;
const DRAG_LENGTH = 15;

/** @type {Record<string, Point & { word: string }>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1, word: "up" },
  ArrowRight: { x: 1, y: 0, word: "right" },
  ArrowDown: { x: 0, y: 1, word: "down" },
  ArrowLeft: { x: -1, y: 0, word: "left" },
};

export class BoardInput {
  /** @type {Tool} */
  tool = "bridge";
  /** The island that the keyboard is on. */
  #island = 0;
  /** @type {Tool | undefined} Set while that island waits for a direction. */
  #armed;
  /** @type {{ start: Point, island: number | undefined, tool: Tool, dragged: boolean } | undefined} */
  #press;

  /**
   * @param {import("./canvas.js").Canvas} canvas
   * @param {() => Game | undefined} currentGame
   * @param {(link: number, tool: Tool) => void} choose
   */
  constructor(canvas, currentGame, choose) {
    this.canvas = canvas;
    this.currentGame = currentGame;
    this.choose = choose;
    const { svg, viewport } = canvas.board;
    svg.addEventListener("pointerdown", (event) => this.#down(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#up(event));
    svg.addEventListener("pointercancel", () => this.#release());
    svg.addEventListener("pointerleave", () => canvas.aimAt(undefined));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    // A finger on an island drags a bridge; on water it scrolls the board.
    const holdStill = (/** @type {TouchEvent} */ event) =>
      this.#press?.island !== undefined && event.cancelable && event.preventDefault();
    svg.addEventListener("touchmove", holdStill, { passive: false });
    viewport.addEventListener("keydown", (event) => this.#key(event));
    viewport.addEventListener("focus", () => viewport.matches(":focus-visible") && this.#goTo(this.#island));
  }

  reset() {
    this.#island = 0;
    this.#arm(undefined);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button === 1) return this.#release();
    const start = this.canvas.pointOf(event);
    const tool = event.button === 2 || event.ctrlKey ? "mark" : this.tool;
    this.#press = { start, island: this.#islandNear(start, DRAG_REACH), tool, dragged: false };
    this.canvas.board.viewport.classList.remove("keyed");
    this.canvas.board.svg.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#press && event.pointerType === "touch") return;
    const point = this.canvas.pointOf(event);
    const link = this.#target(point);
    this.canvas.aimAt(link, this.#press?.dragged ? "dragged" : "");
    const isOverSomething = link !== undefined || this.#islandNear(point, TAP_REACH) !== undefined;
    this.canvas.board.svg.classList.toggle("pointing", isOverSomething);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press) return;
    const point = this.canvas.pointOf(event);
    const link = this.#target(point);
    const tapped = press.dragged ? undefined : this.#islandNear(point, TAP_REACH);
    const arms = link === undefined && tapped !== undefined && !(this.#armed && tapped === this.#island);
    this.#release();
    this.#island = tapped ?? press.island ?? this.#island;
    this.#arm(arms ? press.tool : undefined);
    if (link !== undefined) this.choose(link, press.tool);
  }

  #release() {
    this.#press = undefined;
    this.canvas.aimAt(undefined);
  }

  /**
   * The link that a release at `point` would choose.
   * @param {Point} point
   */
  #target(point) {
    const press = this.#press;
    if (press) {
      const [x, y] = [point.x - press.start.x, point.y - press.start.y];
      const isFar = Math.hypot(x, y) > DRAG_LENGTH;
      press.dragged ||= isFar;
      if (press.dragged) {
        const way = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
        return isFar && press.island !== undefined ? this.#linkFrom(press.island, way) : undefined;
      }
    }
    const island = this.#islandNear(point, TAP_REACH);
    if (island === undefined) return this.#linkNear(point, press?.tool ?? this.tool);
    if (!this.#armed || island === this.#island) return undefined;
    return this.#linksAt(this.#island).find((link) => this.#farEnd(link, this.#island) === island);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [arrow, last] = [ARROWS[event.key], this.canvas.layout.islands.length - 1];
    /** @type {Record<string, number>} */
    const jumps = { Home: 0, End: last, PageUp: this.#island - 1, PageDown: this.#island + 1 };
    /** @type {Record<string, Tool>} */
    const tools = { Enter: this.tool, " ": this.tool, x: "mark", w: "why" };
    const [jump, tool] = [jumps[event.key], tools[event.key]];
    if (arrow && (this.#armed || event.shiftKey)) {
      const [link, armed] = [this.#linkFrom(this.#island, arrow), this.#armed];
      this.#arm(undefined);
      if (link === undefined) announce(`No island lies ${arrow.word} from here.`);
      else this.choose(link, armed ?? "bridge");
    } else if (arrow) {
      this.#goTo(this.#islandTowards(arrow));
    } else if (jump !== undefined) {
      this.#goTo(Math.max(0, Math.min(jump, last)));
    } else if (tool) {
      this.#arm(this.#armed === tool ? undefined : tool);
      announce(this.#armed ? `${tool}: press an arrow key.` : "Cancelled.");
    } else if (event.key === "Escape" && this.#armed) {
      this.#arm(undefined);
    } else {
      return;
    }
    this.canvas.board.viewport.classList.add("keyed");
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Tool | undefined} tool */
  #arm(tool) {
    this.#armed = tool;
    const isFree = (/** @type {number} */ link) => tool !== "bridge" || this.currentGame()?.blocker(link) === undefined;
    this.canvas.placeCursor(this.#island, tool && this.#linksAt(this.#island).filter(isFree));
  }

  /** @param {number} island */
  #goTo(island) {
    this.#island = island;
    this.#arm(undefined);
    this.canvas.board.viewport.classList.add("keyed");
    this.canvas.revealCursor();
    announce(this.#describe(island));
  }

  /** @param {number} island */
  #describe(island) {
    const [game, { islands }] = [this.currentGame(), this.canvas.layout];
    if (!game) return "";
    const title = (/** @type {number} */ index) => `${islands[index]?.clue ?? "blank"} at ${islands[index]?.name}`;
    const ways = Object.values(ARROWS).flatMap((arrow) => {
      const link = this.#linkFrom(island, arrow);
      if (link === undefined) return [];
      const holds = game.blocker(link) === undefined ? describeHolding(game.on(link)) : "crossed";
      return `${arrow.word}, ${title(this.#farEnd(link, island))}, ${holds}.`;
    });
    const total = this.#linksAt(island).reduce((sum, link) => sum + game.on(link).count, 0);
    return [`${title(island)}, has ${counted(total, "bridge")}.`, ...ways].join(" ");
  }

  /**
   * The neighbour in that direction, or else the island that lies most nearly that way.
   * @param {Point} way
   */
  #islandTowards(way) {
    const link = this.#linkFrom(this.#island, way);
    if (link !== undefined) return this.#farEnd(link, this.#island);
    const from = this.#centre(this.#island);
    const detours = this.canvas.layout.islands.map(({ at: [x, y] }) => {
      const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    return leastBelow(detours, Infinity) ?? this.#island;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  #islandNear(point, reach) {
    const distances = this.canvas.layout.islands.map(({ at: [x, y] }) => Math.hypot(x - point.x, y - point.y));
    return leastBelow(distances, reach);
  }

  /**
   * Where two links cross, the one that holds a bridge is the likelier.
   * @param {Point} point
   * @param {Tool} tool
   */
  #linkNear(point, tool) {
    const distances = this.canvas.layout.links.map(({ ends }, link) => {
      const [from, to] = [this.#centre(ends[0]), this.#centre(ends[1])];
      const x = Math.max(from.x - point.x, point.x - to.x, 0);
      const y = Math.max(from.y - point.y, point.y - to.y, 0);
      const isBeside = (from.y === to.y ? x : y) === 0;
      if (!isBeside || x + y > LINK_REACH) return Infinity;
      const isBlocked = tool !== "why" && this.currentGame()?.blocker(link) !== undefined;
      return x + y + (isBlocked ? LINK_REACH : 0);
    });
    return leastBelow(distances, Infinity);
  }

  /**
   * @param {number} island
   * @param {Point} way
   */
  #linkFrom(island, way) {
    const from = this.#centre(island);
    return this.#linksAt(island).find((link) => {
      const to = this.#centre(this.#farEnd(link, island));
      return Math.sign(to.x - from.x) === way.x && Math.sign(to.y - from.y) === way.y;
    });
  }

  /** @param {number} island */
  #linksAt(island) {
    return this.canvas.layout.links.flatMap(({ ends }, link) => (ends.includes(island) ? [link] : []));
  }

  /**
   * @param {number} link
   * @param {number} island
   */
  #farEnd(link, island) {
    return this.canvas.layout.links[link]?.ends.find((end) => end !== island) ?? island;
  }

  /** @param {number} island */
  #centre(island) {
    const [x, y] = this.canvas.layout.islands[island]?.at ?? [0, 0];
    return { x, y };
  }
}

/** @param {import("./game.js").Holding} holding */
export function describeHolding({ count, mark }) {
  const marked = mark === null ? "" : mark === 0 ? ", marked closed" : `, marked at most ${mark}`;
  return counted(count, "bridge") + marked;
}

/**
 * The index of the least of `values`, if that is below `limit`.
 * @param {number[]} values
 * @param {number} limit
 */
function leastBelow(values, limit) {
  const least = Math.min(...values);
  return least < limit ? values.indexOf(least) : undefined;
}
