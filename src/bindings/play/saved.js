// Keeps every game, with its whole history, under a key of its own in the browser's storage. A puzzle may have
// several games, so that a friend's position never takes the place of the player's own.
import { readLink } from "./address.js";
import { readStored, writeStored } from "./settings.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {[start: number, end: number, text: string]} Edit What turns one state into the next. */
/**
 * @typedef {{ key: string, puzzle: PuzzleRecord, edits: Edit[], now: number, parent?: string, position: string,
 *   isSolved: boolean, time: number }} SavedGame
 */

const GAME_PREFIX = "hashiwise-game:";
/** Where version 0.1 kept its one game. */
const SINGLE_GAME_KEY = "hashiwise-game";

/** @type {WeakMap<Game, { history: string[], edits: Edit[] }>} Spares working out all edits again at each move. */
const lastEdits = new WeakMap();

/** The games in the storage, the latest first. */
export function savedGames() {
  const games = storedKeys().flatMap((key) => savedGame(key) ?? []);
  return games.sort((a, b) => b.time - a.time);
}

/**
 * @param {string | undefined} key
 * @returns {SavedGame | undefined}
 */
export function savedGame(key) {
  const saved = key?.startsWith(GAME_PREFIX) ? readStored(key) : undefined;
  const isWhole = Array.isArray(saved?.puzzle?.grid) && Array.isArray(saved.edits) && saved.edits.every(Array.isArray);
  return isWhole && saved.now in saved.edits && typeof saved.position === "string" ? saved : undefined;
}

/**
 * Makes a new `game` the stored one that is meant, or else gives it a key and a first position of its own.
 * Returns the keys of the remarks that the player should see.
 * @param {Game} game
 * @param {PuzzleRecord} record
 * @param {import("./play.js").Opening} opening
 */
export function chooseGame(game, record, { key, position: linked, parent }) {
  const games = savedGames().filter((saved) => isSamePuzzle(saved.puzzle, game.layout.puzzle));
  const isDamaged = typeof linked === "string" && !game.fits(linked);
  const position = linked && !isDamaged ? linked : game.after([parent?.record() ?? record]);
  const stored =
    games.find((saved) => saved.key === key) ??
    // A puzzle that comes with no moves means the player's latest game of it.
    games.find((saved) => position === game.empty || saved.position === position) ??
    // A file goes on where its game was left. A link shows just what it holds.
    games.find((saved) => !linked && !parent && firstPosition(saved) === position);
  const remarks = isDamaged ? ["play.note.damaged-link"] : [];
  if (stored) {
    restoreGame(game, stored);
  } else {
    game.key = newGameKey();
    game.history = [`${position}/`];
    if (!games.every(isUntouched)) remarks.push("play.note.other-game");
  }
  if (parent?.key && parent.key !== game.key && !isSamePuzzle(parent.layout.puzzle, game.layout.puzzle)) {
    game.parent = parent.key;
    if (position !== game.empty) remarks.push("play.note.carried");
  }
  return remarks;
}

/**
 * @param {PuzzleRecord} a
 * @param {PuzzleRecord} b
 */
export function isSamePuzzle(a, b) {
  return contentOf(a) === contentOf(b);
}

/**
 * All of a puzzle but its name, as one text.
 * @param {PuzzleRecord} puzzle
 */
export function contentOf({ grid, max_bridges: most = 2, loops = true, connected = true }) {
  return [most, loops, connected, ...grid].join();
}

/**
 * The position that a game began with.
 * @param {SavedGame} saved
 */
function firstPosition(saved) {
  return saved.edits[0]?.[2].split("/")[0];
}

function newGameKey() {
  return GAME_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Gives `game` a stored history, and tells whether that has changed it.
 * @param {Game} game
 * @param {SavedGame} saved
 */
export function restoreGame(game, { key, parent, edits, now }) {
  Object.assign(game, { key, parent });
  if (now === game.now && JSON.stringify(edits) === JSON.stringify(editsOf(game))) return false;
  let state = "";
  game.history = edits.map(([start, end, text]) => (state = state.slice(0, start) + text + state.slice(end)));
  game.now = now;
  game.isSolved = false;
  return true;
}

/**
 * Tells whether the browser took it.
 * @param {Game} game
 */
export function saveGame(game) {
  const { key, layout, now, parent, position, isSolved } = game;
  return storeGame({ key, puzzle: layout.puzzle, edits: editsOf(game), now, parent, position, isSolved, time: Date.now() });
}

/**
 * Where the storage is full, puzzles that were only looked at make room. A game with a move is never dropped.
 * @param {SavedGame} saved
 */
export function storeGame(saved) {
  if (writeStored(saved.key, saved)) return true;
  savedGames().filter(isUntouched).forEach(removeGame);
  return writeStored(saved.key, saved);
}

/** @param {SavedGame} saved */
function isUntouched({ edits, position }) {
  return edits.length === 1 && /^0*$/.test(position);
}

/** @param {SavedGame} saved */
export function removeGame({ key }) {
  localStorage.removeItem(key);
}

/** Moves the one game that version 0.1 kept in among the others. */
export function adoptSingleGame() {
  const { fragment, history: positions, now } = readStored(SINGLE_GAME_KEY) ?? {};
  const linked = readLink(String(fragment));
  if (!linked || !Array.isArray(positions) || typeof positions[now] !== "string") return;
  const states = positions.map((position) => `${position}/`);
  const edits = states.map((state, index) => editBetween(states[index - 1] ?? "", state));
  const saved = { key: newGameKey(), puzzle: linked.puzzle, edits, now, position: positions[now] };
  if (storeGame({ ...saved, isSolved: false, time: Date.now() })) localStorage.removeItem(SINGLE_GAME_KEY);
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    // A browser may refuse its storage, and the game goes on without.
    return [];
  }
}

/** @param {Game} game */
function editsOf(game) {
  const last = lastEdits.get(game);
  const history = [...game.history];
  const edits = history.map((state, index) => {
    const before = history[index - 1];
    const isKnown = last?.history[index] === state && last.history[index - 1] === before;
    return (isKnown && last.edits[index]) || editBetween(before ?? "", state);
  });
  lastEdits.set(game, { history, edits });
  return edits;
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
function editBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, before.length - tail, after.slice(head, after.length - tail)];
}
