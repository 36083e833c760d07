// Builds the page's elements. Text always goes in as text.
import { say } from "./language.js";

const GRADES = ["easy", "medium", "hard", "expert", "master"];

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {string} classes
 */
export function makeButton(label, action, classes = "button") {
  const button = make("button", { type: "button", class: classes }, label);
  button.addEventListener("click", action);
  return button;
}

/**
 * The elements of a picture that the engine drew.
 * @param {string} markup
 */
export function parsePicture(markup) {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg">${markup}</svg>`;
  return [...new DOMParser().parseFromString(picture, "image/svg+xml").documentElement.children];
}

/** @param {number} level */
export function levelBadge(level) {
  const name = level === 0 ? say("play.assumed") : say(`grade.${GRADES[level - 1]}`);
  return make("span", { class: "level", "data-level": level }, name);
}

/**
 * Has a screen reader say `text`.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("spoken")?.replaceChildren(make("p", {}, text));
}

/** Has a press beside any dialog close it. Its scroll bar and its backdrop both count as the dialog itself. */
export function closeOnBackdrop() {
  document.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  });
}

/**
 * @param {import("./types.js").Line[]} lines
 * @param {string} tone "good", "bad" or none
 */
export function prose(lines, tone = "") {
  return make("div", { class: `prose ${tone}` }, ...lines.map(({ kind, text }) => make("p", { class: kind }, text)));
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {string} tone
 */
export function notice(heading, text, tone = "") {
  return prose(
    [
      { kind: "heading", text: heading },
      { kind: "plain", text },
    ],
    tone,
  );
}
