// The playing page: holds the game, and joins the board, the tutor and the dialogs.
import { all, hit, one } from "../../render/html/page.js";
import { readLink, showInAddress } from "./address.js";
import { Canvas } from "./canvas.js";
import { Chooser } from "./chooser.js";
import { Cursor, describeHolding } from "./cursor.js";
import { announce, closeOnBackdrop, make, notice } from "./elements.js";
import { Connection, complaint } from "./engine.js";
import { Game } from "./game.js";
import { allLanguages, currentLanguage, say, translatePage } from "./language.js";
import { Panel } from "./panel.js";
import { Pointer } from "./pointer.js";
import { showRecent } from "./recent.js";
import { adoptSingleGame, chooseGame, contentOf, isSamePuzzle, restoreGame, saveGame, savedGame, savedGames } from "./saved.js";
import { changeSettings, settings } from "./settings.js";
import { share } from "./share.js";
import { shortcutOf } from "./shortcuts.js";
import { describePuzzle, isBroken, repairList } from "./standing.js";
import { Tutor } from "./tutor.js";

/** @typedef {import("./types.js").Calls} Calls */
/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./types.js").Tool} Tool */
/**
 * @typedef {object} Opening
 * @property {string} [key] the stored game to go on with
 * @property {string | null} [position] as a link writes it, in place of the record's own
 * @property {Game} [parent] a game of the puzzle before its clues were changed, whose moves are carried over
 * @property {string[]} [notes] remarks for the panel
 * @property {boolean} [isLinked] whether the address has changed to it already
 * @property {Mode} [mode]
 */
/**
 * A script's own use of the board. Its games are not stored, and it ends when a puzzle is opened without it.
 * @typedef {object} Mode
 * @property {() => void} rest fills the panel, whenever the tutor is silent
 */

const ZOOM_STEP = 1.25;

/** It sends the events `open`, `move`, `solved` and `language`. */
class PlayingPage extends EventTarget {
  /** @type {Game | undefined} */
  game;
  /** @type {Mode | undefined} */
  mode;
  /** @type {Tool} */
  tool = "bridge";
  /** @type {PuzzleRecord[]} The puzzles that came together with this one. */
  collection = [];
  /** @type {string[]} Remarks on the game, until its next move. */
  notes = [];
  /** @type {import("./types.js").Assessment | undefined} */
  assessment;
  #isSaved = true;
  #engines = { loading: new Connection(), judging: new Connection(), assessing: new Connection() };

