// Keeps a game in the address, which is also its link, and its history in the browser's storage.

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ puzzle: import("./types.js").PuzzleRecord, position: string | null }} Linked */

const STORAGE_KEY = "hashiwise-game";
const MOST_UNDOS_KEPT = 500;

/**
 * The part of a link from its `#` on.
 * @param {Game} game
 * @param {boolean} withPosition
 */
export function fragmentOf(game, withPosition) {
  const { grid, ...rest } = game.layout.puzzle;
  // Messengers cut dots off the end of a link.
  const fields = new URLSearchParams({ grid: grid.join("-").replaceAll(".", "0") });
  for (const [name, value] of Object.entries(rest)) fields.set(name, String(value));
  if (withPosition && game.position !== game.empty) fields.set("position", game.position);
  return `#${fields}`;
}

/**
 * The game in a link to this page, wherever that is hosted.
 * @param {string} link
 * @returns {Linked | undefined}
 */
export function readLink(link) {
  const fields = new URLSearchParams(link.trim().split("#")[1]);
  const grid = fields.get("grid")?.replaceAll("0", ".").split("-");
  if (!grid) return undefined;
  const puzzle = {
    id: fields.get("id") ?? undefined,
    grid,
    max_bridges: Number(fields.get("max_bridges") ?? 2),
    loops: fields.get("loops") !== "false",
    connected: fields.get("connected") !== "false",
  };
  return { puzzle, position: fields.get("position") };
}

/** @param {Game} game */
export function save(game) {
  const fragment = fragmentOf(game, true);
  const first = Math.max(0, game.now - MOST_UNDOS_KEPT);
  const stored = { fragment, history: game.history.slice(first), now: game.now - first };
  try {
    history.replaceState(null, "", fragment);
    localStorage.setItem(STORAGE_KEY, JSON.stringify(stored));
  } catch {
    // A browser may refuse either, and the game goes on without.
  }
}

/** Leaves the game that is in the address where the browser's Back button finds it. */
export function keepForBack() {
  history.pushState(null, "");
}

/** @returns {{ fragment?: string, history?: string[], now?: number }} */
export function lastSaved() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * Gives `game` back its undo and redo, if it is the one that was last saved.
 * @param {Game} game
 */
export function restoreHistory(game) {
  const { fragment, history: positions = [], now = 0 } = lastSaved();
  if (fragment !== fragmentOf(game, true) || positions[now] !== game.position) return;
  if (positions.every((position) => game.fits(position))) Object.assign(game, { history: positions, now });
}
