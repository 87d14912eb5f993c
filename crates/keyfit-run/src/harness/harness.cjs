// Answers cases with the solution in solution.js. The protocol is described in protocol.rs.
// keyfit has already made a script of a module, and taken out the file's own tests.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const util = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const FILE = "solution.js";
const OWN_PATH = path.join(process.env.KEYFIT_FOLDER ?? process.cwd(), FILE);
const USES_NEIGHBOUR = 4;

const { readFileSync, readSync, writeSync } = fs;
const exit = process.exit.bind(process);
const ownRequire = createRequire(OWN_PATH);

/** What the judge's Node has and older ones lack, with the object that has it. */
const NEWER_FEATURES = /** @type {[object, string][]} */ ([
  [globalThis, "structuredClone Iterator"],
  [Object, "groupBy hasOwn"],
  [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
  [Set.prototype, "union intersection difference symmetricDifference"],
  [Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
]);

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
  const line = text.slice(0, 1000).replaceAll("\t", " ").replaceAll("\n", "\t");
  for (;;) {
    try {
      return void writeSync(1, `\n@keyfit ${word} ${number} ${line}\n`);
    } catch (error) {
      // The solution's own output has filled the pipe.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {unknown} error */
function report(error) {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : util.inspect(error);
  const missing = /(\w+) is not (a function|defined)/.exec(text)?.[1] ?? "";
  const isNewer = NEWER_FEATURES.some(
    ([owner, names]) => names.split(" ").includes(missing) && !(missing in owner),
  );
  if (isNewer) return reply("lacks", 0, missing);
  const line = /at (?:.* \()?solution\.js:(\d+)/.exec(
    (error instanceof Error && error.stack) || "",
  );
  reply(text.includes("allocation failed") ? "memory" : "thrown", Number(line?.[1] ?? 0), text);
}

/** What Node gives a script. As globals, they don't clash with the file's own declarations. */
function provide() {
  Object.assign(globalThis, {
    require: ownRequire,
    __filename: OWN_PATH,
    __dirname: path.dirname(OWN_PATH),
    keyfit_import: (/** @type {string} */ name) => ({
      default: ownRequire(name),
      ...ownRequire(name),
    }),
    keyfit_meta: { url: pathToFileURL(OWN_PATH).href, dirname: path.dirname(OWN_PATH) },
    keyfit_spend: spend,
  });
  Error.stackTraceLimit = 50;
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
}

/** Keeps the solution from reading the later requests. */
function emptyInput() {
  Object.defineProperty(process, "stdin", { value: Object.assign(Readable.from([]), { fd: 0 }) });
  /** @type {(file: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFile = (file, options) => {
    if (file !== 0 && file !== "/dev/stdin") return readFileSync(file, options);
    return options ? "" : Buffer.alloc(0);
  };
  /** @type {(...args: Parameters<typeof readSync>) => number} */
  const read = (...args) => (args[0] === 0 ? 0 : readSync(...args));
  Object.assign(fs, { readFileSync: readFile, readSync: read });
}

/** Printing is slow, and nobody reads it. */
function silence() {
  const ignore = () => true;
  for (const name of Object.keys(console))
    if (name !== "Console") Object.assign(console, { [name]: ignore });
  for (const name of ["stdout", "stderr"]) {
    const value = Object.assign(new Writable(), { write: ignore });
    Object.defineProperty(process, name, { value });
  }
}

/** The file as a function, so that each call gives it fresh top-level variables. */
function compile() {
  const source = readFileSync(FILE, "utf8");
  const ending = "\n;return typeof solution === 'undefined' ? undefined : solution;";
  try {
    return vm.compileFunction(source + ending, [], { filename: FILE });
  } catch (error) {
    // Without the ending, a syntax error is in the file's own words.
    vm.compileFunction(source, [], { filename: FILE });
    throw error;
  }
}

/** The modules that the solution has loaded from files. */
function helpers() {
  return Object.keys(ownRequire.cache).filter((file) => file !== __filename);
}

/**
 * Runs the file's top level, and returns its `solution` if it has one.
 * @param {Function} file
 * @returns {Function | undefined}
 */
function load(file) {
  for (const helper of helpers()) delete ownRequire.cache[helper];
  const own = { exports: /** @type {{ solution?: unknown }} */ ({}) };
  Object.assign(globalThis, { module: own, exports: own.exports });
  const found = [file.call(own.exports), own.exports?.solution];
  return found.find((value) => typeof value === "function");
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

/** @param {Function} solution @param {string} request */
function answer(solution, request) {
  const [keySide, lockSide, key, lock, allowance] = request.split(" ");
  fuel = Number(allowance);
  try {
    const result = solution(grid(keySide, key), grid(lockSide, lock));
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

/** Compiles and loads the file, and says how that went. */
function start() {
  /** @type {Function} */
  let file;
  try {
    file = compile();
  } catch (error) {
    return reply("syntax", 0, String(error instanceof Error && error.stack).split(/\n\s+at /)[0]);
  }
  try {
    const solution = load(file);
    if (!solution) return reply("missing");
    reply("ready", helpers().length > 0 ? USES_NEIGHBOUR : 0);
    return { file, solution };
  } catch (error) {
    return report(error);
  }
}

/** One case, with the real input and output. The input has ended once the request is read. */
function answerPlainly() {
  const request = nextRequest();
  const started = start();
  if (started) answer(started.solution, request);
}

/** Case after case. The file is run again for each but the first. */
function serve() {
  emptyInput();
  if (!process.env.KEYFIT_KEEP_OUTPUT) silence();
  const ownGlobals = new Set(Object.keys(globalThis));
  const started = start();
  if (!started) return;
  let file = started.file;
  /** @type {Function | undefined} */
  let unused = started.solution;

  const loadAgain = () => {
    // Variables that were assigned without being declared.
    for (const name of Object.keys(globalThis))
      if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    fuel = 1e8;
    try {
      return load(file);
    } catch {
      return undefined;
    }
  };
  for (let request; (request = nextRequest()); unused = undefined) {
    if (request === "reload") {
      try {
        file = compile();
        reply("ready");
      } catch {
        reply("syntax");
      }
    } else {
      const solution = unused ?? loadAgain();
      if (solution) answer(solution, request);
      else reply("spent");
    }
  }
}

if (isMainThread) {
  if (process.env.KEYFIT_LOCATE) new Worker(__filename);
  provide();
  if (process.env.KEYFIT_PLAIN) answerPlainly();
  else serve();
  exit(0);
} else {
  reportPosition();
}
