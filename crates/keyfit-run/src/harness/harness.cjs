// Answers cases with the solution in solution.js. The protocol is described in protocol.rs.
"use strict";

const fs = require("node:fs");
const { Readable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const FILE = "solution.js";
const { readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);

let hasSkippedTests = false;

/** How many more rounds an edit that is being tried may loop. The first is for top-level code. */
let fuel = 1e8;

/** @param {number} amount */
function spend(amount) {
  if (amount > fuel) throw new Error("out of fuel");
  fuel -= amount;
  return true;
}

/** @param {string} word */
function reply(word, number = 0, text = "") {
  writeSync(
    1,
    `\n@keyfit ${word} ${number} ${text.slice(0, 1000).replaceAll("\t", " ").replaceAll("\n", "\t")}\n`,
  );
}

/** @param {unknown} error */
function lineOf(error) {
  return Number(/solution\.js:(\d+)/.exec((error instanceof Error && error.stack) || "")?.[1] ?? 0);
}

/** @param {unknown} error */
function report(error) {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : util.inspect(error);
  reply(text.includes("allocation failed") ? "memory" : "thrown", lineOf(error), text);
}

function silence() {
  const ignore = () => true;
  for (const name of Object.keys(console))
    if (name !== "Console") Object.assign(console, { [name]: ignore });
  for (const name of ["stdout", "stderr"])
    Object.defineProperty(process, name, { value: { write: ignore, on: ignore } });
}

/** The solution gets an empty input and an output that goes nowhere. */
function muffle() {
  if (!process.env.KEYFIT_KEEP_OUTPUT) silence();
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  /** @type {(path: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFile = (path, options) =>
    (path === 0 || path === "/dev/stdin" ? Buffer.alloc(0) : readFileSync(path)).toString(options);
  Object.assign(fs, { readFileSync: readFile, readSync: () => 0, writeSync: () => 0 });
  Object.assign(globalThis, { require, module: { exports: {} }, exports: {}, keyfit_spend: spend });
  Error.stackTraceLimit = 50;
}

/**
 * The file as a function, so that each call gives it fresh top-level variables.
 * @param {string} source
 */
function compile(source) {
  const plain = source
    .replace(/^#!/, "//")
    .replace(/^export\s*\{[^}]*\};?|^export (default )?/gm, (text) => text.replace(/./g, " "));
  const isStrict = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*["']use strict["']/.test(plain);
  // However `solution` is declared, it is put behind a guard that ignores the file's own test calls.
  const declaration = /^(const|let|var) +solution *=/m;
  const guarded = plain.replace(
    declaration,
    "$1 solution = keyfitGuard(() => keyfitReal), keyfitReal =",
  );
  const guardHoisted =
    "try { const real = solution; if (real.call) solution = keyfitGuard(() => real); } catch {}";
  // The getter is handed out first, so that a failing assertion doesn't lose the solution.
  const prelude = `${isStrict ? '"use strict";' : ""} keyfitExport(() => solution); ${guardHoisted}\n`;
  const wrap = (/** @type {string} */ body) =>
    vm.compileFunction(prelude + body, ["keyfitExport", "keyfitGuard"], {
      filename: FILE,
      lineOffset: -1,
    });
  // The file as it is comes first, for a syntax error in its own words.
  const whole = wrap(plain);
  try {
    return wrap(guarded);
  } catch {
    return whole;
  }
}

/**
 * Runs the file's top level, and returns its `solution` if it has one.
 * @param {Function} file
 * @returns {unknown}
 */
function load(file) {
  let get = () => /** @type {unknown} */ (undefined);
  const found = () => {
    try {
      return get();
    } catch {
      return undefined;
    }
  };
  let isLoading = true;
  /** @type {(real: () => Function) => (...args: unknown[]) => unknown} */
  const guard =
    (real) =>
    (...args) =>
      isLoading ? void (hasSkippedTests = true) : real()(...args);
  try {
    file.call(globalThis, (/** @type {() => unknown} */ getter) => (get = getter), guard);
  } catch (error) {
    if (typeof found() !== "function") throw error;
  }
  isLoading = false;
  return found();
}

/** The next line of input, or nothing at its end. A request is written whole and is short. */
function nextRequest() {
  const buffer = Buffer.alloc(2048);
  let length = 0;
  while (buffer[length - 1] !== 10) {
    const more = readSync(0, buffer, length, buffer.length - length, null);
    if (more === 0) return "";
    length += more;
  }
  return buffer.toString("latin1", 0, length - 1);
}

/** @param {string} side @param {string} digits */
function grid(side, digits) {
  const width = Number(side);
  return Array.from({ length: width }, (_, row) =>
    Array.from(digits.slice(row * width, (row + 1) * width), Number),
  );
}

/** @param {Function} file @param {string} request */
function answer(file, request) {
  const [keySide, lockSide, key, lock, allowance] = request.split(" ");
  fuel = Number(allowance);
  try {
    const result = /** @type {Function} */ (load(file))(grid(keySide, key), grid(lockSide, lock));
    if (typeof result === "boolean") reply(String(result));
    else reply("other", 0, util.inspect(result, { breakLength: Infinity }).slice(0, 200));
  } catch (error) {
    report(error);
  }
}

/** From another thread, pauses the solution after a while and says where it is. */
function reportPosition() {
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  /** @type {Set<string>} */
  const scripts = new Set();
  session.on(
    "Debugger.scriptParsed",
    ({ params }) => params.url.endsWith(FILE) && scripts.add(params.scriptId),
  );
  session.on("Debugger.paused", ({ params }) => {
    const frame = params.callFrames.find(({ location }) => scripts.has(location.scriptId));
    reply("stuck", frame ? frame.location.lineNumber + 1 : 0);
  });
  session.post("Debugger.enable");
  setTimeout(() => session.post("Debugger.pause"), 500);
  setInterval(() => {}, 1000);
}

/** The file as it is now, if it compiles. */
function reload() {
  try {
    const file = compile(readFileSync(FILE, "utf8"));
    reply("ready");
    return file;
  } catch {
    reply("syntax");
  }
}

function main() {
  if (process.env.KEYFIT_LOCATE) new Worker(__filename);
  const source = readFileSync(FILE, "utf8");
  muffle();
  const ownGlobals = new Set(Object.keys(globalThis));
  /** @type {Function} */
  let file;
  try {
    file = compile(source);
  } catch (error) {
    return reply("syntax", 0, String(error instanceof Error && error.stack).split(/\n\s+at /)[0]);
  }
  try {
    process.exit = () => {
      throw new Error("process.exit() was called");
    };
    if (typeof load(file) !== "function") return reply("missing");
  } catch (error) {
    return report(error);
  }
  reply("ready", hasSkippedTests ? 2 : 0);
  for (let request; (request = nextRequest());) {
    // Variables that were assigned without being declared.
    for (const name of Object.keys(globalThis))
      if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    if (request === "reload") file = reload() ?? file;
    else answer(file, request);
  }
}

if (isMainThread) {
  main();
  exit(0);
} else {
  reportPosition();
}
