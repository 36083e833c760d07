// Runs the engine for the static page, away from the thread that draws.
import init, { Tutor } from "./engine/hashiwise.js";

const ready = init().then(() => new Tutor());

addEventListener("message", (event) => {
  // Only a reported error reaches the page; a rejected promise would leave it waiting.
  ready.then((tutor) => postMessage(tutor.answer(event.data))).catch(reportError);
});
