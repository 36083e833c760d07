// The package with its module in a file of its own, which is a smaller download than `browser.js`.
import initEngine from "./engine/hashiwise.js";

/**
 * Loads the module. Nothing else may be called before it is done.
 * @param {string | URL | Response | BufferSource | WebAssembly.Module} source
 */
export async function init(source = new URL("./engine/hashiwise_bg.wasm", import.meta.url)) {
  await initEngine({ module_or_path: source });
}

export * from "./api.js";
