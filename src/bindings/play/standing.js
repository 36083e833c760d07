// What the page says of a puzzle as a whole: its size, its grade, and its repairs if it is broken.
import { make, makeButton, notice } from "./elements.js";
import { say } from "./language.js";

/** @typedef {import("./types.js").Assessment} Assessment */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */

const FIRST_REPAIRS = 8;

/** @param {PuzzleRecord} puzzle */
export function describeSize({ grid }) {
  const islands = grid.join("").replaceAll(".", "").length;
  return say("play.size", { width: grid[0]?.length ?? 0, height: grid.length, islands });
}

/**
 * Whether the puzzle is known to have no solution, or several.
 * @param {Assessment | undefined} assessment
 */
export function isBroken(assessment) {
  return assessment?.verdict === "unsolvable" || assessment?.verdict === "multiple";
}

/**
 * @param {PuzzleRecord} puzzle
 * @param {Assessment | undefined} assessment
 */
export function describePuzzle(puzzle, assessment) {
  const facts = [describeSize(puzzle)];
  if (isBroken(assessment)) facts.push(say(`play.facts.${assessment?.verdict}`));
  else if (assessment?.grade) facts.push(say(`grade.${assessment.grade}`));
  return facts.join(" · ");
}

/**
 * @param {Assessment} assessment
 * @param {(puzzle: PuzzleRecord) => void} apply
 */
export function repairList({ verdict, repairs, unlisted, complete }, apply) {
  const items = repairs.map(({ words: repair, grade, puzzle }) => {
    const button = makeButton(say("play.repairs.apply"), () => apply(puzzle));
    button.setAttribute("aria-label", say("play.repairs.apply-this", { repair }));
    const text = grade ? say("play.repairs.graded", { repair, grade: say(`grade.${grade}`) }) : repair;
    return make("li", {}, make("p", {}, text), button);
  });
  const list = make("ul", { class: "repairs" }, ...items.slice(0, FIRST_REPAIRS));
  const rest = items.slice(FIRST_REPAIRS);
  const count = rest.length;
  if (unlisted > 0) rest.push(make("li", { class: "quiet" }, say("play.repairs.unlisted", { count: unlisted })));
  if (count > 0) {
    const showRest = () => {
      list.lastElementChild?.replaceWith(...rest);
      rest[0]?.querySelector("button")?.focus();
    };
    list.append(make("li", {}, makeButton(say("play.repairs.more", { count }), showRest)));
  }
  const lead = notice(say(`play.${verdict}.lead`), say(items.length > 0 ? "play.repairs.found" : "play.repairs.none"), "bad");
  if (!complete) lead.append(make("p", {}, say("play.repairs.incomplete")));
  return [lead, list];
}
