// The dialog that gets a new puzzle: generated, pasted or typed.
import { all, one } from "../../render/html/page.js";
import { readLink } from "./address.js";
import { ClueGrid } from "./clues.js";
import { levelBadge, make } from "./elements.js";
import { Connection, complaint } from "./engine.js";
import { say } from "./language.js";

/** @typedef {import("./types.js").PuzzleRecord} PuzzleRecord */
/** @typedef {{ puzzles: PuzzleRecord[] } & import("./play.js").Opening} Chosen */

/** The engine refuses more; this only spares the page from copying a huge file. */
const MOST_FILE_BYTES = 1 << 20;
const MOST_NOTES = 5;

export class Chooser {
  #engine = new Connection();

  /**
   * @param {HTMLDialogElement} dialog
   * @param {(chosen: Chosen) => Promise<void>} start
   */
  constructor(dialog, start) {
    this.dialog = dialog;
    this.start = start;
    this.problem = one(dialog, ".problem", HTMLElement);
    this.clues = new ClueGrid(this.#form("type"), this.problem);
    this.text = one(dialog, "textarea", HTMLTextAreaElement);
    this.needs = one(dialog, "[name=needs]", HTMLSelectElement);
    const file = one(dialog, "[type=file]", HTMLInputElement);

    one(dialog, ".tabs", HTMLElement).addEventListener("change", () => this.#showForm());
    dialog.addEventListener("close", () => this.#engine.cancel());
    this.#onSubmit("generate", () => this.generate());
    this.#onSubmit("paste", () => this.#paste());
    this.#onSubmit("type", async () => ({ puzzles: [this.clues.record()], parent: this.clues.source }));
    file.addEventListener("change", () => {
      const [chosen] = file.files ?? [];
      if (chosen) this.attempt(() => this.#read(chosen)).then(() => (file.value = ""));
    });
    // A technique brings its own grade.
    this.needs.addEventListener("change", () => {
      one(dialog, ".grades", HTMLFieldSetElement).disabled = this.needs.value !== "";
    });
  }

  /** @param {import("./types.js").Technique[]} techniques */
  offer(techniques) {
    const offered = techniques.filter(({ practice }) => practice);
    this.needs.replaceChildren(make("option", { value: "" }, say("play.generate.no-technique")));
    one(this.dialog, ".grades", HTMLFieldSetElement).disabled = false;
    for (const level of [...new Set(offered.map((technique) => technique.level))].sort()) {
      const options = offered.filter((technique) => technique.level === level);
      const group = make("optgroup", { label: levelBadge(level).textContent ?? "" });
      group.append(...options.map(({ id, name }) => make("option", { value: id }, name)));
      this.needs.append(group);
    }
  }

  /** @param {string} [tab] */
  open(tab) {
    if (tab) one(this.dialog, `.tabs [value=${tab}]`, HTMLInputElement).checked = true;
    // The game that was last edited may have been left or played on since.
    if (!tab) this.clues.source = undefined;
    this.#showForm();
    this.dialog.showModal();
  }

  /** @param {import("./game.js").Game} game */
  edit(game) {
    this.clues.fill(game);
    if (!this.dialog.open) this.open("type");
    this.clues.focus();
  }

  /**
   * A puzzle as the form describes it.
   * @returns {Promise<Chosen>}
   */
  async generate() {
    const fields = new FormData(this.#form("generate"));
    const puzzle = await this.#engine.ask("generate", {
      width: Number(fields.get("width")),
      height: Number(fields.get("height")),
      grade: fields.get("grade")?.toString(),
      needs: this.needs.value || undefined,
      seed: Math.floor(Math.random() * 1e6),
    });
    return { puzzles: [puzzle] };
  }

  /** @returns {Promise<Chosen>} */
  async #paste() {
    const linked = /^\S*#grid=\S*$/.test(this.text.value.trim()) ? readLink(this.text.value) : undefined;
    return linked ? { puzzles: [linked.puzzle], position: linked.position } : this.#read(new Blob([this.text.value]));
  }

  /** @param {Blob} content */
  async #read(content) {
    if (content.size > MOST_FILE_BYTES) throw new Error(say("play.paste.too-large"));
    const bytes = [...new Uint8Array(await content.arrayBuffer())];
    const { puzzles, notes, leftOut } = await this.#engine.ask("read", { bytes });
    const remarks = [...leftOut.map((reason) => say("play.note.left-out", { reason })), ...notes];
    const count = remarks.length - MOST_NOTES;
    if (count > 0) remarks.splice(MOST_NOTES, count, say("play.note.more", { count }));
    return { puzzles, notes: remarks };
  }

  /**
   * @param {string} name
   * @param {() => Promise<Chosen>} choose
   */
  #onSubmit(name, choose) {
    this.#form(name).addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(choose);
    });
  }

  /**
   * Starts what is chosen and closes the dialog, or says there why it cannot.
   * @param {() => Promise<Chosen>} choose
   */
  async attempt(choose) {
    this.problem.textContent = "";
    this.dialog.setAttribute("aria-busy", "true");
    try {
      await this.start(await choose());
      this.dialog.close();
      one(document, ".viewport", HTMLElement).focus({ preventScroll: true });
    } catch (error) {
      this.problem.textContent = complaint(error);
    }
    this.dialog.removeAttribute("aria-busy");
  }

  #showForm() {
    const tab = one(this.dialog, ".tabs :checked", HTMLInputElement).value;
    for (const form of all(this.dialog, "form[name]", HTMLFormElement)) form.hidden = form.name !== tab;
    this.problem.textContent = "";
  }

  /** @param {string} name */
  #form(name) {
    return one(this.dialog, `form[name=${name}]`, HTMLFormElement);
  }
}
