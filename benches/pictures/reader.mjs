// Times the picture reader of the static page, with the time to load its module, on the files that are named.
// Build it first with src/bindings/javascript/build.js.
import { readFileSync } from "node:fs";

const folder = new URL("../../target/web/site/picture/", import.meta.url);
const reader = await import(new URL("hashiwise.js", folder).href);
for (const file of process.argv.slice(2)) {
  const start = performance.now();
  reader.initSync({ module: readFileSync(new URL("hashiwise_bg.wasm", folder)) });
  const { error = "read" } = JSON.parse(reader.readPicture(readFileSync(file)));
  console.log(`${file}: ${error} in ${((performance.now() - start) / 1000).toFixed(2)} s`);
}