  /** @type {Record<string, () => void>} What each `data-do` does. A script may add to them. */
  actions = {
    new: () => this.chooser.open(),
    recent: () => showRecent(this.game?.key, (saved) => this.#attempt(this.#resume(saved))),
    menu: () => one(document, "#menu", HTMLDialogElement).showModal(),
    help: () => one(document, "#help", HTMLDialogElement).showModal(),
    "clear-clues": () => this.chooser.clues.clear(),
    "zoom-in": () => this.canvas.board.zoomBy(ZOOM_STEP),
    "zoom-out": () => this.canvas.board.zoomBy(1 / ZOOM_STEP),
    previous: () => this.panel.step(-1),
    next: () => this.panel.step(1),
    play: () => this.panel.playOrPause(),
  };

  /** @type {Record<string, (game: Game) => void>} Those that need a game. */
  #gameActions = {
    hint: () => this.tutor.hint(),
    check: () => this.tutor.check(),
    deductions: () => {
      this.rest();
      this.tutor.deductions();
    },
    explain: () => this.tutor.explain(),
    close: () => this.rest(),
    undo: (game) => this.#undo(game),
    redo: (game) => game.canTravel(1) && this.#change(() => game.travel(1), "play.spoken.redone"),
    clear: (game) => this.#change(() => game.clear(), "play.spoken.cleared"),
    trial: (game) => {
      if (game.beforeTrial) this.#change(() => game.keepTrial(), "play.trial.kept");
      else this.#change(() => game.beginTrial(), "play.trial.begun");
    },
    "drop-trial": (game) => this.#change(() => game.dropTrial(), "play.trial.dropped"),
    share,
    edit: (game) => this.chooser.edit(game),
  };

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    this.root = root;
    this.canvas = new Canvas(root);
    this.panel = new Panel(one(root, ".panel", HTMLElement), this.canvas);
    this.cursor = new Cursor(this.canvas, this);
    this.pointer = new Pointer(this.canvas, this.cursor, this);
    this.chooser = new Chooser(one(document, "#new", HTMLDialogElement), this.start.bind(this));
    this.tutor = new Tutor(this.panel, {
      record: () => this.game?.record() ?? { grid: [] },
      play: (moves) => this.play(moves),
      close: () => this.rest(),
    });
    this.picker = one(root, ".picker", HTMLSelectElement);
    this.picker.addEventListener("change", () => this.#pick(this.picker.selectedIndex));
    one(root, ".tools", HTMLElement).addEventListener("change", () => this.#changeTool());
    document.addEventListener("click", (event) => {
      const action = hit(event, "[data-do]")?.dataset.do;
      // The menu closes first, so that a dialog which it opens gives the focus back to the page.
      if (action && hit(event, "#menu")) one(document, "#menu", HTMLDialogElement).close();
      this.act(action);
    });
    addEventListener("keydown", (event) => {
      const action = shortcutOf(event);
      if (action) event.preventDefault();
      this.act(action);
    });
    // Back and Forward come here too, even between two games with the same link.
    addEventListener("popstate", () => this.#attempt(this.#followAddress()));
    addEventListener("storage", ({ key }) => key === this.game?.key && this.#catchUp());
    addEventListener("pageshow", () => this.#catchUp());
    closeOnBackdrop();
    this.#offerSettings(one(document, "#menu", HTMLDialogElement));
  }

  /** Opens the game in the address, or else the command's, the last one played, or a new one. */
  async begin() {
    translatePage();
    one(this.root, ".facts", HTMLElement).textContent = say("play.loading");
    adoptSingleGame();
    await this.#learnTechniques();
    const { puzzles } = await this.#engines.loading.ask("start", {});
    this.collection = puzzles;
    if (await this.#followAddress()) return;
    if (puzzles.length > 0) return this.start({ puzzles });
    const [latest] = savedGames();
    await (latest ? this.#resume(latest) : this.start(await this.chooser.generate()));
  }

  /**
   * Opens the one of `puzzles` that was played last, or else the first.
   * @param {import("./chooser.js").Chosen} chosen
   */
  async start({ puzzles, ...opening }) {
    const entries = new Map(puzzles.toReversed().map((entry) => [contentOf(entry), entry]));
    const first = savedGames().flatMap(({ puzzle }) => entries.get(contentOf(puzzle)) ?? [])[0] ?? puzzles[0];
    if (first) await this.open(first, opening);
    if (!opening.parent) this.collection = puzzles;
    this.#listCollection();
  }

  /**
   * Opens a puzzle, at the position in its record if it has one.
   * @param {PuzzleRecord} record
   * @param {Opening} opening
   */
  async open(record, opening = {}) {
    const { mode, isLinked } = opening;
    const game = new Game(await this.#ask("loading", "layout", { game: record }));
    const notes = [...(opening.notes ?? [])];
    if (mode) game.history = [`${game.after([record])}/`];
    else notes.push(...chooseGame(game, record, opening).map((key) => say(key)));
    if (!mode && this.game && !isLinked && this.game.key !== game.key) showInAddress(game, true);
    Object.assign(this, { game, mode, notes, assessment: undefined });
    this.canvas.setLayout(game.layout);
    this.cursor.place(0);
    this.tutor.turnTo(undefined);
    this.#listCollection();
    this.#entitle();
    this.#save(game);
    this.#show(game);
    this.dispatchEvent(new Event("open"));
    this.#attempt(this.#assess(game));
  }

  /** @param {string | undefined} action */
  act(action = "") {
    this.actions[action]?.();
    if (this.game) this.#gameActions[action]?.(this.game);
  }

  /**
   * @param {number} index of the link
   * @param {Tool} tool
   */
  choose(index, tool) {
    const { game } = this;
    const link = game?.layout.links[index];
    if (!game || !link) return;
    this.canvas.stay();
    if (tool === "why") return void this.tutor.why(link, index);
    if (this.#leaveSteps()) return;
    this.#catchUp();
    const blocker = tool === "bridge" ? game.blocker(index) : undefined;
    if (blocker !== undefined) {
      this.canvas.aimAt(blocker, "in-the-way");
      return announce(say("play.spoken.in-the-way", { channel: game.layout.links[blocker]?.name ?? "" }));
    }
    const holding = game.on(index);
    const move = tool === "mark" ? game.nextMark(link.channel, holding) : game.nextBridge(link.channel, holding);
    this.#change(() => game.play([move]));
    announce(say("play.spoken.channel", { channel: link.name, holding: describeHolding(game.on(index)) }));
  }

  /** @param {number} island */
  tick(island) {
    const { game } = this;
    if (!game || this.#leaveSteps()) return;
    this.#change(() => game.toggleTick(island));
    const at = game.layout.islands[island]?.name ?? "";
    announce(say(game.ticks.has(island) ? "play.spoken.ticked" : "play.spoken.unticked", { at }));
  }

  /** @param {Partial<import("./types.js").Position>[]} moves */
  play(moves) {
    this.#change(() => this.game?.play(moves), "play.spoken.played");
  }

  /** Shows the player's own position, and in the panel how the game stands. */
  rest() {
    const { game, assessment, panel } = this;
    this.tutor.turnTo(undefined);
    if (!game) return;
    const notes = this.#isSaved ? this.notes : [say("play.note.unsaved"), ...this.notes];
    const remarks = notes.map((note) => make("p", { class: "remark" }, note));
    if (this.mode) {
      this.mode.rest();
    } else if (game.isSolved) {
      const next = this.picker.hidden ? 0 : this.picker.selectedIndex + 1;
      const action = this.collection[next || -1]
        ? { label: say("play.next-puzzle"), run: () => this.#pick(next) }
        : { label: say("play.new"), run: () => this.chooser.open() };
      const review = { label: say("play.review"), run: () => this.act("review") };
      panel.say([notice(say("play.solved.lead"), say("play.solved"), "good"), ...remarks], [review, action]);
    } else if (assessment && isBroken(assessment)) {
      const repairs = repairList(assessment, (puzzle) => this.#attempt(this.open(puzzle, { parent: game })));
      const actions = [{ label: say("play.edit"), run: () => this.act("edit") }];
      if (assessment.verdict === "multiple") {
        actions.unshift({ label: say("play.multiple.show"), run: () => void this.tutor.solutions() });
      }
      panel.say([...remarks, ...repairs], actions);
    } else {
      const guide = notice(say(`play.guide.${this.tool}.lead`), say(`play.guide.${this.tool}`), "guide");
      panel.say([...remarks, guide, make("div", { class: "prose about" }, make("p", {}, game.layout.instructions))]);
    }
    this.canvas.drawGame(game);
  }

  /** @param {unknown} error */
  fail(error) {
    const text = complaint(error);
    if (!text) return;
    const action = { label: say("play.new"), run: () => this.chooser.open() };
    this.panel.say([notice(say("play.failed"), text, "bad")], [action]);
    announce(text);
  }

  /**
   * Asks what the board has to wait for.
   * @template {keyof Calls} C
   * @param {"loading" | "judging"} engine
   * @param {C} call
   * @param {Calls[C][0]} details
   */
  async #ask(engine, call, details) {
    this.root.setAttribute("aria-busy", "true");
    try {
      return await this.#engines[engine].ask(call, details);
    } finally {
      if (this.#engines.loading.isIdle && this.#engines.judging.isIdle) this.root.removeAttribute("aria-busy");
    }
  }

  /** @param {Promise<unknown>} work */
  #attempt(work) {
    work.catch((error) => this.fail(error));
  }

  /** Tells whether the address holds a game. */
  async #followAddress() {
    const linked = readLink(location.hash);
    if (linked) await this.open(linked.puzzle, { key: history.state?.game, position: linked.position, isLinked: true });
    return linked !== undefined;
  }

  /** @param {import("./saved.js").SavedGame} saved */
  #resume({ puzzle, key }) {
    return this.open(puzzle, { key });
  }

  /** @param {number} index */
  #pick(index) {
    const puzzle = this.collection[index];
    if (puzzle) this.#attempt(this.open(puzzle));
  }

  /** @param {Game} game */
  #undo(game) {
    this.#catchUp();
    const parent = savedGame(game.parent);
    if (game.canTravel(-1)) this.#change(() => game.travel(-1), "play.spoken.undone");
    else if (parent) this.#attempt(this.#resume(parent));
  }

  /** Where the board shows another position than the player's, a move only brings theirs back. Tells if so. */
  #leaveSteps() {
    if (!this.tutor.showsOtherPosition) return false;
    this.rest();
    announce(say("play.spoken.own-position"));
    return true;
  }

  /**
   * Every change of the game goes through here.
   * @param {() => unknown} change
   * @param {string} [news] the key of what a screen reader is told
   */
  #change(change, news) {
    const { game } = this;
    if (!game) return;
    this.#catchUp();
    change();
    game.isSolved = false;
    this.notes = [];
    this.canvas.stay();
    this.#save(game);
    this.#show(game);
    if (news) announce(say(news));
    this.dispatchEvent(new Event("move"));
  }

  /** Takes over the moves that another tab has made in the same game. */
  #catchUp() {
    const { game } = this;
    // If this tab's own moves were refused, the stored game is the older one.
    const saved = this.#isSaved ? savedGame(game?.key) : undefined;
    if (!game || !saved || !restoreGame(game, saved)) return;
    showInAddress(game);
    this.#show(game);
  }

  /** @param {Game} game */
  #save(game) {
    if (this.mode) return;
    this.#isSaved = saveGame(game);
    showInAddress(game, false, this.#isSaved);
  }

  /**
   * Draws the position. Only the list of deductions outlasts a move.
   * @param {Game} game
   */
  #show(game) {
    const button = (/** @type {string} */ action) => one(this.root, `.toolbar [data-do=${action}]`, HTMLElement);
    button("undo").setAttribute("aria-disabled", String(!game.canTravel(-1) && !game.parent));
    button("redo").setAttribute("aria-disabled", String(!game.canTravel(1)));
    button("trial").setAttribute("aria-pressed", String(game.beforeTrial !== undefined));
    const trialBar = one(this.root, ".trial-bar", HTMLElement);
    if (!game.beforeTrial && trialBar.contains(document.activeElement)) button("trial").focus();
    trialBar.hidden = !game.beforeTrial;
    this.root.classList.toggle("solved", game.isSolved);
    if (this.tutor.topic === "deductions") {
      this.panel.offer([]);
      this.canvas.drawGame(game);
      this.tutor.deductions();
    } else {
      this.rest();
    }
    this.#engines.judging.cancel();
    if (game.isFull) this.#attempt(this.#judge(game));
  }

  /**
   * Asks whether a board on which every island has its bridges is solved.
   * @param {Game} game
   */
  async #judge(game) {
    const { position } = game;
    const { solved } = await this.#ask("judging", "judge", { game: game.record() });
    this.#catchUp();
    if (game.position !== position) return;
    if (solved) {
      game.isSolved = true;
      this.root.classList.add("solved");
      this.#save(game);
      // The ruling on a drill's last move may have come first, and must stay.
      if (this.tutor.topic !== "explain") this.rest();
      announce(`${say("play.solved.lead")} ${say("play.solved")}`);
      this.dispatchEvent(new Event("solved"));
    } else if (settings.errors && game.layout.islands.every(({ clue }) => clue !== null)) {
      // The player thinks that it is done, and would want to know why it is not.
      this.tutor.check();
    }
  }

  /** @param {Game} game */
  async #assess(game) {
    const assessment = await this.#engines.assessing.ask("assess", { game: game.layout.puzzle });
    this.assessment = assessment;
    this.#entitle();
    if (!isBroken(assessment)) return;
    if (!this.tutor.topic) this.rest();
    announce(say(`play.${assessment.verdict}.lead`));
  }

