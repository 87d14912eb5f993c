// Builds and asks programs for the engine, within time limits. A sandbox that doesn't answer in time
// can only be ended, so it is replaced, and its program loaded again.

import { wrap } from "comlink";

import { reply } from "../../../crates/keyfit-run/src/toolchains/javascript/core.cjs";
import { within } from "../within.js";

/** @import { Runtime } from "../languages.js" */

const LOAD_LIMIT = 20_000;

/** How long past the limit a runtime gets to stop by itself. */
const GRACE = 2000;

/** How Chrome and Safari, how Firefox, and how Java say that their stack is full. */
const OVERFLOW =
  /Maximum call stack size exceeded|too much recursion|java\.lang\.StackOverflowError/;

/** On a lock up to this side, only recursion without end fills a browser's stack. */
const SMALL_SIDE = 7;

const is = (/** @type {string} */ line, /** @type {string} */ word) =>
  line.startsWith(`@keyfit ${word} `);

export class Runner {
  /** @type {Map<number, { text: string, isTrial: boolean, bytes?: unknown }>} */
  programs = new Map();
  /** @type {any} The functions of its worker, once there is one. */
  sandbox;
  /** The program that the sandbox has, or 0. */
  loaded = 0;
  /** The file's top level has failed when it was run again in one worker. */
  needsNewWorkers = false;
  /** The programs that have filled the stack on a small lock. @type {Set<number>} */
  recursingForEver = new Set();

  /** @param {Runtime} runtime @param {any} page */
  constructor(runtime, page) {
    this.runtime = runtime;
    this.page = page;
  }

  /** It is measured before the sandbox has run any of the user's code. */
  async slowdown() {
    // A runtime that is broken says so again when it is given the program.
    return Number(await this.send("slowdown", undefined, LOAD_LIMIT)) || 1;
  }

  /** @param {number} id @param {{ text: string, isTrial: boolean }} program */
  async build(id, { text, isTrial }) {
    const flavour = isTrial ? "trial" : "check";
    const compiled = this.runtime.compiler ? await this.page.compile({ text, flavour }) : {};
    if (compiled.lacks) return reply("lacks", 0, compiled.lacks);
    if (compiled.errors) return reply("syntax", 0, compiled.errors);
    if (!this.programs.has(id) || this.needsNewWorkers) this.renew();
    this.recursingForEver.delete(id);
    this.programs.set(id, { text, isTrial, bytes: compiled.bytes });
    return this.load(id);
  }

  /** @param {number} id @param {{ request: string, limit: number }} details @returns {Promise<string>} */
  async ask(id, details, name = "ask") {
    if (this.needsNewWorkers && !this.programs.get(id)?.isTrial) this.renew();
    const loading = this.loaded === id ? "" : await this.load(id);
    if (this.loaded !== id) return loading;
    const grace = this.runtime.interruptsItself || name === "printed" ? GRACE : 0;
    const line = await this.send(name, details, details.limit + grace);
    if (is(line, "memory")) this.forget();
    if (is(line, "thrown") && OVERFLOW.test(line)) {
      const lockSide = Number(details.request.split(" ")[1]);
      if (lockSide <= SMALL_SIDE) this.recursingForEver.add(id);
      // The judge's stack is larger.
      if (!this.recursingForEver.has(id)) return reply("lacks", 0, "stack");
    }
    if (!is(line, "spent")) return line;
    this.needsNewWorkers = true;
    this.forget();
    return this.ask(id, details, name);
  }

  /** @param {number} id @param {{ request: string, limit: number }} details */
  askAfresh(id, details) {
    this.renew();
    return this.ask(id, details);
  }

  /** @param {number} id @param {{ request: string, limit: number }} details */
  printed(id, details) {
    return this.ask(id, details, "printed");
  }

  /**
   * The line of a crash in C++, from a second build that has debugging information.
   * @param {number} id @param {{ request: string }} details
   */
  async locate(id, details) {
    if (this.runtime.compiler !== "clang") return "";
    const text = this.programs.get(id)?.text ?? "";
    const { bytes } = await this.page.compile({ text, flavour: "debug" });
    this.loaded = 0;
    if (!bytes || !is(await this.send("load", { bytes }, LOAD_LIMIT), "ready")) return "";
    return this.page.lineOf({ bytes, stack: await this.send("stackOfCrash", details, 5000) });
  }

  /** @param {number} id */
  async load(id) {
    const line = await this.send("load", this.programs.get(id), LOAD_LIMIT);
    this.loaded = is(line, "ready") ? id : 0;
    return line;
  }

  renew() {
    if (!this.runtime.keepsItsWorker || this.needsNewWorkers) this.forget();
    this.loaded = 0;
  }

  /** The page ends the old worker when it makes the next. */
  forget() {
    [this.sandbox, this.loaded] = [undefined, 0];
  }

  /** @param {string} name @param {unknown} details @param {number} limit @returns {Promise<string>} */
  async send(name, details, limit) {
    if (!this.sandbox) {
      this.sandbox = wrap(await this.page.newWorker());
      await this.sandbox.started();
    }
    // A runtime that throws is broken for good, as Python is once the browser's stack has overflowed.
    const broken = (/** @type {Error} */ error) => {
      this.forget();
      return reply("lacks", 0, OVERFLOW.test(error.message) ? "stack" : error.message);
    };
    const line = await within(this.sandbox[name](details).catch(broken), limit, undefined);
    if (line !== undefined) return String(line);
    this.forget();
    // Where a heap runs out, the browser ends the sandbox's whole process.
    return reply((await this.page.endWorker()) ? "stuck" : "memory");
  }
}
