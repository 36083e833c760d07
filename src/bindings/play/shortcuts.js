// The keys that work anywhere on the page.
import { hit } from "../../render/html/page.js";

/** @type {Record<string, string>} */
const SHORTCUTS = {
  h: "hint",
  c: "check",
  d: "deductions",
  e: "explain",
  u: "undo",
  r: "redo",
  g: "trial",
  n: "new",
  p: "play",
  ",": "previous",
  ".": "next",
  arrowleft: "previous",
  arrowright: "next",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "?": "help",
  escape: "close",
};

/**
 * The action that a key stands for, if no dialog or field has a use for it.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  const isTaken = document.querySelector("dialog[open]") || hit(event, "select");
  if (isTaken || event.altKey || (event.key.startsWith("Arrow") && hit(event, "input"))) return undefined;
  // Caps Lock changes a letter's case as Shift does.
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return SHORTCUTS[key];
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
