import address from "hashiwise/engine/hashiwise_bg.wasm?url";
import { Solver, init } from "hashiwise/fetched";

const solver = init(address).then(() => new Solver());
onmessage = async ({ data }) => postMessage((await solver).solve(data));
