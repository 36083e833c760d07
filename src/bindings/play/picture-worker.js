// Reads pictures for the static page. It is started for the first picture, so nobody else loads the reader.
import init, { readPicture } from "./picture/hashiwise.js";

const ready = init({ module_or_path: new URL("picture/hashiwise_bg.wasm", import.meta.url) });

addEventListener("message", (event) => {
  // Only a reported error reaches the page; a rejected promise would leave it waiting.
  ready.then(() => postMessage(readPicture(new Uint8Array(event.data)))).catch(reportError);
});
