// The page's words, in the player's language. They come from the wording files.
import { all, one } from "../../render/html/page.js";
import { fillPhrase } from "../../render/html/words.js";
import { settings } from "./settings.js";

const PAGE_DATA = one(document, "main", HTMLElement).dataset;
/** @type {Map<string, Record<string, string>>} */
const PHRASES = new Map(Object.entries(JSON.parse(PAGE_DATA.phrases ?? "{}")));

/** The language that the player chose, or else the command's, or else the first of the browser's that the page has. */
export function currentLanguage() {
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return [settings.language, PAGE_DATA.language, ...browsers].find((code) => PHRASES.has(code ?? "")) ?? "en";
}

/** Each language with its name for itself. */
export function allLanguages() {
  return [...PHRASES].map(([code, phrases]) => ({ code, name: phrases["language.name"] ?? code }));
}

/**
 * @param {string} key
 * @param {Record<string, string | number | boolean>} [values]
 */
export function say(key, values) {
  const template = PHRASES.get(currentLanguage())?.[key];
  if (template === undefined) throw new Error(`the page lacks the phrase ${key}`);
  return fillPhrase(template, values);
}

/** Fills in each element that names a phrase: its text by `data-say`, its name by `data-label`, its tooltip by `data-tip`. */
export function translatePage() {
  document.documentElement.lang = currentLanguage();
  for (const element of all(document, "[data-say], [data-label], [data-tip]", HTMLElement)) {
    const { say: text, label, tip } = element.dataset;
    if (text) element.replaceChildren(...withKeyCaps(say(text)));
    if (label) element.setAttribute("aria-label", say(label));
    if (tip) element.title = say(tip);
  }
}

/**
 * Draws what stands in square brackets as a key.
 * @param {string} text
 */
function withKeyCaps(text) {
  // Splitting on a captured pattern puts the matches at the odd indices.
  return text
    .split(/\[(.+?)\]/)
    .map((part, index) => (index % 2 === 0 ? part : Object.assign(document.createElement("kbd"), { textContent: part })));
}
