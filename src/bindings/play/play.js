// The playing page: holds the game, and joins the board, the tutor and the dialogs.
import { all, hit, one } from "../../render/html/page.js";
import { Canvas } from "./canvas.js";
import { Chooser } from "./chooser.js";
import { announce, make, makeButton } from "./elements.js";
import { Connection, complaint } from "./engine.js";
import { Game } from "./game.js";
import { BoardInput, describeHolding } from "./input.js";
import { Panel, notice } from "./panel.js";
import { keepForBack, lastSaved, readLink, restoreHistory, save } from "./saved.js";
import { share } from "./share.js";
import { Tutor } from "./tutor.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {import("./types.js").Tool} Tool */

/** @type {Record<string, string>} */
const SHORTCUTS = {
  h: "hint",
  c: "check",
  d: "deductions",
  e: "explain",
  u: "undo",
  r: "redo",
  n: "new",
  p: "play",
  ",": "previous",
  ".": "next",
  ArrowLeft: "previous",
  ArrowRight: "next",
  "?": "help",
  Escape: "close",
};
/** @type {Record<string, string>} With Ctrl or ⌘. */
const COMMANDS = { z: "undo", Z: "redo", y: "redo" };
/** @type {Record<string, string>} */
const STANDINGS = { unsolvable: "no solution", multiple: "more than one solution" };

