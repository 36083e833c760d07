// The dialog that reads a puzzle from a picture: pasted, dropped, chosen or taken with the camera.
import { all, one } from "../../render/html/page.js";
import { makeButton } from "./elements.js";
import { complaint } from "./engine.js";
import { say } from "./language.js";
import { PictureOverlay } from "./picture-overlay.js";
import { playingPage } from "./play.js";

/** The reader would shrink a larger picture anyway. */
const MOST_PICTURE_PIXELS = 4_000_000;
/** A larger file, or one of another type, is redrawn as a JPEG for the reader. */
const MOST_PICTURE_BYTES = 4 << 20;
const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];

class PictureDialog {
  /** @type {PictureOverlay | undefined} */
  #overlay;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Blob | undefined} The picture that is being read or shown. */
  #file;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.problem = one(dialog, ".problem", HTMLElement);
    this.status = one(dialog, "[role=status]", HTMLElement);
    this.result = one(dialog, ".content", HTMLElement);
    this.canvas = one(dialog, "canvas", HTMLCanvasElement);
    this.drawing = one(dialog, ".reading svg", SVGSVGElement);
    this.keys = one(dialog, ".clue-keys", HTMLFieldSetElement);

    for (const input of all(dialog, "[type=file]", HTMLInputElement)) {
      input.addEventListener("change", () => {
        const [file] = input.files ?? [];
        if (file) void this.read(file);
        input.value = "";
      });
    }
    this.drawing.addEventListener("click", ({ clientX, clientY, target }) => {
      // A tap on water that a channel runs over changes the bridges and chooses the cell, as either may be meant.
      const isWater = target instanceof Element && target.closest(".read-water") !== null;
      const channel = document.elementsFromPoint(clientX, clientY).find((under) => under.matches(".reach"));
      const ends = channel?.parentElement?.dataset.ends;
      if (isWater && ends) this.#overlay?.cycleBridges(ends);
      this.#tap(target);
    });
    this.drawing.addEventListener("keydown", (event) => {
      if (![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      this.#tap(event.target);
    });
    dialog.addEventListener("keydown", ({ key }) => /^[1-9?.]$/.test(key) && this.#setClue(key));
    one(dialog, ".main", HTMLElement).addEventListener("click", () => void this.#play());
  }

  open() {
    for (const other of all(document, "dialog[open]:not(#picture)", HTMLDialogElement)) other.close();
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {Blob} file */
  async read(file) {
    this.open();
    this.#file = file;
    this.#overlay = undefined;
    this.result.hidden = true;
    this.problem.textContent = "";
    this.status.textContent = say("play.picture.reading");
    this.dialog.setAttribute("aria-busy", "true");
    try {
      const picture = await shrunkPicture(file);
      const isFit = file.size <= MOST_PICTURE_BYTES && PICTURE_TYPES.includes(file.type);
      const bytes = await (isFit ? file : await asJpeg(picture)).arrayBuffer();
      if (this.#file !== file) return;
      const answer = JSON.parse(await this.#ask(bytes));
      if (this.#file !== file) return;
      if (answer.hasNoBoard) this.problem.textContent = say("play.picture.no-board");
      else if (answer.error) throw new Error(answer.error);
      else this.#show(new PictureOverlay(answer, picture), picture);
    } catch (error) {
      if (this.#file !== file) return;
      this.problem.textContent = say("play.picture.failed", { reason: complaint(error) });
    }
    if (!this.#overlay) this.status.textContent = "";
    this.dialog.removeAttribute("aria-busy");
  }

  /**
   * The reader runs in the server on this computer, or else in a worker.
   * @param {ArrayBuffer} bytes
   * @returns {Promise<string>}
   */
  async #ask(bytes) {
    if (playingPage.root.dataset.engine === "server") {
      return (await fetch("picture", { method: "POST", body: bytes })).text();
    }
    // A new worker for each picture drops the work on the last, and ending it frees the memory.
    this.#worker?.terminate();
    const worker = (this.#worker = new Worker("picture-worker.js", { type: "module" }));
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = () => reject(new Error(say("play.engine.missing")));
      worker.postMessage(bytes, [bytes]);
    }).finally(() => worker.terminate());
    return data;
  }

  /**
   * @param {PictureOverlay} overlay
   * @param {HTMLCanvasElement} picture
   */
  #show(overlay, picture) {
    this.#overlay = overlay;
    const { left, top, width, height } = overlay.frame();
    Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d")?.drawImage(picture, -left, -top);
    this.drawing.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.result.style.setProperty("--shape", String(width / height));
    this.result.style.setProperty("--columns", String(overlay.record().grid[0]?.length));
    const clues = Array.from({ length: 4 * overlay.mostBridges }, (_, index) => index + 1);
    this.keys.replaceChildren(
      ...clues.map((clue) => makeButton(String(clue), () => this.#setClue(clue.toString(17)))),
      makeButton("?", () => this.#setClue("?")),
      makeButton(say("play.picture.no-island"), () => this.#setClue(".")),
    );
    [overlay.chosen] = overlay.doubts;
    this.result.hidden = false;
    this.#draw(overlay);
  }

  /**
   * @param {PictureOverlay} overlay
   * @param {string} [focused] a selector for the shape that keeps the focus
   */
  #draw(overlay, focused) {
    this.drawing.replaceChildren(...overlay.shapes());
    if (focused) one(this.drawing, focused, SVGElement).focus({ preventScroll: true });
    this.keys.disabled = overlay.chosen === undefined;
    const sentences = [say("play.picture.doubts", { count: overlay.doubts.size })];
    if (overlay.isUnsolvable) sentences.push(say("play.picture.unsolvable"));
    this.status.textContent = sentences.join(" ");
  }

  /** @param {EventTarget | null} target */
  #tap(target) {
    const overlay = this.#overlay;
    const shape = target instanceof Element ? target.closest("[role=button]") : null;
    if (!overlay || !(shape instanceof SVGElement)) return;
    const { cell, ends } = shape.dataset;
    if (ends) overlay.cycleBridges(ends);
    else overlay.chosen = cell;
    this.#draw(overlay, ends ? `[data-ends="${ends}"]` : `[data-cell="${cell}"]`);
  }

  /** @param {string} clue */
  #setClue(clue) {
    const overlay = this.#overlay;
    if (!overlay?.chosen) return;
    overlay.setClue(clue);
    this.#draw(overlay, `[data-cell="${overlay.chosen}"]`);
  }

  async #play() {
    if (!this.#overlay) return;
    try {
      await playingPage.start({ puzzles: [this.#overlay.record()] });
      this.dialog.close();
    } catch (error) {
      this.problem.textContent = complaint(error);
    }
  }
}

/** @param {Blob} file */
async function shrunkPicture(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PICTURE_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: bitmap.width * scale, height: bitmap.height * scale });
  const context = canvas.getContext("2d");
  if (context) {
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
  bitmap.close();
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Blob>}
 */
function asJpeg(canvas) {
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.92));
}

const pictureDialog = new PictureDialog(one(document, "#picture", HTMLDialogElement));
playingPage.actions.picture = () => pictureDialog.open();

/**
 * Takes a picture that comes to any part of the page, before that part sees it.
 * @param {Event} event
 * @param {FileList | null | undefined} files
 */
function takePicture(event, files) {
  const file = [...(files ?? [])].find(({ type }) => type.startsWith("image/"));
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  void pictureDialog.read(file);
}

addEventListener("paste", (event) => {
  // A spreadsheet copies its cells both as text and as a picture, and a field wants the text.
  const isText = event.target instanceof HTMLTextAreaElement && event.clipboardData?.types.includes("text/plain");
  if (!isText) takePicture(event, event.clipboardData?.files);
});
addEventListener("drop", (event) => takePicture(event, event.dataTransfer?.files));
addEventListener("dragover", (event) => {
  if ([...(event.dataTransfer?.items ?? [])].some(({ type }) => type.startsWith("image/"))) event.preventDefault();
});
const puzzleFile = one(document, "#new [type=file]", HTMLInputElement);
addEventListener(
  "change",
  (event) => {
    if (event.target !== puzzleFile) return;
    takePicture(event, puzzleFile.files);
    if (pictureDialog.dialog.open) puzzleFile.value = "";
  },
  { capture: true },
);
