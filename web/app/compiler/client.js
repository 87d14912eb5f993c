// The page's side of the compilers. Each takes seconds to start, so one serves every check, and a
// check that is stopped leaves it running.

import { transfer } from "comlink";

import { download } from "../downloads.js";
import { startWorker } from "../engine/client.js";
import { within } from "../within.js";

/** @import { Call } from "../engine/client.js" */

/** In milliseconds, for one call. Templates can keep a compiler busy for ever. */
const LIMIT = 120_000;

class Compiler {
  /** @type {Call | undefined} */
  worker;
  life = new AbortController();
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  /** The last build for a check, which may have been made before Check was pressed. */
  lastBuild = { text: "", result: {} };

  /** @param {string} name That of its bundle and of its worker, in `build.js`. */
  constructor(name) {
    this.name = name;
  }

  /** @param {string} name @param {unknown} details */
  async call(name, details) {
    try {
      if (!this.worker) {
        const tools = await download(this.name);
        this.worker = startWorker(BUILD.workers[this.name], {}, this.life.signal);
        await this.worker("start", transfer(tools, Object.values(tools)));
      }
      const result = await within(this.worker(name, details), LIMIT, undefined);
      if (result === undefined) throw new Error("the compiler has taken too long");
      return result;
    } catch (error) {
      this.life.abort();
      [this.worker, this.life] = [undefined, new AbortController()];
      throw error;
    }
  }

  /**
   * Does `work` after all that came before it, unless it is no longer wanted by then.
   * @template T
   * @param {() => Promise<T>} work @param {AbortSignal} signal
   */
  inTurn(work, signal) {
    const result = this.queue.then(() => (signal.throwIfAborted(), work()));
    this.queue = result.catch(() => {});
    return result;
  }

  /** @param {{ text: string, flavour: string }} details @param {AbortSignal} signal */
  compile({ text, flavour }, signal) {
    return this.inTurn(async () => {
      if (flavour !== "check") return this.call("compile", { text, flavour });
      if (this.lastBuild.text !== text)
        this.lastBuild = { text, result: await this.call("compile", { text, flavour }) };
      return this.lastBuild.result;
    }, signal);
  }

  /** Only Clang is asked. @param {{ bytes: Uint8Array, stack: string }} details @param {AbortSignal} signal */
  lineOf(details, signal) {
    return this.inTurn(() => this.call("lineOf", details), signal);
  }
}

export const COMPILERS = { clang: new Compiler("clang"), javac: new Compiler("javac") };
