// Fills in the phrases of the wording files, as the library's own writer does.

/**
 * A template with its values. `{name}` shows one, `{name?none|one|many}` picks by it, and
 * `{name>4?few|many}` compares it. Braces nest two deep at most.
 * @param {string} template
 * @param {Record<string, string | number | boolean>} [values]
 * @returns {string}
 */
export function fillPhrase(template, values = {}) {
  const shown = /\{([\w-]+)#?\}/g;
  const picked = /\{([\w-]+)(?:>(\d+))?\?((?:[^{}]|\{[^{}]*\})*)\}/g;
  /** @type {(whole: string, name: string, limit: string | undefined, arms: string) => string} */
  const pick = (_, name, limit, arms) => {
    const value = values[name] ?? 0;
    const amount = typeof value === "string" ? 1 : Number(value);
    const choices = arms.split(/\|(?![^{]*\})/);
    const index = limit === undefined ? amount : Number(amount > Number(limit));
    return (choices[Math.min(index, choices.length - 1)] ?? "").replace(picked, pick);
  };
  return template.replace(picked, pick).replace(shown, (_, name) => String(values[name] ?? ""));
}
