// The package in a browser or a worker, which fetches the module from beside its script.
import init from "./engine/hashiwise.js";

await init();

export * from "./api.js";
