// Sorts, filters and opens the rows of a report. The page's address keeps all three.
import { all, hit, one } from "./page.js";
import { detailsRow } from "./report_details.js";
import { say } from "./report_words.js";

/** Laying out more rows than this at once makes typing in the filter lag. `report.css` has it too. */
const ROWS_AT_A_TIME = 500;

const section = one(document, "#puzzles", HTMLElement);
const form = one(section, "form", HTMLFormElement);
const filters = all(form, "[name]", HTMLElement).map((control) => control.getAttribute("name") ?? "");
const body = one(section, "tbody", HTMLTableSectionElement);
const more = one(section, ".more", HTMLButtonElement);
const headings = all(section, "thead th", HTMLTableCellElement);
const inInputOrder = [...body.rows];
const collator = new Intl.Collator("en", { numeric: true });
let sorted = inInputOrder;
let limit = ROWS_AT_A_TIME;
/**
 * The rows that are open, each with the row of details under it.
 * @type {Map<HTMLTableRowElement, HTMLElement>}
 */
const openRows = new Map();

/** @param {string} name */
function field(name) {
  return name === "name" ? one(form, "input", HTMLInputElement) : one(form, `[name=${name}]`, HTMLSelectElement);
}

function update() {
  const name = field("name").value.trim().toLowerCase();
  const standing = field("standing").value;
  // Rows name grades and rules by numbers, which keeps a long page small.
  const [grade, rule, need] = ["grade", "rule", "needs"].map(
    (key) => form.querySelector(`[name=${key}] :checked`)?.getAttribute("data-number"),
  );
  const matching = sorted.filter(
    ({ cells, dataset }) =>
      (!name || cells[1]?.textContent?.toLowerCase().includes(name)) &&
      (!standing || dataset.standing === standing) &&
      (!grade || cells[3]?.dataset.level === grade) &&
      (!rule || dataset.rules?.split(" ").includes(rule)) &&
      (!need || dataset.needs?.split(" ").includes(need)),
  );
  // An open row stays in view, however far down it is.
  const lastOpen = matching.findLastIndex((row) => openRows.has(row));
  while (limit <= lastOpen) limit *= 4;
  const shown = document.createDocumentFragment();
  body.replaceChildren();
  for (const row of matching.slice(0, limit)) shown.append(row, openRows.get(row) ?? "");
  body.append(shown);
  body.classList.add("portioned");
  more.hidden = matching.length <= limit;
  section.classList.toggle("filtered", matching.length < sorted.length);
  const counts = { count: matching.length, total: sorted.length, shown: limit };
  one(form, "output", HTMLOutputElement).textContent = say(more.hidden ? "matching" : "first-matching", counts);
  writeAddress();
}

/**
 * Sorts by a column, with blanks last, or by none.
 * @param {HTMLTableCellElement | undefined} heading
 * @param {boolean} descending
 */
function sortBy(heading, descending) {
  for (const other of headings) other.removeAttribute("aria-sort");
  sorted = inInputOrder;
  if (!heading) return;
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const keyed = inInputOrder.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell?.dataset.key ?? cell?.textContent?.trim() ?? "" };
  });
  keyed.sort((a, b) => {
    if (!a.key || !b.key) return Number(!a.key) - Number(!b.key);
    const order = heading.cellIndex === 1 ? collator.compare(a.key, b.key) : Number(a.key) - Number(b.key);
    return descending ? -order : order;
  });
  sorted = keyed.map(({ row }) => row);
}

/**
 * Opens or closes a row, if it has anything to show.
 * @param {HTMLTableRowElement | undefined} row
 */
function toggle(row) {
  const button = row?.querySelector("[aria-expanded]");
  if (!row || !button) return;
  openRows.get(row)?.remove();
  if (!openRows.delete(row)) {
    const details = detailsRow(row, inInputOrder.indexOf(row));
    openRows.set(row, details);
    row.after(details);
  }
  button.setAttribute("aria-expanded", `${openRows.has(row)}`);
}

function writeAddress() {
  const state = new URLSearchParams();
  for (const name of filters) if (field(name).value) state.set(name, field(name).value);
  const heading = headings.find(({ ariaSort }) => ariaSort);
  if (heading) state.set("sort", `${heading.ariaSort === "descending" ? "-" : ""}${heading.dataset.column}`);
  for (const row of openRows.keys()) state.append("open", `${inInputOrder.indexOf(row) + 1}`);
  const address = new URL(location.href);
  address.hash = `${state}`;
  if (address.href !== location.href) history.replaceState(null, "", address);
}

function readAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  for (const name of filters) {
    const control = field(name);
    control.value = state.get(name) ?? "";
    // The address may come from a report on other puzzles, and name a choice that this one lacks.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = "";
  }
  const sort = state.get("sort") ?? "";
  sortBy(
    headings.find(({ dataset }) => dataset.column === sort.replace(/^-/, "")),
    sort.startsWith("-"),
  );
  for (const row of openRows.keys()) toggle(row);
  for (const number of new Set(state.getAll("open"))) toggle(inInputOrder[Number(number) - 1]);
  update();
  if (state.size > 0) ([...openRows.keys()].find((row) => row.isConnected) ?? section).scrollIntoView();
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    sortBy(heading, heading.ariaSort ? heading.ariaSort === "ascending" : heading.cellIndex > 1);
    update();
  });
}
body.addEventListener("click", (event) => {
  const row = hit(event, "tr");
  const isSelecting = !hit(event, "button") && getSelection()?.isCollapsed === false;
  if (!(row instanceof HTMLTableRowElement) || isSelecting) return;
  toggle(row);
  writeAddress();
});
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after this event.
form.addEventListener("reset", () => setTimeout(update));
more.addEventListener("click", () => {
  limit *= 4;
  update();
});
addEventListener("click", (event) => {
  const { filter, value } = hit(event, "[data-filter]")?.dataset ?? {};
  if (!filter || !value) return;
  form.reset();
  field(filter).value = value;
  update();
  section.scrollIntoView();
  field(filter).focus({ preventScroll: true });
});
addEventListener("beforeprint", () => {
  limit = Infinity;
  update();
});
addEventListener("hashchange", readAddress);
readAddress();
