// Asks the engine, which is either the server that sent the page or WebAssembly in a worker.
import { currentLanguage, say } from "./language.js";

/** @typedef {import("./types.js").Calls} Calls */

const IS_SERVED = document.querySelector("[data-engine=server]") !== null;

/** One question at a time. Each kind of work has a connection, so that a slow one holds up no other. */
export class Connection {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {AbortController | undefined} */
  #pending;

  get isIdle() {
    return this.#pending === undefined;
  }

  /**
   * Drops the question before it, whose promise then rejects with an AbortError.
   * @template {keyof Calls} C
   * @param {C} call
   * @param {Calls[C][0]} details
   * @returns {Promise<Calls[C][1]>}
   */
  async ask(call, details) {
    this.cancel();
    const pending = (this.#pending = new AbortController());
    const request = JSON.stringify({ call, language: currentLanguage(), ...details });
    try {
      const reply = await (IS_SERVED ? post(request, pending.signal) : this.#askWorker(request, pending.signal));
      pending.signal.throwIfAborted();
      const answer = JSON.parse(reply);
      if ("error" in answer) throw new Error(answer.error);
      return answer;
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
    }
  }

  cancel() {
    if (!this.#pending) return;
    this.#pending.abort();
    this.#pending = undefined;
    this.#dropWorker();
  }

  #dropWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * @param {string} request
   * @param {AbortSignal} signal
   * @returns {Promise<string>}
   */
  #askWorker(request, signal) {
    const worker = (this.#worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = () => {
        this.#dropWorker();
        reject(new Error(say("play.engine.missing")));
      };
      worker.postMessage(request);
    });
  }
}

/**
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function post(body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("engine", { method: "POST", headers, body, signal }).catch(() => {
    signal.throwIfAborted();
    throw new Error(say("play.engine.silent"));
  });
  return response.text();
}

/**
 * What went wrong, or nothing if a question was only dropped for a newer one.
 * @param {unknown} error
 */
export function complaint(error) {
  if (!(error instanceof Error)) return String(error);
  return error.name === "AbortError" ? "" : error.message;
}
