// Solves a puzzle in the page, in a worker, and in a worker that fetches the module.
import { Solver } from "hashiwise";

const RING = "2.2/.../2.2";
const workers = {
  worker: new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  fetched: new Worker(new URL("./fetching-worker.js", import.meta.url), { type: "module" }),
};

document.querySelector("#page").textContent = new Solver().solve(RING).verdict;
for (const [id, worker] of Object.entries(workers)) {
  worker.onmessage = ({ data }) => (document.querySelector(`#${id}`).textContent = data.verdict);
  worker.postMessage(RING);
}
