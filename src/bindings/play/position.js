// Draws the player's own position, which needs no engine. The classes and sizes are those of the engine's pictures.
import { svgElement } from "../../render/html/board.js";
import { settings } from "./settings.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./types.js").Layout} Layout */

const ISLAND_RADIUS = 16;
const LANE_GAP = 7;

/**
 * The shapes that go under the islands, and those that go over them.
 * @param {Game} game
 */
export function positionShapes(game) {
  const { layout, ticks, beforeTrial } = game;
  const bridges = layout.links.flatMap((_, link) => bridgeShapes(game, link, beforeTrial?.position));
  const marks = game.isSolved ? [] : layout.links.flatMap((_, link) => markShapes(game, link, beforeTrial?.position));
  const badges = layout.islands.flatMap(({ clue, at: [cx, cy] }, island) => {
    const disc = (/** @type {string} */ kind) => svgElement("circle", { cx, cy, r: ISLAND_RADIUS, class: kind });
    const surplus = clue === null ? -1 : game.bridgesAt(island) - clue;
    const shapes = [];
    if (surplus > 0 && settings.errors) shapes.push(disc("failing overfull"));
    else if ((surplus === 0 && settings.finished) || ticks.has(island)) shapes.push(disc("finished"));
    if (ticks.has(island) && !game.isSolved) {
      const tone = beforeTrial && !beforeTrial.ticks.has(island) ? "trial" : "settled";
      shapes.push(svgElement("circle", { cx: cx + 13, cy: cy - 13, r: 7, class: `ticked ${tone}` }));
      shapes.push(svgElement("path", { d: `M${cx + 9.5} ${cy - 13}l2.5 2.8 4.5-5.3`, class: "tick-sign" }));
    }
    return shapes;
  });
  return { under: [...bridges, ...marks], over: badges };
}

/**
 * A line along a link, from `inset` off the centre of one island to as far off the other.
 * @param {Pick<Layout, "islands" | "links">} layout
 * @param {number} link
 * @param {string} kind its classes
 * @param {number} inset
 * @param {number} shift how far it lies to the side
 */
export function linkLine(layout, link, kind, inset = ISLAND_RADIUS - 5, shift = 0) {
  const { from, to, along } = courseOf(layout, link);
  const [x, y] = [along.y * shift, along.x * shift];
  return svgElement("line", {
    x1: from.x + along.x * inset + x,
    y1: from.y + along.y * inset + y,
    x2: to.x - along.x * inset + x,
    y2: to.y - along.y * inset + y,
    class: kind,
  });
}

/**
 * @param {Pick<Layout, "islands">} layout
 * @param {number | undefined} island
 */
export function centreOf(layout, island) {
  const [x, y] = layout.islands[island ?? -1]?.at ?? [0, 0];
  return { x, y };
}

/**
 * @param {Pick<Layout, "islands" | "links">} layout
 * @param {number} link
 */
function courseOf(layout, link) {
  const from = centreOf(layout, layout.links[link]?.ends[0]);
  const to = centreOf(layout, layout.links[link]?.ends[1]);
  return { from, to, along: { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) } };
}

/**
 * @param {Game} game
 * @param {number} link
 * @param {string | undefined} beforeTrial
 */
function bridgeShapes(game, link, beforeTrial) {
  const { count } = game.on(link);
  const settled = game.on(link, beforeTrial).count;
  return Array.from({ length: count }, (_, lane) => {
    const kind = lane < settled ? "bridge settled" : "bridge trial";
    return linkLine(game.layout, link, kind, undefined, (lane - (count - 1) / 2) * LANE_GAP);
  });
}

/**
 * @param {Game} game
 * @param {number} link
 * @param {string | undefined} beforeTrial
 */
function markShapes(game, link, beforeTrial) {
  const { mark } = game.on(link);
  if (mark === null) return [];
  const tone = game.on(link, beforeTrial).mark === mark ? "settled" : "trial";
  const { x, y } = signPlace(game, link);
  const trail = linkLine(game.layout, link, `trail ${tone}`);
  if (mark === 0) {
    const cross = svgElement("path", { d: `M${x - 4.5} ${y - 4.5}l9 9m0-9l-9 9`, class: `cross ${tone}` });
    return [trail, svgElement("circle", { cx: x, cy: y, r: 6.5, class: "clearing" }), cross];
  }
  const pill = svgElement("rect", { x: x - 12, y: y - 8, width: 24, height: 16, rx: 8, class: `limit ${tone}` });
  const text = svgElement("text", { x, y, dy: ".35em", class: "limit-text" });
  text.textContent = `≤${mark}`;
  return [trail, pill, text];
}

/**
 * Channels cross at the centres of cells, so a sign between two cells is on one channel only. On a channel that is
 * too short for that, it gives way to a bridge across it.
 * @param {Game} game
 * @param {number} link
 */
function signPlace(game, link) {
  const { from, to, along } = courseOf(game.layout, link);
  const [x1, y1, x2, y2] = game.layout.links[link]?.channel ?? [0, 0, 0, 0];
  const cells = x2 - x1 + y2 - y1;
  let nudge = 0;
  if (cells > 2 && cells % 2 === 0) nudge = (to.x - from.x + to.y - from.y) / cells / 2;
  if (cells === 2 && game.blocker(link) !== undefined) nudge = 15;
  return { x: (from.x + to.x) / 2 - along.x * nudge, y: (from.y + to.y) / 2 - along.y * nudge };
}
