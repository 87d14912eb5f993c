// The page's side of the compiler. That takes seconds to start, so one serves every check, and a
// check that is stopped leaves it running.

import { transfer } from "comlink";

import { download } from "../downloads.js";
import { startWorker } from "../engine/client.js";
import { within } from "../within.js";

/** @import { Call } from "../engine/client.js" */

/** In milliseconds, for one call. Templates can keep a compiler busy for ever. */
const LIMIT = 120_000;

/** @type {Call | undefined} */
let compiler;
let life = new AbortController();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The last build for a check, which may have been made before Check was pressed. */
let lastBuild = { text: "", result: {} };

/** @param {string} name @param {unknown} details */
async function call(name, details) {
  try {
    if (!compiler) {
      const tools = await download("clang");
      compiler = startWorker(BUILD.workers.compiler, {}, life.signal);
      await compiler("start", transfer(tools, Object.values(tools)));
    }
    const result = await within(compiler(name, details), LIMIT, undefined);
    if (result === undefined) throw new Error("the compiler has taken too long");
    return result;
  } catch (error) {
    life.abort();
    [compiler, life] = [undefined, new AbortController()];
    throw error;
  }
}

/**
 * Does `work` after all that came before it, unless it is no longer wanted by then.
 * @template T
 * @param {() => Promise<T>} work @param {AbortSignal} signal
 */
function inTurn(work, signal) {
  const result = queue.then(() => (signal.throwIfAborted(), work()));
  queue = result.catch(() => {});
  return result;
}

/** @param {{ text: string, flavour: string }} details @param {AbortSignal} signal */
export function compile({ text, flavour }, signal) {
  return inTurn(async () => {
    if (flavour !== "check") return call("compile", { text, flavour });
    if (lastBuild.text !== text)
      lastBuild = { text, result: await call("compile", { text, flavour }) };
    return lastBuild.result;
  }, signal);
}

/** @param {{ bytes: Uint8Array, stack: string }} details @param {AbortSignal} signal */
export function lineOf(details, signal) {
  return inTurn(() => call("lineOf", details), signal);
}
