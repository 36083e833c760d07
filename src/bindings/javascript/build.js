// Builds the npm package and the static playing page into target/web. See docs/javascript.md.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const TYPESCRIPT = "typescript@5.9.3";
const TARGET = "wasm32-unknown-unknown";
const PROFILE = "wasm";

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, ...args) {
  return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 2 ** 28 });
}

/** @param {string} name */
function lockedVersion(name) {
  return run("cargo", "pkgid", "--locked", name).trim().split(/[@#]/).at(-1) ?? "";
}

const source = fileURLToPath(new URL(".", import.meta.url));
process.chdir(join(source, "../../.."));
const target = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;
const tools = join(target, "wasm-tools");
const web = join(target, "web");
const npm = join(web, "npm");
const site = join(web, "site");

// The command must have just the version of the crate. Cargo does nothing if it has.
const bindgen = ["wasm-bindgen-cli", "--bin=wasm-bindgen", `--version=${lockedVersion("wasm-bindgen")}`];
run("cargo", "install", "--quiet", ...bindgen, "--root", tools, "--debug", "--config=profile.dev.debug=false");

/**
 * @param {string} feature
 * @param {string} folder
 * @param {string[]} flags For wasm-bindgen.
 */
function buildEngine(feature, folder, ...flags) {
  const library = ["--lib", "--crate-type=cdylib", "--no-default-features", `--features=${feature}`];
  run("cargo", "rustc", "--locked", ...library, `--target=${TARGET}`, `--profile=${PROFILE}`);
  const output = ["--target=web", "--remove-name-section", "--out-dir", join(folder, "engine"), ...flags];
  run(join(tools, "bin", "wasm-bindgen"), join(target, TARGET, PROFILE, "hashiwise.wasm"), ...output);
}

rmSync(web, { recursive: true, force: true });
// A bundler would copy the file of a default path into every app, used or not.
buildEngine("wasm", npm, "--omit-default-module-path");
buildEngine("wasm-page", site);
// One build of the picture reader serves both.
const reader = join(web, "reader");
buildEngine("wasm-picture", reader, "--omit-default-module-path");
cpSync(join(reader, "engine"), join(site, "picture"), { recursive: true });
cpSync(join(reader, "engine"), join(npm, "picture"), { recursive: true, filter: (path) => !path.endsWith(".wasm") });
const readerModule = readFileSync(join(reader, "engine", "hashiwise_bg.wasm"));
writeFileSync(join(npm, "picture", "base64.js"), `export default "${readerModule.toString("base64")}";\n`);

for (const name of ["api.js", "browser.js", "fetched.js", "node.js", "picture.js", "types.d.ts"]) {
  cpSync(join(source, name), join(npm, name));
}
const wasm = readFileSync(join(npm, "engine", "hashiwise_bg.wasm"));
writeFileSync(join(npm, "engine", "base64.js"), `export default "${wasm.toString("base64")}";\n`);
cpSync("LICENSE", join(npm, "LICENSE"));
cpSync("docs/javascript.md", join(npm, "README.md"));
const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
writeFileSync(join(npm, "package.json"), JSON.stringify({ ...manifest, version: lockedVersion("hashiwise") }, null, 2));
const declarations = ["--allowJs", "--declaration", "--emitDeclarationOnly", "--strict", "--target", "esnext"];
const entries = ["fetched.js", "picture.js"].map((name) => join(npm, name));
run("npx", "--yes", `--package=${TYPESCRIPT}`, "tsc", ...declarations, "--module", "nodenext", ...entries);
const tarball = run("npm", "pack", npm, "--pack-destination", web, "--loglevel=error").trim();

const engine = await import(pathToFileURL(join(npm, "engine", "hashiwise.js")).href);
engine.initSync({ module: wasm });
writeFileSync(join(site, "index.html"), engine.staticPage());
for (const name of ["worker.js", "picture-worker.js"]) cpSync(join("src/bindings/play", name), join(site, name));

console.log(`The npm package: ${join(web, tarball)}\nThe static page: ${site}`);
