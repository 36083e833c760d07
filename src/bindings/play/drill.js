// One drill on the board: the learner's move goes to the engine, and its ruling to the panel.
import { announce, make, notice } from "./elements.js";
import { Connection } from "./engine.js";
import { say } from "./language.js";
import { playingPage } from "./play.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./panel.js").Action} Action */

const judgingEngine = new Connection();

/** A mode of the playing page. */
export class DrillMode {
  /** Whether it has taken neither a hint nor a second try. */
  isClean = true;
  #isDone = false;
  #isTakingBack = false;
  /** @type {HTMLElement[]} What the panel says of the last move, until the next. */
  #remarks = [];

  /**
   * @param {import("./types.js").CourseLesson} lesson
   * @param {import("./types.js").PuzzleRecord} record
   * @param {{ missed: () => void, done: (isClean: boolean) => void, onward: () => Action[] }} course
   */
  constructor(lesson, record, course) {
    this.lesson = lesson;
    this.record = record;
    this.course = course;
  }

  rest() {
    const { panel } = playingPage;
    if (this.#isDone) return panel.say([notice(say("play.course.done.lead"), say("play.course.done"), "good")], this.course.onward());
    const method = make("div", { class: "prose about" }, make("p", {}, this.lesson.method));
    const judge = { label: say("play.course.judge"), run: () => this.#submit() };
    const task = notice(this.lesson.title, say("play.course.task"));
    panel.say([...this.#remarks, task, method], this.#added().marks.length > 0 && !playingPage.game?.beforeTrial ? [judge] : []);
  }

  /** A bridge is judged at once, unless it is part of a trial. A mark waits for its button, since it takes two taps to make some. */
  moved() {
    if (this.#isDone || this.#isTakingBack) return;
    judgingEngine.cancel();
    const lost = beyond(this.record, playingPage.game?.record() ?? {});
    if (lost.played.length > 0) return this.#refuse(notice(say("play.course.given.lead"), say("play.course.given")));
    this.#remarks = [];
    if (this.#added().played.length > 0 && !playingPage.game?.beforeTrial) this.#submit();
    else playingPage.rest();
  }

  hinted() {
    if (!this.#isDone) this.#miss();
  }

  #miss() {
    this.isClean = false;
    this.course.missed();
  }

  #submit() {
    this.#judge().catch((error) => playingPage.fail(error));
  }

  async #judge() {
    const { panel, tutor } = playingPage;
    panel.root.setAttribute("aria-busy", "true");
    const question = { lesson: this.lesson.lesson, game: this.record, tried: this.#added() };
    const { ruling, rule, proof, reason } = await judgingEngine.ask("attempt", question);
    if (playingPage.mode !== this) return;
    const isRight = ruling === "by-lesson" || ruling === "by-another";
    const technique = panel.techniques.get(rule ?? "")?.name ?? "";
    const lead = say(`play.course.${ruling}.lead`);
    const text = say(ruling === "by-lesson" || ruling === "wrong" ? `play.course.proof.${proof ?? "none"}` : `play.course.${ruling}`, { technique });
    if (isRight) {
      this.#isDone = true;
      this.course.done(this.isClean);
    } else if (ruling !== "evident") {
      this.#miss();
    }
    if (!reason) return this.#refuse(notice(lead, text, ruling === "wrong" ? "bad" : ""));
    if (!isRight) this.#takeBack();
    // The board now shows the reason, and a tap on it brings the learner's own position back.
    tutor.turnTo("explain");
    /** @type {import("./types.js").Line[]} */
    const words = [{ kind: "heading", text: lead }, { kind: "plain", text }];
    const actions = isRight ? this.course.onward() : [{ label: say("play.course.retry"), run: () => playingPage.rest() }];
    panel.teach({ ...reason, words, overview: isRight ? null : reason.overview }, { actions, tone: isRight ? "good" : "bad" });
  }

  /** @param {HTMLElement} remark */
  #refuse(remark) {
    this.#remarks = [remark];
    this.#takeBack();
    announce([...remark.children].map((line) => line.textContent).join(" "));
  }

  #takeBack() {
    this.#isTakingBack = true;
    while (playingPage.game?.canTravel(-1)) playingPage.act("undo");
    this.#isTakingBack = false;
  }

  /** The bridges and marks that the learner has added. */
  #added() {
    return beyond(playingPage.game?.record() ?? {}, this.record);
  }
}

/**
 * The rows of one position that say more than another does.
 * @param {Partial<Position>} position
 * @param {Partial<Position>} other
 * @returns {Position}
 */
function beyond({ played = [], marks = [] }, other) {
  const countAt = (/** @type {Row} */ row, /** @type {Row[]} */ rows = []) =>
    rows.find((each) => each.slice(0, 4).join() === row.slice(0, 4).join())?.[4];
  return {
    played: played.filter((row) => row[4] > (countAt(row, other.played) ?? 0)),
    marks: marks.filter((row) => row[4] < (countAt(row, other.marks) ?? Infinity)),
  };
}
