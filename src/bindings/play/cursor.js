// The island that the player has chosen, and the keys that move it and play from it.
import { announce } from "./elements.js";
import { say } from "./language.js";
import { centreOf } from "./position.js";

/** @typedef {import("./types.js").Tool} Tool */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ x: number, y: number }} Point */
/**
 * What the keys and the pointer ask of the page.
 * @typedef {{ game: Game | undefined, tool: Tool, choose: (link: number, tool: Tool) => void,
 *   tick: (island: number) => void }} Player
 */

/** @type {Record<string, Point & { phrase: string }>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1, phrase: "play.spoken.up" },
  ArrowRight: { x: 1, y: 0, phrase: "play.spoken.right" },
  ArrowDown: { x: 0, y: 1, phrase: "play.spoken.down" },
  ArrowLeft: { x: -1, y: 0, phrase: "play.spoken.left" },
};

export class Cursor {
  island = 0;
  /** @type {Tool | undefined} Set while the island waits for a direction. */
  armed;

  /**
   * @param {import("./canvas.js").Canvas} canvas
   * @param {Player} player
   */
  constructor(canvas, player) {
    this.canvas = canvas;
    this.player = player;
    const { viewport } = canvas.board;
    viewport.addEventListener("keydown", (event) => this.#key(event));
    viewport.addEventListener("focus", () => viewport.matches(":focus-visible") && this.#arrive());
  }

  /**
   * @param {number} island
   * @param {Tool} [tool] what the next direction is for
   */
  place(island, tool) {
    const { game } = this.player;
    this.island = island;
    this.armed = tool;
    const isFree = (/** @type {number} */ link) => tool !== "bridge" || game?.blocker(link) === undefined;
    this.canvas.placeCursor(island, tool && game?.linksOf[island]?.filter(isFree));
  }

  /**
   * The link that leaves an island in a direction, and the island at its other end.
   * @param {number} island
   * @param {Point} way
   */
  neighbour(island, way) {
    const from = centreOf(this.canvas.layout, island);
    return this.neighbours(island).find((next) => {
      const to = centreOf(this.canvas.layout, next.island);
      return Math.sign(to.x - from.x) === way.x && Math.sign(to.y - from.y) === way.y;
    });
  }

  /** @param {number} island */
  neighbours(island) {
    return (this.player.game?.linksOf[island] ?? []).map((link) => ({
      link,
      island: this.canvas.layout.links[link]?.ends.find((end) => end !== island) ?? island,
    }));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { island, armed, player } = this;
    const last = this.canvas.layout.islands.length - 1;
    /** @type {Record<string, number>} */
    const jumps = { Home: 0, End: last, PageUp: island - 1, PageDown: island + 1 };
    /** @type {Record<string, Tool>} */
    const tools = { enter: player.tool, " ": player.tool, x: "mark", w: "why" };
    const arrow = ARROWS[event.key];
    const jump = jumps[event.key];
    const tool = tools[event.key.toLowerCase()];
    if (arrow && (armed || event.shiftKey)) {
      const next = this.neighbour(island, arrow);
      this.place(island);
      if (next) player.choose(next.link, armed ?? "bridge");
      else announce(say("play.spoken.no-neighbour"));
    } else if (arrow) {
      this.#goTo(this.#islandTowards(arrow));
    } else if (jump !== undefined) {
      this.#goTo(Math.max(0, Math.min(jump, last)));
    } else if (tool) {
      this.place(island, armed === tool ? undefined : tool);
      announce(say(this.armed ? "play.spoken.choose-way" : "play.spoken.cancelled", { tool: say(`play.tool.${tool}`) }));
    } else if (event.key.toLowerCase() === "t") {
      player.tick(island);
    } else if (event.key === "Escape" && armed) {
      this.place(island);
    } else {
      return;
    }
    this.canvas.board.viewport.classList.add("keyed");
    event.preventDefault();
    event.stopPropagation();
  }

  /** Focus alone does not scroll, as it also comes back here when the tutor or a dialog closes. */
  #arrive() {
    this.canvas.board.viewport.classList.add("keyed");
    announce(this.#describe(this.island));
  }

  /** @param {number} island */
  #goTo(island) {
    this.place(island);
    this.#arrive();
    this.canvas.revealCursor();
  }

  /** @param {number} island */
  #describe(island) {
    const { game } = this.player;
    if (!game) return "";
    const names = (/** @type {number} */ index) => {
      const { clue, name = "" } = game.layout.islands[index] ?? {};
      return { clue: clue ?? say("play.spoken.blank"), at: name };
    };
    const sentences = [say("play.spoken.island", { ...names(island), count: game.bridgesAt(island) })];
    if (game.ticks.has(island)) sentences.push(say("play.spoken.ticked", names(island)));
    for (const arrow of Object.values(ARROWS)) {
      const next = this.neighbour(island, arrow);
      if (!next) continue;
      const isCrossed = game.blocker(next.link) !== undefined;
      const holding = isCrossed ? say("play.holding.crossed") : describeHolding(game.on(next.link));
      sentences.push(say(arrow.phrase, { ...names(next.island), holding }));
    }
    return sentences.join(" ");
  }

  /**
   * The neighbour in that direction, or else the island that lies most nearly that way.
   * @param {Point} way
   */
  #islandTowards(way) {
    const from = centreOf(this.canvas.layout, this.island);
    const detours = this.canvas.layout.islands.map(({ at: [x, y] }) => {
      const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    return this.neighbour(this.island, way)?.island ?? leastBelow(detours, Infinity) ?? this.island;
  }
}

/** @param {import("./game.js").Holding} holding */
export function describeHolding({ count, mark }) {
  if (mark === null) return say("play.holding.plain", { count });
  return say(mark === 0 ? "play.holding.closed" : "play.holding.limited", { count, most: mark });
}

/**
 * The index of the least of `values`, if that is below `limit`.
 * @param {number[]} values
 * @param {number} limit
 */
export function leastBelow(values, limit) {
  const least = Math.min(...values);
  return least < limit ? values.indexOf(least) : undefined;
}
