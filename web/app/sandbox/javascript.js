// Runs JavaScript. The file is run again for each case, which gives it fresh top-level variables.

import { parse } from "acorn";

import { reply } from "../channel.js";
import { Meter, serve } from "./serve.js";

/** The solution has used something of Node's. */
class Lacking extends Error {}

const meter = new Meter();
const FUEL_FOR_LOADING = 1e8;
let fuel = FUEL_FOR_LOADING;

/** @param {unknown[]} values */
function print(...values) {
  if (meter.isOn) meter.add(values.join(" ").length + 1);
}

/** It may be imported and taken apart, but not called. @param {string} name @returns {any} */
function lacking(name) {
  const refuse = () => {
    throw new Lacking(name);
  };
  return new Proxy(function () {}, { get: () => lacking(name), apply: refuse, construct: refuse });
}

for (const name of Object.keys(console)) Object.assign(console, { [name]: print });
Object.assign(globalThis, {
  global: globalThis,
  require: (/** @type {string} */ name) => lacking(`require("${name}")`),
  keyfit_import: (/** @type {string} */ name) => lacking(`import "${name}"`),
  keyfit_meta: { url: "file:///solution.js" },
  __dirname: "/",
  __filename: "/solution.js",
  Buffer: lacking("Buffer"),
  process: {
    stdout: { write: print },
    stderr: { write: print },
    env: {},
    argv: [],
    hrtime: lacking("process.hrtime"),
    exit() {
      throw new Error("process.exit() was called");
    },
  },
  keyfit_spend(/** @type {number} */ amount) {
    if (amount > fuel) throw new Error("out of fuel");
    fuel -= amount;
    return true;
  },
});
Object.assign(Error, { stackTraceLimit: 50 });
// Node has none of these, so a solution may use the names for variables that it never declares.
for (const name of ["location", "origin", "name", "close"])
  Object.defineProperty(globalThis, name, { value: undefined, writable: true });

/** @type {Function} */
let file;
/** @type {Function | undefined} A `solution` that has not been called yet. */
let unused;
/** @type {Set<string>} */
let ownGlobals;

function runFile() {
  for (const name of Object.keys(globalThis))
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  const own = { exports: /** @type {{ solution?: unknown }} */ ({}) };
  Object.assign(globalThis, { module: own, exports: own.exports });
  fuel = FUEL_FOR_LOADING;
  return [file.call(own.exports), own.exports?.solution].find(
    (value) => typeof value === "function",
  );
}

/** @param {unknown} error */
function report(error) {
  if (error instanceof Lacking) return reply("lacks", 0, error.message);
  const text = (error instanceof Error ? `${error.name}: ${error.message}` : shown(error)).slice(
    0,
    1000,
  );
  const line = /solution\.js:(\d+)/.exec((error instanceof Error && error.stack) || "")?.[1];
  return reply(
    /allocation failed|out of memory/i.test(text) ? "memory" : "thrown",
    Number(line ?? 0),
    text,
  );
}

/** @param {unknown} value */
function shown(value) {
  return (
    typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : String(value)
  ).slice(0, 200);
}

/** @param {{ text: string, isTrial: boolean }} program */
function load({ text, isTrial }) {
  const source = text.replace(/^#!/, "//");
  const ending = "\n;return typeof solution === 'undefined' ? undefined : solution;";
  try {
    // A browser's own syntax errors tell no line.
    if (!isTrial) parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    file = (0, eval)(`(function () {${source}${ending}})\n//# sourceURL=solution.js`);
  } catch (/** @type {any} */ error) {
    const place = error.loc ? `${error.loc.line}:${error.loc.column + 1}:` : "";
    return reply(
      "syntax",
      0,
      `solution.js:${place} error: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`,
    );
  }
  try {
    unused = runFile();
    return reply(unused ? "ready" : "missing");
  } catch (error) {
    return report(error);
  }
}

/** @param {string} side @param {string} digits */
function grid(side, digits) {
  const width = Number(side);
  return Array.from({ length: width }, (_, row) =>
    Array.from(digits.slice(row * width, (row + 1) * width), Number),
  );
}

/** @param {{ request: string }} details */
function ask({ request }) {
  let solution = unused;
  unused = undefined;
  try {
    solution ??= /** @type {Function} */ (runFile());
  } catch {
    return reply("spent");
  }
  const [keySide, lockSide, key, lock, allowance] = request.split(" ");
  fuel = Number(allowance);
  try {
    const result = solution(grid(keySide, key), grid(lockSide, lock));
    return typeof result === "boolean" ? reply(String(result)) : reply("other", 0, shown(result));
  } catch (error) {
    return report(error);
  }
}

serve(() => {
  ownGlobals = new Set(Object.keys(globalThis));
  return { load, ask, printed: (details) => meter.measure(details.limit, () => ask(details)) };
});
