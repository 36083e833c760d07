// What the report's scripts say, in the page's language.
import { one } from "./page.js";
import { fillPhrase } from "./words.js";

/** @type {Record<string, string>} */
const phrases = JSON.parse(one(document, "#phrases", HTMLScriptElement).text);

/**
 * @param {string} name The end of a key that starts with `report.script.`
 * @param {Record<string, string | number>} [values]
 */
export function say(name, values) {
  return fillPhrase(phrases[`report.script.${name}`] ?? "", values);
}
