// `hashiwise/picture`. The reader is a module of its own, so that only a program which reads pictures carries it.
import base64 from "./picture/base64.js";
import { initSync, readPicture as read } from "./picture/hashiwise.js";

let isLoaded = false;

/**
 * The puzzle in a PNG, JPEG, WebP or GIF file, as `read` gives one from a text. Its id is `name`.
 * @param {Uint8Array} bytes
 * @returns {{ record: import("./types.js").Puzzle, notes: string[] } | import("./types.js").Unreadable}
 */
export function readPicture(bytes, name = "inline") {
  if (!isLoaded) initSync({ module: Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0)) });
  isLoaded = true;
  const { record, notes, error } = JSON.parse(read(bytes));
  return error ? { id: name, error: `${name}: ${error}` } : { record: { id: name, ...record }, notes };
}
