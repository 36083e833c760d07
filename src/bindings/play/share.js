// The dialog that gives a game away, as a link or as text.
import { all, one } from "../../render/html/page.js";
import { fragmentOf } from "./address.js";
import { say } from "./language.js";

/** @param {import("./game.js").Game} game */
export function share(game) {
  const dialog = one(document, "#share", HTMLDialogElement);
  const progress = one(dialog, "[name=progress]", HTMLInputElement);
  const field = (/** @type {string | undefined} */ name) => one(dialog, `[name=${name}]`, HTMLInputElement);
  const buttons = all(dialog, "[data-copy]", HTMLButtonElement);
  const fill = () => {
    field("link").value = new URL(fragmentOf(game, progress.checked), location.href).href;
    field("record").value = JSON.stringify(progress.checked ? game.record() : game.layout.puzzle);
    for (const button of buttons) button.textContent = say("play.share.copy");
  };
  for (const button of buttons) {
    button.onclick = async () => {
      const input = field(button.dataset.copy);
      input.select();
      try {
        await navigator.clipboard.writeText(input.value);
        button.textContent = say("play.share.copied");
      } catch {
        // A page without HTTPS has no clipboard, and the text is ready to copy by hand.
        button.textContent = say("play.share.selected");
      }
    };
  }
  progress.onchange = fill;
  fill();
  dialog.showModal();
}
