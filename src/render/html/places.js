// Makes the places that a text names, such as r3c5 or 3→5, something to point at.
import { all } from "./page.js";

/** An island or channel; a move; or a number in a list that follows the word "position". */
const PLACE = /(r\d+c\d+(?:-r\d+c\d+)?|\d+→\d+|(?<=[Pp]ositions? (?:\d+(?:, | and | or | to ))*)\d+\b(?!→))/;

/** @param {HTMLElement} steps */
export function markPlaces(steps) {
  for (const paragraph of all(steps, "p:not(.rests)", HTMLParagraphElement)) {
    // Splitting on a captured pattern puts the matches at the odd indices.
    const pieces = (paragraph.textContent ?? "").split(PLACE).map((text, index) => {
      if (index % 2 === 0) return text;
      return Object.assign(document.createElement("span"), { className: "place", textContent: text });
    });
    paragraph.replaceChildren(...pieces);
  }
}

/**
 * The islands or positions that a marked place consists of.
 * @param {Element | null} place
 * @returns {string[]}
 */
export function namesIn(place) {
  return place?.textContent?.split(/[-→]/) ?? [];
}
