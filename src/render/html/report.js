// Sorts and filters the table of a report.
import { all, hit, one } from "./page.js";

/** Laying out more rows than this at once makes typing in the filter lag. */
const ROWS_AT_A_TIME = 500;

const section = one(document, "#puzzles", HTMLElement);
const form = one(section, "form", HTMLFormElement);
const body = one(section, "tbody", HTMLTableSectionElement);
const more = one(section, ".more", HTMLButtonElement);
const headings = all(section, "thead th", HTMLTableCellElement);
const inInputOrder = [...body.rows];
const collator = new Intl.Collator("en", { numeric: true });
let rows = inInputOrder;
let limit = ROWS_AT_A_TIME;

/** @param {string} name */
function field(name) {
  return name === "name" ? one(form, "input", HTMLInputElement) : one(form, `[name=${name}]`, HTMLSelectElement);
}

function update() {
  const name = field("name").value.trim().toLowerCase();
  const [standing, grade, rule] = ["standing", "grade", "rule"].map((key) => field(key).value);
  const matching = rows.filter(
    ({ cells, dataset }) =>
      (!name || cells[1]?.textContent?.toLowerCase().includes(name)) &&
      (!standing || dataset.standing === standing) &&
      (!grade || cells[3]?.textContent === grade) &&
      (!rule || dataset.rules?.split(" ").includes(rule)),
  );
  const shown = document.createDocumentFragment();
  body.replaceChildren();
  for (const row of matching.slice(0, limit)) shown.append(row);
  body.append(shown);
  more.hidden = matching.length <= limit;
  section.classList.toggle("filtered", matching.length < rows.length);
  const part = more.hidden ? "" : `, the first ${limit} shown`;
  one(form, "output", HTMLOutputElement).textContent = `${matching.length} of ${rows.length}${part}`;
}

/**
 * Sorts by a column, or the other way round if it is sorted by that already. Blanks come last.
 * @param {HTMLTableCellElement} heading
 */
function sortBy(heading) {
  const column = heading.cellIndex;
  const byName = column === 1;
  const descending = heading.ariaSort ? heading.ariaSort === "ascending" : column > 1;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const keyed = inInputOrder.map((row) => {
    const cell = row.cells[column];
    return { row, key: cell?.dataset.key ?? cell?.textContent?.trim() ?? "" };
  });
  keyed.sort((a, b) => {
    if (!a.key || !b.key) return Number(!a.key) - Number(!b.key);
    const order = byName ? collator.compare(a.key, b.key) : Number(a.key) - Number(b.key);
    return descending ? -order : order;
  });
  rows = keyed.map(({ row }) => row);
  update();
}

for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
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
update();
