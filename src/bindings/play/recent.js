// The dialog that leads back to the games in the browser's storage.
import { one } from "../../render/html/page.js";
import { make, makeButton } from "./elements.js";
import { bridgesIn } from "./game.js";
import { currentLanguage, say } from "./language.js";
import { removeGame, savedGames, storeGame } from "./saved.js";
import { describeSize } from "./standing.js";

/** @typedef {import("./saved.js").SavedGame} SavedGame */

/**
 * @param {string | undefined} current the key of the game that is open
 * @param {(saved: SavedGame) => void} resume
 */
export function showRecent(current, resume) {
  const dialog = one(document, "#recent", HTMLDialogElement);
  const items = savedGames().map((saved) => {
    const choose = () => {
      dialog.close();
      resume(saved);
    };
    return recentItem(saved, saved.key === current, choose);
  });
  const none = make("li", { class: "quiet" }, say("play.recent.none"));
  one(dialog, ".games", HTMLElement).replaceChildren(...(items.length > 0 ? items : [none]));
  dialog.showModal();
}

/**
 * @param {SavedGame} saved
 * @param {boolean} isCurrent
 * @param {() => void} choose
 */
function recentItem(saved, isCurrent, choose) {
  const name = saved.puzzle.id ?? say("play.untitled");
  const date = new Date(saved.time).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    describeSize(saved.puzzle),
    saved.isSolved ? say("play.recent.solved") : say("play.recent.bridges", { count: bridgesIn(saved.position) }),
    isCurrent ? say("play.recent.current") : date,
  ];
  const button = makeButton("", choose, "game");
  button.append(make("b", {}, name), make("span", { class: "quiet" }, facts.join(" · ")));
  if (isCurrent) return make("li", { "aria-current": "true" }, button);

  // A removed game stays in the list until that closes, so that a slip can be taken back.
  const remover = makeButton("", () => {
    if (button.disabled) button.disabled = !storeGame(saved);
    else {
      removeGame(saved);
      button.disabled = true;
    }
    label();
  });
  const label = () => {
    remover.textContent = button.disabled ? say("play.recent.restore") : "×";
    remover.ariaLabel = button.disabled ? null : say("play.recent.remove", { name });
  };
  label();
  return make("li", {}, button, remover);
}
