// A game as a link: the part of the page's address from its `#` on.

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ puzzle: import("./types.js").PuzzleRecord, position: string | null }} Linked */

/**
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

/**
 * Puts a game in the address. Its key goes with it, so that a reload or the Back button finds the stored game.
 * @param {Game} game
 * @param {boolean} isNewEntry whether Back is to return to the game before
 * @param {boolean} isSaved if not, the link is ahead of the stored game
 */
export function showInAddress(game, isNewEntry = false, isSaved = true) {
  try {
    history[isNewEntry ? "pushState" : "replaceState"](isSaved ? { game: game.key } : null, "", fragmentOf(game, true));
  } catch {
    // A browser refuses to change its address very often. The next move brings it up to date.
  }
}
