// The review of a game: its hard steps, those that took a hint, and the lesson for each.
import { coursePage, lessonName } from "./course.js";
import { levelBadge, make, makeButton, notice } from "./elements.js";
import { Connection } from "./engine.js";
import { say } from "./language.js";
import { playingPage } from "./play.js";
import { noteMiss, readProgress } from "./progress.js";
import { readStored, writeStored } from "./settings.js";

/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").CourseLesson} CourseLesson */
/** @typedef {{ grid: string, rule: string, position: import("./types.js").Position }} TakenHint */
/** @typedef {{ rule: string, remark: string, lesson: () => Promise<Lesson | undefined> }} Moment */

const HINTS_KEY = "hashiwise-hints";
const MOST_KEPT_HINTS = 100;
const HARD_LEVEL = 3;
/** A puzzle with no hard step shows its steps of this level. */
const NOTABLE_LEVEL = 2;

const reviewEngine = new Connection();

/** @returns {TakenHint[]} */
function takenHints() {
  const stored = readStored(HINTS_KEY);
  return Array.isArray(stored) ? stored.filter((hint) => hint?.position) : [];
}

/**
 * Keeps a hint for the review. If its technique has been learnt, that comes round again in the course.
 * @param {string} rule
 */
async function keepHint(rule) {
  if (!playingPage.game) return;
  const { grid, played, marks } = playingPage.game.record();
  const hint = { grid: grid.join("/"), rule, position: { played, marks } };
  const others = takenHints().filter((other) => JSON.stringify(other) !== JSON.stringify(hint));
  writeStored(HINTS_KEY, [...others, hint].slice(-MOST_KEPT_HINTS));
  const { finished } = readProgress();
  const lesson = finished.length > 0 ? lessonFor(await coursePage.lessons(), rule) : undefined;
  if (lesson && finished.includes(lesson.lesson)) noteMiss(lesson.lesson);
}

/**
 * @param {CourseLesson[]} lessons
 * @param {string} rule
 */
function lessonFor(lessons, rule) {
  return lessons.find(({ rules, related }) => rules.includes(rule) || related.includes(rule));
}

async function showReview() {
  const { game, panel, tutor } = playingPage;
  if (!game) return;
  playingPage.rest();
  panel.root.setAttribute("aria-busy", "true");
  const { puzzle } = game.layout;
  const scope = { within: tutor.lesson };
  const [lessons, whole] = await Promise.all([coursePage.lessons(), reviewEngine.ask("explain", { ...scope, game: puzzle })]);
  if (playingPage.game !== game) return;
  const least = whole.steps.some(({ level }) => level >= HARD_LEVEL) ? HARD_LEVEL : NOTABLE_LEVEL;
  /** @type {Moment[]} */
  const hard = whole.steps
    .filter(({ level }) => level >= least)
    .map((step) => ({
      rule: step.rule,
      remark: say("play.review.step", { number: step.label }),
      lesson: async () => ({ ...whole, words: [], overview: null, steps: [step] }),
    }));
  /** @type {Moment[]} */
  const hinted = takenHints()
    .filter(({ grid }) => grid === puzzle.grid.join("/"))
    .map(({ rule, position }, index) => ({
      rule,
      remark: say("play.review.hint", { number: index + 1 }),
      lesson: async () => (await reviewEngine.ask("hint", { ...scope, game: { ...puzzle, ...position } })).stages.at(-1),
    }));
  const list = (/** @type {Moment[]} */ moments) => make("ul", { class: "games review" }, ...moments.map((moment) => momentItem(moment, lessons)));
  const content = [
    notice(say("play.review.hard.lead"), say("play.review.hard", { count: hard.length })),
    list(hard),
    notice(say("play.review.hints.lead"), say("play.review.hints", { count: hinted.length })),
    list(hinted),
  ];
  panel.say(content, [tutor.close]);
}

/**
 * @param {Moment} moment
 * @param {CourseLesson[]} lessons
 */
function momentItem(moment, lessons) {
  const { name = moment.rule, level = 0 } = playingPage.panel.techniques.get(moment.rule) ?? {};
  const button = makeButton("", () => showMoment(moment).catch((error) => playingPage.fail(error)), "game");
  button.append(make("b", {}, name), make("span", { class: "quiet" }, moment.remark, " ", levelBadge(level)));
  const lesson = lessonFor(lessons, moment.rule);
  if (!lesson) return make("li", {}, button);
  const index = lessons.indexOf(lesson);
  const toLesson = makeButton(say("play.review.lesson", { number: index + 1 }), () => coursePage.begin(lesson.lesson));
  toLesson.title = lessonName(lesson, index);
  return make("li", {}, button, toLesson);
}

/** @param {Moment} moment */
async function showMoment(moment) {
  const { game, panel, tutor } = playingPage;
  panel.root.setAttribute("aria-busy", "true");
  const lesson = await moment.lesson();
  if (!lesson || playingPage.game !== game) return;
  // The board shows an earlier position, and a tap on it brings the player's own back.
  tutor.turnTo("explain");
  panel.teach(lesson, { actions: [{ label: say("play.review.back"), run: () => playingPage.act("review") }] });
}

playingPage.actions.review = () => void showReview().catch((error) => playingPage.fail(error));
playingPage.tutor.addEventListener("hint", (event) => {
  keepHint(/** @type {CustomEvent<string>} */ (event).detail).catch((error) => playingPage.fail(error));
});
