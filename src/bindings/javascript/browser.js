// The package in a browser or a worker. The module comes within a script, so that it is ready on import
// without a top-level `await`, which bundlers refuse in a worker.
import base64 from "./engine/base64.js";
import { initSync } from "./engine/hashiwise.js";

const text = atob(base64);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
initSync({ module: bytes });

export * from "./api.js";
