// How far the learner has come in the course, which the browser's storage keeps.
import { readStored, writeStored } from "./settings.js";

/**
 * @typedef {object} Progress
 * @property {string} lesson the id of the lesson under way; empty before the first
 * @property {number} stage within it: 0 is the idea, then come the drills, and then the puzzle
 * @property {Partial<import("./types.js").Position>} position on the lesson's puzzle
 * @property {string[]} finished the lessons whose puzzle has been solved
 * @property {Record<string, number>} missed per lesson, the clean drills that are owed for a mistake or a hint
 * @property {string[]} due the lessons that get a drill before the course goes on
 */

const PROGRESS_KEY = "hashiwise-course";
/** A missed technique comes round after this lesson and after the next, if both drills go well. */
const REPEATS = 2;

/** @returns {Progress} */
export function readProgress() {
  const blank = { lesson: "", stage: 0, position: {}, finished: [], missed: {}, due: [] };
  const stored = unsavedProgress ?? readStored(PROGRESS_KEY);
  const fits = (/** @type {[string, unknown]} */ [key, value]) => stored?.[key]?.constructor === value?.constructor;
  return Object.entries(blank).every(fits) ? stored : blank;
}

/** @type {Progress | undefined} What the storage refused. */
let unsavedProgress;

/**
 * Starts from what is stored, so that two tabs keep each other's work.
 * @param {(progress: Progress) => void} change
 */
export function changeProgress(change) {
  const progress = readProgress();
  change(progress);
  unsavedProgress = writeStored(PROGRESS_KEY, progress) ? undefined : progress;
}

/** @param {string} lesson */
export function noteMiss(lesson) {
  changeProgress(({ missed }) => (missed[lesson] = REPEATS));
}

/** @param {string} lesson */
export function noteCleanRepeat(lesson) {
  changeProgress(({ missed }) => {
    missed[lesson] = (missed[lesson] ?? 0) - 1;
    if (missed[lesson] <= 0) delete missed[lesson];
  });
}