  #entitle() {
    if (!this.game) return;
    const { puzzle } = this.game.layout;
    const name = puzzle.id ?? say("play.untitled");
    one(this.root, "h1", HTMLElement).textContent = name;
    one(this.root, ".facts", HTMLElement).textContent = describePuzzle(puzzle, this.assessment);
    document.title = `${name} – hashiwise`;
  }

  #listCollection() {
    const { collection, picker } = this;
    const puzzle = this.game?.layout.puzzle;
    const labels = collection.map(({ id }, index) => `${index + 1}/${collection.length} ${id ?? ""}`);
    picker.replaceChildren(...labels.map((label) => make("option", {}, label)));
    picker.selectedIndex = collection.findIndex((entry) => puzzle && entry.id === puzzle.id && isSamePuzzle(entry, puzzle));
    picker.hidden = collection.length < 2 || this.mode !== undefined;
  }

  #changeTool() {
    this.tool = /** @type {Tool} */ (one(this.root, ".tools :checked", HTMLInputElement).value);
    this.cursor.place(this.cursor.island);
    if (!this.tutor.topic || this.tutor.showsOtherPosition) this.rest();
  }

  /** @param {HTMLDialogElement} menu */
  #offerSettings(menu) {
    const languages = one(menu, "[name=language]", HTMLSelectElement);
    languages.append(...allLanguages().map(({ code, name }) => make("option", { value: code, lang: code }, name)));
    languages.value = currentLanguage();
    languages.addEventListener("change", () => this.#attempt(this.#changeLanguage(languages.value)));
    for (const box of all(menu, "[type=checkbox]", HTMLInputElement)) {
      box.checked = settings[/** @type {"errors" | "finished"} */ (box.name)];
      box.addEventListener("change", () => {
        changeSettings({ [box.name]: box.checked });
        this.rest();
      });
    }
  }

  /** @param {string} language */
  async #changeLanguage(language) {
    changeSettings({ language });
    translatePage();
    this.notes = [];
    this.#entitle();
    await this.#learnTechniques();
    const { game } = this;
    if (game) game.layout = await this.#ask("loading", "layout", { game: game.layout.puzzle });
    this.dispatchEvent(new Event("language"));
    this.rest();
    if (game) await this.#assess(game);
  }

  async #learnTechniques() {
    const { techniques } = await this.#ask("loading", "techniques", {});
    this.panel.techniques = new Map(techniques.map((technique) => [technique.id, technique]));
    this.chooser.offer(techniques);
  }
}

export const playingPage = new PlayingPage(one(document, "main", HTMLElement));
// Scripts that come after this one add their parts first.
queueMicrotask(() => playingPage.begin().catch((error) => playingPage.fail(error)));
