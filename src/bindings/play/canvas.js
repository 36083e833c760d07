// The board as the engine draws it, and over that the pointer's and the keyboard's place.
import { Board, svgElement } from "../../render/html/board.js";
import { one } from "../../render/html/page.js";
import { make, parsePicture } from "./elements.js";

/** @typedef {import("./types.js").Layout} Layout */

/** A link is drawn from this far off the centres of its islands. */
const SHORE = 21;
/** On a phone, a flat board leaves its spare height to the tutor. One wider than this scrolls, and needs it. */
const WIDEST_ON_A_PHONE = 600;

export class Canvas {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.board = new Board(root);
    this.legend = one(root, ".legend", HTMLElement);
    this.aim = svgElement("g", { class: "aim" });
    this.cursor = svgElement("g", { class: "cursor" });
    /** @type {Pick<Layout, "islands" | "links">} */
    this.layout = { islands: [], links: [] };
    /** @type {import("./types.js").Scene | undefined} */
    this.scene = undefined;
  }

  /** @param {Layout} layout */
  setLayout(layout) {
    this.layout = layout;
    this.board.svg.setAttribute("viewBox", `0 0 ${layout.size.join(" ")}`);
    const [width, height] = layout.size;
    this.root.style.setProperty("--shape", String(width > WIDEST_ON_A_PHONE ? 1 : Math.max(height / width, 0.5)));
    this.board.svg.replaceChildren();
    this.board.fit();
  }

  /**
   * @param {import("./types.js").Scene} scene
   * @param {number} frame
   * @param {string} words the islands that they name are kept in view
   */
  draw(scene, frame = 0, words = "") {
    if (scene !== this.scene) {
      this.scene = scene;
      this.board.svg.replaceChildren(...parsePicture(scene.picture), this.aim, this.cursor);
      const keys = scene.legend.map(({ sample, meaning, selector }) => {
        const size = { width: 30, height: 22, viewBox: "0 0 30 22" };
        const picture = svgElement("svg", { class: "hashiwise", ...size, "aria-hidden": "true" });
        picture.append(...parsePicture(sample));
        return make("li", { "data-shows": selector }, picture, meaning);
      });
      this.legend.replaceChildren(...keys);
      this.board.readDrawing();
      this.board.pinRulers();
    }
    this.board.show(frame, words.match(/r\d+c\d+/g) ?? []);
  }

  /**
   * Where a pointer is, in the picture's units.
   * @param {{ clientX: number, clientY: number }} event
   */
  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.board.svg.getScreenCTM()?.inverse());
  }

  /**
   * Shows the link that a release would act on.
   * @param {number | undefined} link
   * @param {string} kind
   */
  aimAt(link, kind = "") {
    this.aim.replaceChildren(...(link === undefined ? [] : this.#line(link, kind)));
  }

  /**
   * Rings an island, and shows the links that it offers.
   * @param {number | undefined} island
   * @param {number[] | undefined} offered
   */
  placeCursor(island, offered) {
    const [cx, cy] = this.layout.islands[island ?? -1]?.at ?? [];
    if (cx === undefined || cy === undefined) return this.cursor.replaceChildren();
    const ring = svgElement("circle", { cx, cy, r: SHORE, class: offered ? "chosen" : "resting" });
    this.cursor.replaceChildren(...(offered ?? []).flatMap((link) => this.#line(link, "offered")), ring);
  }

  revealCursor() {
    this.board.reveal([...this.cursor.querySelectorAll("circle")]);
  }

  /**
   * @param {number} link
   * @param {string} kind
   */
  #line(link, kind) {
    const [from, to] = this.layout.links[link]?.ends.map((end) => this.layout.islands[end]?.at) ?? [];
    if (!from || !to) return [];
    const [dx, dy] = [Math.sign(to[0] - from[0]) * SHORE, Math.sign(to[1] - from[1]) * SHORE];
    return [svgElement("line", { x1: from[0] + dx, y1: from[1] + dy, x2: to[0] - dx, y2: to[1] - dy, class: kind })];
  }
}
