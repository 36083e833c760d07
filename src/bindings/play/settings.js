// The player's choices, which the browser's storage keeps for every game.

/** @typedef {{ language: string, errors: boolean, finished: boolean }} Settings */

const SETTINGS_KEY = "hashiwise-settings";

/**
 * What is stored under a key, or nothing if that is missing, damaged or out of reach.
 * @param {string} key
 */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Tells whether the browser took it.
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {Settings} */
export const settings = { language: "", errors: true, finished: true, ...readStored(SETTINGS_KEY) };

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  writeStored(SETTINGS_KEY, Object.assign(settings, changes));
}
