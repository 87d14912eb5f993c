// Runs JavaScript. A browser has nothing of Node's, so this stands in for what solutions use.

import { parse } from "acorn";

import { Harness } from "../../../crates/keyfit-run/src/toolchains/javascript/core.cjs";
import { Meter, serve } from "./serve.js";

/** The solution has used something of Node's. */
class Lacking extends Error {}

const meter = new Meter();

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
  },
});
// Node has none of these, so a solution may use the names for variables that it never declares.
for (const name of ["location", "origin", "name", "close"])
  Object.defineProperty(globalThis, name, { value: undefined, writable: true });

/** @type {import("../../../crates/keyfit-run/src/toolchains/javascript/core.cjs").Host} */
const browser = {
  compile: (body) => (0, eval)(`(function () {${body}})\n//# sourceURL=solution.js`),
  syntaxError(source, error) {
    try {
      // A browser's own syntax errors tell no line.
      parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    } catch (placedError) {
      error = placedError;
    }
    const place = error.loc ? `${error.loc.line}:${error.loc.column + 1}:` : "";
    const words = error.message.replace(/ \(\d+:\d+\)$/, "");
    return [error.loc?.line ?? 0, `solution.js:${place} error: ${words}`];
  },
  show: (value) =>
    typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : String(value),
  lacking: (error) => (error instanceof Lacking ? error.message : undefined),
};

serve(() => {
  const harness = new Harness(browser);
  return {
    load: ({ text }) => harness.load(text),
    ask: ({ request }) => harness.ask(request),
    printed: ({ request, limit }) => meter.measure(limit, () => harness.ask(request)),
  };
});
