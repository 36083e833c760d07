// What the scripts of all pages share. The files of a page are joined into one module.

/**
 * The elements under `root` that match `selector` and are of `type`.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function all(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * The first such element, which the page's template guarantees.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function one(root, selector, type) {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page lacks ${selector}`);
}

/**
 * The element that matches `selector` at or above the target of `event`.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | SVGElement | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

const THEME = "hashiwise-theme";

/**
 * Uses the browser's storage, if the page is allowed any.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // Nothing is remembered, and the page works all the same.
  }
}

withStorage((storage) => {
  const theme = storage.getItem(THEME);
  if (theme) document.documentElement.dataset.theme = theme;
});
for (const button of all(document, "[data-do=theme]", HTMLButtonElement)) {
  button.addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = dark ? "light" : "dark";
    dataset.theme = theme;
    withStorage((storage) => storage.setItem(THEME, theme));
  });
}
