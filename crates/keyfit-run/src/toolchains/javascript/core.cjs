// The core of JavaScript's harness, for the command and the site. Each reply is a line of the protocol
// that protocol.rs describes. keyfit has already made a script of a module, and taken out its tests.
"use strict";

const { Probes } = require("./probes.cjs");

/**
 * What differs between Node and a browser.
 * @typedef {object} Host
 * @property {(body: string) => Function} compile Makes a function of it, or throws.
 * @property {(source: string, error: any) => [number, string]} syntaxError Its line and its words.
 * @property {(value: unknown) => string} show
 * @property {(error: unknown) => string | undefined} lacking The feature whose absence caused it.
 * @property {() => void} [forgetModules]
 * @property {() => number} [notes] The bits of the reply `ready`.
 */

const FUEL_FOR_LOADING = 1e8;
const ENDING = "\n;return typeof solution === 'undefined' ? undefined : solution;";

/** @param {string} word */
function reply(word, number = 0, text = "") {
  const oneLine = text.replaceAll("\t", " ").replaceAll("\n", "\t");
  return `@keyfit ${word} ${number} ${oneLine}`;
}

/** @param {string} side @param {string} digits */
function grid(side, digits) {
  const width = Number(side);
  return Array.from({ length: width }, (_, row) =>
    Array.from(digits.slice(row * width, (row + 1) * width), Number),
  );
}

/** The file is one function, which is called for each case to give it fresh top-level variables. */
class Harness {
  /** How many more rounds an edit that is being tried may loop. */
  fuel = FUEL_FOR_LOADING;
  probes = new Probes(this.spend.bind(this));
  /** @type {Function} */
  file = () => {};
  /** @type {Function | undefined} A `solution` that has not been called yet. */
  unused;

  /** The host has set its own globals by now. @param {Host} host */
  constructor(host) {
    this.host = host;
    Object.assign(Error, { stackTraceLimit: 50 });
    Object.assign(globalThis, {
      keyfit_on: this.probes.settings,
      keyfit_spend: this.spend.bind(this),
      keyfit_at: this.probes.at.bind(this.probes),
      keyfit_see: this.probes.see.bind(this.probes),
    });
    process.exit = () => {
      throw new Error("process.exit() was called");
    };
    this.globalsOfTheHost = new Set(Object.keys(globalThis));
  }

  /** @param {number} amount */
  spend(amount) {
    if (amount > this.fuel) throw new Error("out of fuel");
    this.fuel -= amount;
    return true;
  }

  /** @param {unknown} error */
  report(error) {
    const feature = this.host.lacking(error);
    if (feature) return reply("lacks", 0, feature);
    const isError = error instanceof Error;
    const text = isError ? `${error.name}: ${error.message}` : this.host.show(error);
    const line = /(?:at |\(|@)solution\.js:(\d+)/.exec((isError && error.stack) || "")?.[1];
    // The engines have no class for this error.
    const word = /allocation failed|out of memory/i.test(text) ? "memory" : "thrown";
    return reply(word, Number(line ?? 0), text.slice(0, 1000));
  }

  /** Runs the file's top level, and returns its `solution` if it has one. */
  runFile() {
    // Variables that were assigned without being declared.
    for (const name of Object.keys(globalThis))
      if (!this.globalsOfTheHost.has(name)) Reflect.deleteProperty(globalThis, name);
    this.host.forgetModules?.();
    const itself = { exports: /** @type {{ solution?: unknown }} */ ({}) };
    Object.assign(globalThis, { module: itself, exports: itself.exports });
    this.fuel = FUEL_FOR_LOADING;
    this.probes.reset([]);
    const found = [this.file.call(itself.exports), itself.exports?.solution];
    return /** @type {Function | undefined} */ (found.find((value) => typeof value === "function"));
  }

  /** @param {string} source */
  load(source) {
    try {
      this.file = this.host.compile(source.replace(/^#!/, "//") + ENDING);
    } catch (error) {
      const [line, words] = this.host.syntaxError(source, error);
      return reply("syntax", line, words.slice(0, 1000));
    }
    try {
      this.unused = this.runFile();
      return this.unused ? reply("ready", this.host.notes?.()) : reply("missing");
    } catch (error) {
      return this.report(error);
    }
  }

  /** @param {string} request */
  ask(request) {
    let solution = this.unused;
    this.unused = undefined;
    try {
      solution ??= this.runFile();
    } catch {
      // A top level that fails only when it is run again is not the solution's fault.
    }
    if (!solution) return reply("spent");
    const [keySide, lockSide, key, lock, allowance, , ...switches] = request.split(" ");
    this.probes.reset(switches);
    this.fuel = Number(allowance);
    const line = this.answer(() => solution(grid(keySide, key), grid(lockSide, lock)));
    return line + this.probes.record();
  }

  /** @param {() => unknown} call */
  answer(call) {
    try {
      const result = call();
      if (typeof result === "boolean") return reply(String(result), this.probes.rounds);
      return reply("other", this.probes.rounds, this.host.show(result).slice(0, 200));
    } catch (error) {
      return this.report(error);
    }
  }
}

module.exports = { Harness, reply };