class PlayingPage {
  /** @type {Game | undefined} */
  game;
  /** @type {PuzzleRecord[]} The puzzles that came together with this one. */
  collection = [];
  /** @type {string[]} What the reader had to say about them. */
  notes = [];
  /** @type {import("./types.js").Assessment | undefined} */
  assessment;
  /** @type {import("./types.js").Calls["show"][1] | undefined} The position as it was last drawn. */
  view;
  engines = { loading: new Connection(), drawing: new Connection(), assessing: new Connection() };
  isDrawing = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.canvas = new Canvas(root);
    this.panel = new Panel(one(root, ".panel", HTMLElement), this.canvas);
    this.input = new BoardInput(this.canvas, () => this.game, this.choose.bind(this));
    this.chooser = new Chooser(one(document, "#new", HTMLDialogElement), this.start.bind(this));
    this.tutor = new Tutor(this.panel, {
      record: () => this.game?.record() ?? { grid: [] },
      play: (moves) => this.play(moves, "Played."),
      close: () => this.rest(),
    });
    this.picker = one(root, ".picker", HTMLSelectElement);
    this.picker.addEventListener("change", () => this.pick(this.picker.selectedIndex));
    one(root, ".tools", HTMLElement).addEventListener("change", () => this.changeTool());
    document.addEventListener("click", (event) => this.act(hit(event, "[data-do]")?.dataset.do));
    addEventListener("keydown", (event) => this.key(event));
    addEventListener("hashchange", () => this.followLink(location.hash).catch((error) => this.fail(error)));
    for (const dialog of all(document, "dialog", HTMLDialogElement)) {
      dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
    }
  }

  /** Opens the game in the address, or else the command's, the last one played, or a new one. */
  async begin() {
    const { puzzles, techniques } = await this.engines.loading.ask("start", {});
    this.panel.techniques = new Map(techniques.map((technique) => [technique.id, technique]));
    this.chooser.offer(techniques);
    this.collection = puzzles;
    if (await this.followLink(location.hash)) return;
    if (puzzles.length > 0) return this.start({ puzzles });
    if (await this.followLink(lastSaved().fragment ?? "")) return;
    await this.start(await this.chooser.generate());
  }

  /** @param {string} link */
  async followLink(link) {
    const linked = readLink(link);
    if (linked) await this.open(linked.puzzle, { position: linked.position, isLinked: true });
    return linked !== undefined;
  }

  /** @param {import("./chooser.js").Chosen} chosen */
  async start({ puzzles, position, notes }) {
    if (puzzles[0]) await this.open(puzzles[0], { position, notes });
    this.collection = puzzles;
    this.listCollection();
  }

  /** @param {number} index */
  pick(index) {
    const puzzle = this.collection[index];
    if (puzzle) this.open(puzzle).catch((error) => this.fail(error));
  }

  /**
   * @param {PuzzleRecord} record
   * @param {{ position?: string | null, notes?: string[], isLinked?: boolean }} details
   */
  async open(record, { position, notes = [], isLinked = false } = {}) {
    const layout = await this.engines.loading.ask("layout", { game: record });
    const game = new Game(layout);
    game.history = [position && game.fits(position) ? position : game.after([record])];
    restoreHistory(game);
    if (this.game && !isLinked) keepForBack();
    Object.assign(this, { game, notes, assessment: undefined, view: undefined });
    this.canvas.setLayout(layout);
    this.input.reset();
    this.tutor.turnTo(undefined);
    this.listCollection();
    this.entitle();
    this.changed();
    this.assess(game).catch((error) => this.fail(error));
  }

  /** @param {Game} game */
  async assess(game) {
    this.assessment = await this.engines.assessing.ask("assess", { game: game.layout.puzzle });
    this.entitle();
    if (!this.tutor.topic) this.rest();
    const standing = STANDINGS[this.assessment.verdict];
    if (standing) announce(`This puzzle has ${standing}.`);
  }

  entitle() {
    if (!this.game) return;
    const { puzzle, description } = this.game.layout;
    const standing = STANDINGS[this.assessment?.verdict ?? ""] ?? this.assessment?.grade;
    one(this.root, "h1", HTMLElement).textContent = puzzle.id ?? "Hashi";
    one(this.root, ".facts", HTMLElement).textContent = standing ? `${description} · ${standing}` : description;
    document.title = `${puzzle.id ?? "Hashi"} – hashiwise`;
  }

  listCollection() {
    const { collection, game } = this;
    const isCurrent = (/** @type {PuzzleRecord} */ { id, grid }) =>
      id === game?.layout.puzzle.id && grid.join() === game?.layout.puzzle.grid.join();
    const labels = collection.map(({ id }, index) => `${index + 1}/${collection.length} ${id ?? ""}`);
    this.picker.replaceChildren(...labels.map((label) => make("option", {}, label)));
    this.picker.selectedIndex = collection.findIndex(isCurrent);
    this.picker.hidden = collection.length < 2 || this.picker.selectedIndex < 0;
  }

  /**
   * @param {number} index of the link
   * @param {Tool} tool
   */
  choose(index, tool) {
    const { game } = this;
    const link = game?.layout.links[index];
    if (!game || !link) return;
    if (tool === "why") return void this.tutor.why(link.channel);
    // The board shows steps that the player has not taken, so a move would land on another position.
    if (this.tutor.topic === "explain" || this.tutor.topic === "why") {
      this.rest();
      return announce("Back at your own position.");
    }
    const blocker = tool === "bridge" ? game.blocker(index) : undefined;
    if (blocker !== undefined) {
      this.canvas.aimAt(blocker, "in-the-way");
      return announce(`The bridge on ${game.layout.links[blocker]?.name} is in the way.`);
    }
    const holding = game.on(index);
    this.play([tool === "mark" ? game.nextMark(link.channel, holding) : game.nextBridge(link.channel, holding)]);
    announce(`${link.name}: ${describeHolding(game.on(index))}.`);
  }

  /**
   * @param {Partial<import("./types.js").Position>[]} moves
   * @param {string} [news]
   */
  play(moves, news) {
    this.game?.goTo(this.game.after(moves));
    this.changed();
    if (news) announce(news);
  }

  /** @param {-1 | 1} direction */
  travel(direction) {
    if (!this.game?.travel(direction)) return;
    this.changed();
    announce(direction < 0 ? "Undone." : "Redone.");
  }

  /** Saves and draws the position. Only the list of deductions outlasts a move. */
  changed() {
    const { game } = this;
    if (!game) return;
    save(game);
    one(this.root, "[data-do=undo]", HTMLElement).setAttribute("aria-disabled", String(!game.canTravel(-1)));
    one(this.root, "[data-do=redo]", HTMLElement).setAttribute("aria-disabled", String(!game.canTravel(1)));
    if (this.tutor.topic === "deductions") this.tutor.deductions();
    else this.tutor.turnTo(undefined);
    this.panel.offer([]);
    if (!this.isDrawing) this.redraw().catch((error) => this.fail(error));
  }

  /** Draws the position, and again if it has changed in the meantime. */
  async redraw() {
    this.isDrawing = true;
    this.root.setAttribute("aria-busy", "true");
    try {
      let [game, position] = [this.game, ""];
      do {
        [game, position] = [this.game, this.game?.position ?? ""];
        if (game) this.view = await this.engines.drawing.ask("show", { game: game.record() });
      } while (game !== this.game || position !== game?.position);
    } finally {
      this.isDrawing = false;
      this.root.removeAttribute("aria-busy");
    }
    if (!this.view) return;
    const { scene, solved, full } = this.view;
    this.root.classList.toggle("solved", solved);
    if (solved || !this.tutor.topic) this.rest();
    else if (this.tutor.topic === "deductions") this.canvas.draw(scene);
    if (solved) announce("Solved. Every island has its bridges.");
    // The player thinks that it is done, and would want to know why it is not.
    else if (full) this.tutor.check();
  }

  /** Shows the player's own position, and in the panel how the game stands. */
  rest() {
    const { game, view, assessment } = this;
    this.tutor.turnTo(undefined);
    if (!game || !view) return;
    this.canvas.draw(view.scene);
    const standing = STANDINGS[assessment?.verdict ?? ""];
    if (view.solved) {
      const next = this.picker.hidden ? 0 : this.picker.selectedIndex + 1;
      const action = this.collection[next || -1]
        ? { label: "Next puzzle", run: () => this.pick(next) }
        : { label: "New puzzle", run: () => this.chooser.open() };
      this.panel.say([notice("Solved!", "Every island has its bridges. Well done.", "good")], [action]);
    } else if (assessment && standing) {
      const edit = { label: "Edit the clues", run: () => this.act("edit") };
      this.panel.say([...this.repairs(assessment, standing), ...this.remarks()], [edit]);
    } else {
      const guide = one(document, `#guide-${this.input.tool}`, HTMLTemplateElement).content.cloneNode(true);
      const laws = make("div", { class: "prose about" }, make("p", {}, game.layout.instructions));
      this.panel.say([...this.remarks(), make("div", { class: "prose" }, guide), laws]);
    }
  }

  remarks() {
    return this.notes.map((note) => make("p", { class: "remark" }, note));
  }

  /**
   * @param {import("./types.js").Assessment} assessment
   * @param {string} standing
   */
  repairs({ repairs }, standing) {
    const advice =
      repairs.length > 0
        ? "Each change below gives it exactly one, the likeliest first. They are suggestions, not deductions."
        : "No small change was found that gives it exactly one.";
    const items = repairs.map(({ words, grade, puzzle }) => {
      const apply = makeButton("Apply", () => this.open(puzzle).catch((error) => this.fail(error)));
      apply.setAttribute("aria-label", `Apply: ${words}`);
      return make("li", {}, make("p", {}, grade ? `${words} (${grade})` : words), apply);
    });
    return [notice(`This puzzle has ${standing}`, advice, "bad"), make("ul", { class: "repairs" }, ...items)];
  }

  changeTool() {
    this.input.tool = /** @type {Tool} */ (one(this.root, ".tools :checked", HTMLInputElement).value);
    if (!this.tutor.topic || this.tutor.topic === "why" || this.tutor.topic === "explain") this.rest();
  }

  /** @param {string | undefined} action */
  act(action) {
    const { game, tutor, chooser } = this;
    const { walk } = this.panel;
    const step = (/** @type {-1 | 1} */ direction) => {
      walk?.pause();
      walk?.step(direction);
    };
    /** @type {Record<string, () => void>} */
    const always = {
      new: () => chooser.open(),
      help: () => one(document, "#help", HTMLDialogElement).showModal(),
      "clear-clues": () => chooser.clues.clear(),
    };
    /** @type {Record<string, (game: Game) => void>} */
    const inGame = {
      hint: () => tutor.hint(),
      check: () => tutor.check(),
      deductions: () => {
        this.rest();
        tutor.deductions();
      },
      explain: () => tutor.explain(),
      close: () => this.rest(),
      undo: () => this.travel(-1),
      redo: () => this.travel(1),
      restart: ({ empty }) => {
        game?.goTo(empty);
        this.play([], "The board is empty. Undo brings it back.");
      },
      previous: () => step(-1),
      next: () => step(1),
      play: () => (walk?.isPlaying ? walk.pause() : walk?.play()),
      share,
      edit: ({ layout }) => {
        chooser.clues.fill(layout.puzzle);
        if (!chooser.dialog.open) chooser.open("type");
      },
    };
    always[action ?? ""]?.();
    if (game) inGame[action ?? ""]?.(game);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const isTaken = document.querySelector("dialog[open]") || hit(event, "select");
    if (isTaken || event.altKey || (event.key.startsWith("Arrow") && hit(event, "input"))) return;
    const action = (event.ctrlKey || event.metaKey ? COMMANDS : SHORTCUTS)[event.key];
    if (!action) return;
    event.preventDefault();
    this.act(action);
  }

  /** @param {unknown} error */
  fail(error) {
    const text = complaint(error);
    if (!text) return;
    this.panel.say([notice("That did not work", text, "bad")], [{ label: "New puzzle", run: () => this.chooser.open() }]);
    announce(text);
  }
}

const playingPage = new PlayingPage(one(document, "main", HTMLElement));
playingPage.begin().catch((error) => playingPage.fail(error));
