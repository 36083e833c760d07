// The course on the playing page: its list of lessons, and the way from one task to the next.
import { one } from "../../render/html/page.js";
import { DrillMode } from "./drill.js";
import { make, makeButton, notice, prose } from "./elements.js";
import { Connection } from "./engine.js";
import { say } from "./language.js";
import { playingPage } from "./play.js";
import { changeProgress, noteCleanRepeat, noteMiss, readProgress } from "./progress.js";

/** @typedef {import("./types.js").CourseLesson} CourseLesson */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./play.js").Mode & { lesson: CourseLesson, moved?: () => void, solved?: () => void, hinted?: () => void }} Task */

/** The address of the page while the course is open, so that a reload comes back to it. */
const COURSE_ADDRESS = "#learn";

class CoursePage {
  /** @type {Promise<CourseLesson[]> | undefined} */
  #lessons;
  /** @type {Task | undefined} */
  #task;
  /** @type {Map<string, PuzzleRecord>} A fresh drill per lesson, made while the learner thinks. */
  #spares = new Map();
  #standIns = 0;
  #engines = { lessons: new Connection(), example: new Connection(), spares: new Connection() };
  #dialog = one(document, "#course", HTMLDialogElement);

  constructor() {
    playingPage.actions.learn = () => this.#run(() => this.#list());
    playingPage.addEventListener("open", () => {
      if (playingPage.mode !== this.#task) this.#task = undefined;
      playingPage.tutor.lesson = this.#task?.lesson.lesson;
    });
    playingPage.addEventListener("move", () => this.#task?.moved?.());
    playingPage.addEventListener("solved", () => this.#task?.solved?.());
    playingPage.tutor.addEventListener("hint", () => this.#task?.hinted?.());
    playingPage.addEventListener("language", () => {
      this.#lessons = undefined;
      if (this.#task) this.#goOn();
    });
    addEventListener("popstate", () => location.hash === COURSE_ADDRESS && this.#goOn());
    if (location.hash === COURSE_ADDRESS) playingPage.addEventListener("open", () => this.#goOn(), { once: true });
  }

  async lessons() {
    this.#lessons ??= this.#engines.lessons.ask("course", {}).then(({ lessons }) => lessons);
    try {
      return await this.#lessons;
    } catch (error) {
      this.#lessons = undefined;
      throw error;
    }
  }

  /**
   * Starts a lesson from its idea, unless it is under way.
   * @param {string} id
   */
  begin(id) {
    changeProgress((progress) => {
      if (progress.lesson !== id) Object.assign(progress, { lesson: id, stage: 0, position: {} });
      progress.due = [];
    });
    this.#goOn();
  }

  /** @param {() => Promise<unknown>} work */
  #run(work) {
    const { root } = playingPage.panel;
    this.#dialog.close();
    root.setAttribute("aria-busy", "true");
    work()
      .catch((error) => playingPage.fail(error))
      .finally(() => root.removeAttribute("aria-busy"));
  }

  async #list() {
    const lessons = await this.lessons();
    const { lesson: current, finished, missed } = readProgress();
    const items = lessons.map((lesson, index) => {
      const id = lesson.lesson;
      const state = id in missed ? "missed" : finished.includes(id) ? "finished" : id === current ? "begun" : "new";
      const button = makeButton("", () => this.begin(id), "game");
      button.append(make("b", {}, lessonName(lesson, index)), make("span", { class: "quiet" }, say(`play.course.state.${state}`)));
      const more = makeButton(say("play.course.more"), () => this.#run(() => this.#openExtra(lesson, false)));
      return make("li", id === current ? { "aria-current": "true" } : {}, button, ...(finished.includes(id) ? [more] : []));
    });
    const left = lessons.filter(({ lesson }) => !finished.includes(lesson)).length;
    const summary = say("play.course.summary", { finished: lessons.length - left, lessons: lessons.length, left });
    const buttons = [];
    if (Object.keys(missed).length > 0) buttons.push(makeButton(say("play.course.practise"), () => this.#practiseMissed()));
    if (left > 0) buttons.push(makeButton(say(current ? "play.course.continue" : "play.course.start"), () => this.#goOn(), "button main"));
    const content = [make("p", {}, summary), make("div", { class: "ending" }, ...buttons), make("ol", { class: "games" }, ...items)];
    one(this.#dialog, ".content", HTMLElement).replaceChildren(...content);
    this.#dialog.showModal();
  }

  #practiseMissed() {
    changeProgress((progress) => (progress.due = Object.keys(progress.missed)));
    this.#goOn();
  }

  /** Opens whatever is next: a drill that is due again, or the stage that the lesson has reached. */
  #goOn() {
    this.#run(async () => {
      const lessons = await this.lessons();
      const { lesson: current, stage, finished, due } = readProgress();
      const again = lessons.find(({ lesson }) => due.includes(lesson));
      if (again) return this.#openExtra(again, true);
      const lesson = lessons.find((each) => each.lesson === current) ?? lessons.find((each) => !finished.includes(each.lesson));
      if (!lesson) return this.#list();
      changeProgress((progress) => (progress.lesson = lesson.lesson));
      const name = lessonName(lesson, lessons.indexOf(lesson));
      const drill = lesson.drills[stage - 1];
      if (stage === 0) return this.#openIdea(lesson, name);
      return drill ? this.#openDrill(lesson, drill, stage) : this.#openPuzzle(lesson, lessons[lessons.indexOf(lesson) + 1]);
    });
  }

  /**
   * @param {CourseLesson} lesson
   * @param {string} name
   */
  #openIdea(lesson, name) {
    const { panel, tutor } = playingPage;
    const toDrills = () => {
      changeProgress((progress) => (progress.stage = 1));
      this.#goOn();
    };
    const showExample = async () => {
      const worked = await this.#engines.example.ask("example", { lesson: lesson.lesson });
      tutor.turnTo("explain");
      const back = { label: say("play.course.idea"), run: () => playingPage.rest() };
      const actions = [back, { label: say("play.course.drills"), run: toDrills }];
      panel.teach({ ...worked, words: [{ kind: "heading", text: say("play.course.example") }] }, { actions });
    };
    const rest = () => {
      const words = [notice(lesson.title, lesson.idea), prose([{ kind: "plain", text: lesson.method }])];
      panel.say(words, [{ label: say("play.course.example.show"), run: () => this.#run(showExample) }]);
    };
    return this.#open({ ...lesson.example, id: name }, { lesson, rest });
  }

  /**
   * @param {CourseLesson} lesson
   * @param {PuzzleRecord} record
   * @param {number} number
   */
  #openDrill(lesson, record, number) {
    const mode = new DrillMode(lesson, record, {
      missed: () => this.#miss(lesson),
      done: () => changeProgress((progress) => (progress.stage = number + 1)),
      onward: () => [{ label: say("play.course.next"), run: () => this.#goOn() }],
    });
    return this.#open({ ...record, id: say("play.course.drill", { number, drills: lesson.drills.length }) }, mode);
  }

  /**
   * A drill beyond the lesson's own. If no fresh one is ready, one of those stands in, so that nobody waits.
   * @param {CourseLesson} lesson
   * @param {boolean} isRepeat
   */
  #openExtra(lesson, isRepeat) {
    const id = lesson.lesson;
    const record = this.#spares.get(id) ?? lesson.drills[this.#standIns++ % lesson.drills.length] ?? lesson.example;
    this.#spares.delete(id);
    this.#makeSpare(id);
    const next = { label: say("play.course.next"), run: () => this.#goOn() };
    const another = { label: say("play.course.another"), run: () => this.#run(() => this.#openExtra(lesson, false)) };
    const toList = { label: say("play.course.lessons"), run: () => playingPage.act("learn") };
    const mode = new DrillMode(lesson, record, {
      missed: () => this.#miss(lesson),
      done: (isClean) => {
        if (isClean) noteCleanRepeat(id);
        changeProgress((progress) => (progress.due = progress.due.filter((due) => due !== id)));
      },
      onward: () => (isRepeat ? [next] : [toList, another]),
    });
    return this.#open({ ...record, id: say(isRepeat ? "play.course.again" : "play.course.extra") }, mode);
  }

  /**
   * @param {CourseLesson} lesson
   * @param {CourseLesson | undefined} following
   */
  #openPuzzle(lesson, following) {
    const id = lesson.lesson;
    const rest = () => {
      if (!playingPage.game?.isSolved) return playingPage.panel.say([notice(lesson.title, say("play.course.puzzle.task"))]);
      const review = { label: say("play.review"), run: () => playingPage.act("review") };
      const next = { label: say("play.course.next"), run: () => this.#goOn() };
      playingPage.panel.say([notice(say("play.solved.lead"), say("play.course.puzzle.solved"), "good")], [review, next]);
    };
    const moved = () => {
      const { played, marks } = playingPage.game?.record() ?? {};
      changeProgress((progress) => progress.lesson === id && (progress.position = { played, marks }));
    };
    const solved = () =>
      changeProgress((progress) => {
        const finished = [...new Set([...progress.finished, id])];
        const due = Object.keys(progress.missed);
        Object.assign(progress, { lesson: following?.lesson ?? "", stage: 0, position: {}, finished, due });
      });
    const record = { ...lesson.puzzle, ...readProgress().position, id: say("play.course.puzzle") };
    return this.#open(record, { lesson, rest, moved, solved });
  }

  /**
   * @param {PuzzleRecord} record
   * @param {Task} task
   */
  async #open(record, task) {
    this.#task = task;
    await playingPage.open(record, { mode: task });
    if (location.hash !== COURSE_ADDRESS) history.pushState(null, "", COURSE_ADDRESS);
  }

  /** @param {CourseLesson} lesson */
  #miss({ lesson }) {
    noteMiss(lesson);
    this.#makeSpare(lesson);
  }

  /** @param {string} lesson */
  #makeSpare(lesson) {
    if (this.#spares.has(lesson) || !this.#engines.spares.isIdle) return;
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.#engines.spares.ask("drill", { lesson, seed }).then(
      (drill) => this.#spares.set(lesson, drill),
      // One of the lesson's own drills stands in.
      () => undefined,
    );
  }
}

/**
 * @param {CourseLesson} lesson
 * @param {number} index
 */
export function lessonName({ title }, index) {
  return say("play.course.lesson", { number: index + 1, title });
}

export const coursePage = new CoursePage();
