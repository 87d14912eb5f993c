// The page's side of the engine.

import { expose, wrap } from "comlink";

import { Unreachable, download } from "../downloads.js";
import { bytesOf } from "../files.js";

/**
 * @typedef {Record<string, (details: any) => any>} Handlers What a worker may call in the page.
 * @typedef {(name: string, details?: unknown) => Promise<any>} Call Calls a worker's function.
 */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {Handlers} handlers @param {AbortSignal} [signal] Ends the worker. */
export async function startEngine(handlers, signal) {
  compiled ??= download("engine").then((files) => WebAssembly.compile(files["engine.wasm"]));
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
  // Both directions share one port, so that a worker's news never arrives after its result.
  expose(handlers, worker);
  /** @type {any} */
  const remote = wrap(worker);
  const ended = new Promise((_, reject) => {
    // Only an error within its script has a message.
    worker.onerror = ({ message }) => reject(message ? new Error(message) : new Unreachable(url));
    signal?.addEventListener("abort", () => (worker.terminate(), reject(signal.reason)));
  });
  ended.catch(() => {});
  return (name, details) => Promise.race([remote[name](details), ended]);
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

/** A quick job on a file's bytes. @param {string} job @param {Blob & { name?: string }} file */
export async function fileJob(job, file) {
  const read = await bytesOf(file);
  return read.error ? read : quickJob({ job, name: file.name, bytes: [...read.bytes] });
}
