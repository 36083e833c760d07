// The board: the player's position or a picture of the tutor's, and over that the pointer's and the keyboard's place.
import { svgElement } from "../../render/html/board.js";
import { one } from "../../render/html/page.js";
import { make, parsePicture } from "./elements.js";
import { linkLine, positionShapes } from "./position.js";
import { ZoomingBoard } from "./zoom.js";

/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Scene} Scene */

/** A band along a link is drawn from this far off the centres of its islands. */
const SHORE = 21;
/** On a phone, a board that fits leaves its spare height to the tutor. One wider than this scrolls, and needs it. */
const WIDEST_ON_A_PHONE = 600;

export class Canvas {
  #under = svgElement("g", {});
  #over = svgElement("g", {});
  #asked = svgElement("g", {});
  #aim = svgElement("g", { class: "aim" });
  #cursor = svgElement("g", { class: "cursor" });
  /** @type {Pick<Layout, "islands" | "links">} */
  layout = { islands: [], links: [] };
  /** @type {Scene | undefined} */
  #scene;
  /** @type {import("./zoom.js").ViewPlace | undefined} Where the player was looking before the tutor drew. */
  #playersPlace;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.board = new ZoomingBoard(root);
    this.legend = one(root, ".legend", HTMLElement);
  }

  /** @param {Layout} layout */
  setLayout(layout) {
    this.layout = layout;
    this.#playersPlace = undefined;
    this.board.svg.setAttribute("viewBox", `0 0 ${layout.size.join(" ")}`);
    const [width, height] = layout.size;
    this.root.style.setProperty("--shape", String(Math.max(height / Math.min(width, WIDEST_ON_A_PHONE), 0.5)));
    this.board.reset();
  }

  /**
   * Draws the player's own position. If the tutor has moved the view since, it goes back.
   * @param {import("./game.js").Game} game
   */
  drawGame(game) {
    const { svg } = this.board;
    if (this.#setScene(game.layout.scene)) {
      svg.querySelector(".node")?.before(this.#under);
      svg.querySelector(".number")?.before(this.#over);
    }
    const { under, over } = positionShapes(game);
    this.#under.replaceChildren(...under);
    this.#over.replaceChildren(...over);
    this.root.classList.remove("tutoring");
    this.board.show(0);
    if (this.#playersPlace) this.board.returnTo(this.#playersPlace);
    this.#playersPlace = undefined;
  }

  /** Has the view stay where the tutor has taken it, as the player is making a move there. */
  stay() {
    this.#playersPlace = undefined;
  }

  /**
   * Draws a picture of the engine's.
   * @param {Scene} scene
   * @param {number} frame
   * @param {string[]} names the islands to keep in view
   * @param {string} panels the HTML of the panels to show over the board, if any
   */
  draw(scene, frame = 0, names = [], panels = "") {
    this.#playersPlace ??= this.board.place;
    this.#setScene(scene);
    this.root.classList.add("tutoring");
    this.board.show(frame, names, [...new DOMParser().parseFromString(panels, "text/html").body.children]);
  }

  /**
   * Shows the link that a release would act on.
   * @param {number | undefined} link
   * @param {string} kind
   */
  aimAt(link, kind = "") {
    this.#aim.replaceChildren(...(link === undefined ? [] : [linkLine(this.layout, link, kind, SHORE)]));
  }

  /**
   * Marks the link that the player has asked about, in every picture until the next call.
   * @param {number | undefined} link
   */
  markAsked(link) {
    this.#asked.replaceChildren(...(link === undefined ? [] : [linkLine(this.layout, link, "asked-about", SHORE - 4)]));
  }

  /**
   * Rings an island, and shows the links that it offers.
   * @param {number} island
   * @param {number[] | undefined} offered
   */
  placeCursor(island, offered) {
    const [cx, cy] = this.layout.islands[island]?.at ?? [];
    if (cx === undefined || cy === undefined) return this.#cursor.replaceChildren();
    const ring = svgElement("circle", { cx, cy, r: SHORE, class: offered ? "chosen" : "resting" });
    this.#cursor.replaceChildren(...(offered ?? []).map((link) => linkLine(this.layout, link, "offered", SHORE)), ring);
  }

  revealCursor() {
    this.board.reveal([...this.#cursor.querySelectorAll("circle")]);
  }

  /**
   * Tells whether that is another scene than before.
   * @param {Scene} scene
   */
  #setScene(scene) {
    if (scene === this.#scene) return false;
    this.#scene = scene;
    const { svg } = this.board;
    svg.replaceChildren(...parsePicture(scene.picture));
    svg.querySelector(".grid")?.after(this.#asked);
    svg.querySelector(".columns")?.before(this.#aim, this.#cursor);
    const keys = scene.legend.map(({ sample, meaning, selector }) => {
      const size = { width: 30, height: 22, viewBox: "0 0 30 22" };
      const picture = svgElement("svg", { class: "hashiwise", ...size, "aria-hidden": "true" });
      picture.append(...parsePicture(sample));
      return make("li", { "data-shows": selector }, picture, meaning);
    });
    this.legend.replaceChildren(...keys);
    this.board.readDrawing();
    this.board.pinRulers();
    return true;
  }
}
