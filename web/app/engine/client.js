// The page's side of the engine.

import { connect } from "../channel.js";
import { download } from "../downloads.js";
import { words } from "../strings.js";

/** @import { Call, Handlers } from "../channel.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {Handlers} handlers @param {AbortSignal} [signal] Ends the worker. */
export async function startEngine(handlers, signal) {
  compiled ??= download(BUILD.bundles.engine).then((files) =>
    WebAssembly.compile(files["engine.wasm"]),
  );
  const module = await compiled.catch((error) => {
    compiled = undefined;
    throw error;
  });
  const engine = startWorker(BUILD.workers.engine, handlers, signal);
  await engine("start", module);
  return engine;
}

/**
 * Its calls fail if it can't be loaded, or once `signal` has ended it.
 * @param {string} url @param {Handlers} handlers @param {AbortSignal} [signal]
 * @returns {Call}
 */
export function startWorker(url, handlers, signal) {
  signal?.throwIfAborted();
  const worker = new Worker(url, { type: "module" });
  const call = connect(worker, handlers);
  const ended = new Promise((_, reject) => {
    worker.onerror = (event) => reject(new Error(event.message || url));
    signal?.addEventListener("abort", () => (worker.terminate(), reject(signal.reason)));
  });
  ended.catch(() => {});
  return (...args) => Promise.race([call(...args), ended]);
}

/** @type {Promise<Call> | undefined} */
let shared;

/**
 * For a job that runs no solution, and so soon ends.
 * @param {{ job: string } & Record<string, unknown>} job
 */
export async function quickJob(job) {
  try {
    return await (
      await (shared ??= startEngine({}))
    )("work", job);
  } catch (error) {
    shared = undefined;
    throw error;
  }
}

/** As a job takes them. @param {Blob} file */
export async function bytesOf(file) {
  const MAX_BYTES = 8 << 20;
  if (file.size > MAX_BYTES) throw new Error(words().fileTooLarge);
  return [...new Uint8Array(await file.arrayBuffer())];
}
