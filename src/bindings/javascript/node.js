// The package in Node.js, which reads the module from its file.
import { readFileSync } from "node:fs";
import { initSync } from "./engine/hashiwise.js";

initSync({ module: readFileSync(new URL("engine/hashiwise_bg.wasm", import.meta.url)) });

export * from "./api.js";
