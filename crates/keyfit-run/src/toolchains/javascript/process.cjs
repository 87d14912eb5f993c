// JavaScript's harness as a process of Node's, which answers cases with the solution in solution.js.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const util = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const { Harness, reply } = require("./core.cjs");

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

/** @param {string} line */
function send(line) {
  for (let rest = Buffer.from(`\n${line}\n`); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      // A record, or the solution's own output, has filled the pipe.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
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
  });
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

/** Node's permissions cover the network only from version 25. */
function closeTheNetwork() {
  const refuse = () => {
    throw new Error("a changed copy may not open a connection");
  };
  Object.assign(require("node:net").Socket.prototype, { connect: refuse });
  Object.assign(require("node:dgram").Socket.prototype, { bind: refuse });
}

const filesOfTheHarness = Object.keys(ownRequire.cache);

/** The modules that the solution has loaded from files. */
function helpers() {
  return Object.keys(ownRequire.cache).filter((file) => !filesOfTheHarness.includes(file));
}

/** @type {import("./core.cjs").Host} */
const node = {
  compile: (body) => vm.compileFunction(body, [], { filename: FILE }),
  syntaxError(source, error) {
    try {
      // Without the core's ending, the error quotes only the file itself.
      node.compile(source);
    } catch (plainError) {
      error = plainError;
    }
    return [0, String(error.stack).split(/\n\s+at /)[0]];
  },
  show: (value) => util.inspect(value, { breakLength: Infinity }),
  lacking(error) {
    const message = error instanceof Error ? error.message : "";
    // A method is missing only after a dot, and a global only without one.
    const [, method, global] =
      /\.(\w+) is not a function|^(\w+) is not defined/.exec(message) ?? [];
    const missing = method ?? global ?? "";
    const isNewer = NEWER_FEATURES.some(
      ([owner, names]) =>
        (owner === globalThis) === Boolean(global) &&
        names.split(" ").includes(missing) &&
        !(missing in owner),
    );
    return isNewer ? missing : undefined;
  },
  forgetModules: () => helpers().forEach((helper) => delete ownRequire.cache[helper]),
  notes: () => (helpers().length > 0 ? USES_NEIGHBOUR : 0),
};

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
    send(reply("stuck", frame ? frame.location.lineNumber + 1 : 0));
  });
  session.post("Debugger.enable");
  setTimeout(() => session.post("Debugger.pause"), 500);
  setInterval(() => {}, 1000);
}

/** Loads the file and says how that went. Returns whether it can answer. @param {Harness} harness */
function load(harness) {
  send(harness.load(readFileSync(FILE, "utf8")));
  return harness.unused !== undefined;
}

/** One case, with the real input and output. The input has ended once the request is read. */
function answerPlainly() {
  const [harness, request] = [new Harness(node), nextRequest()];
  if (load(harness)) send(harness.ask(request));
}

/** Case after case. */
function serve() {
  emptyInput();
  if (!process.env.KEYFIT_KEEP_OUTPUT) silence();
  const harness = new Harness(node);
  if (!load(harness)) return;
  for (let request; (request = nextRequest());) {
    if (request === "reload") load(harness);
    else send(harness.ask(request));
  }
}

if (isMainThread) {
  if (process.env.KEYFIT_LOCATE) new Worker(__filename);
  if (process.permission) closeTheNetwork();
  provide();
  if (process.env.KEYFIT_PLAIN) answerPlainly();
  else serve();
  exit(0);
} else {
  reportPosition();
}
