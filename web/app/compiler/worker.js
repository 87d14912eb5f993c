// Compiles C++ to WebAssembly, with Clang as WebAssembly. The result is run elsewhere, in the sandbox.

import { files } from "./files.js";

import { Exit, commands, runLLVM } from "@yowasp/clang";
import { expose } from "comlink";

import adapter from "../../../crates/keyfit-run/src/toolchains/cpp/adapter.cpp";
import core from "../../../crates/keyfit-run/src/toolchains/cpp/core.h";
import emptyHeaders from "../../../crates/keyfit-run/src/toolchains/cpp/empty-headers.txt";
import allHeaders from "../../../crates/keyfit-run/src/toolchains/cpp/stdc++.h";
import host from "./host.cpp";

const MIB = 1 << 20;

// WebAssembly lets a program read any of its memory, even at a null pointer. So that an index out of
// range crashes here as it may at the judge, the library checks its indices. An endless
// loop that does nothing may be deleted unless the compiler is told not to.
const COMMON_FLAGS = `-w -fno-exceptions -fno-finite-loops
  -fno-color-diagnostics -Dmain=keyfit_unused_main -idirafter fallback
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -mexec-model=reactor
  -Wl,--stack-first,-z,stack-size=${8 * MIB},--max-memory=${1024 * MIB},--initial-heap=${4 * MIB}
  -Wl,--export=__stack_pointer,--export=__heap_base`;

/** @type {Record<string, string>} */
const FLAVOURS = {
  check: "-O2 -Wl,--strip-debug",
  // So that no edit passes by the luck of undefined behaviour.
  trial: "-O0 -fsanitize=bounds,return -fsanitize-trap=all -Wl,--strip-debug",
  debug: "-O0 -gline-tables-only",
};

const FALLBACK = {
  bits: { "stdc++.h": allHeaders },
  ...Object.fromEntries(
    emptyHeaders
      .trim()
      .split(/\s+/)
      .map((name) => [name, ""]),
  ),
};

/**
 * @param {typeof runLLVM} tool @param {string[]} args @param {import("@yowasp/clang").Tree} tree
 * @returns {Promise<{ tree?: any, said: string }>}
 */
async function run(tool, args, tree) {
  const decoder = new TextDecoder();
  let said = "";
  const keep = (/** @type {Uint8Array | null} */ bytes) =>
    (said += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    return {
      tree: await tool(args, tree, { stdout: keep, stderr: keep, decodeASCII: false }),
      said,
    };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** A `long` has 64 bits at the judge and 32 here. This keeps every line in its place. @param {string} text */
function withWideLongs(text) {
  return text
    .replace(/\blong( +long)?\b(?! +double)/g, "long long")
    .replace(/\b(0x[\da-f]+|\d+)(u?)l\b/gi, "$1$2LL");
}

/**
 * The first try is the quickest and the most like the judge. Each of these gives up a part of it, for
 * the errors which that part can cause.
 * @typedef {{ text: string, standard: string, headers: string }} Try
 * @type {[RegExp, (text: string) => Partial<Try>][]}
 */
const RETREATS = [
  // libc++'s <vector> brings in <cmath> and with it `y1`, unless told not to. Some code relies on that.
  [
    /undeclared|no (member|template) named|undefined template|(unknown|incomplete) type/,
    () => ({ headers: "" }),
  ],
  // C++20 has new names that may clash with a global.
  [/ambiguous|different kind of symbol|concept|requires/, () => ({ standard: "gnu++17" })],
  [/long long/, (text) => ({ text })],
];

/** Errors that come from this compiler's limits, and the feature that each names. @type {[RegExp, string][]} */
const LIMITS = [
  [/exceptions disabled/, "try, throw"],
  // The C library is linked statically here, so a global can clash with one of its functions.
  [/(?:duplicate symbol|symbol type mismatch): (\w+)/, "::$1"],
  [/undefined symbol: (\w+)$/m, "$1()"],
  [/'((?:bits|ext|sys|tr1)\/\S+)' file not found/, "<$1>"],
  [/([\w.]+):\d+:\d+: error: .*(?:WASI|[Ww]asm) /, "<$1>"],
  [/error: .*'(thread|mutex|async|future)'/, "std::$1"],
];

/** @param {Try} attempt @param {string} flavour */
function build({ text, standard, headers }, flavour) {
  const tree = {
    "solution.cpp": `${text}\n\n${adapter}\n${host}`,
    "keyfit-core.h": core,
    fallback: FALLBACK,
  };
  const flags = `-std=${standard} ${headers} ${COMMON_FLAGS} ${FLAVOURS[flavour]} solution.cpp -o solution.wasm`;
  return run(commands["clang++"], flags.split(/\s+/), tree);
}

/** @param {{ text: string, flavour: string }} details */
async function compile({ text, flavour }) {
  // The linker's errors have no line and don't count: a try that gets as far as those has compiled.
  const errorsIn = (/** @type {{ said: string }} */ { said }) =>
    said.match(/:\d+: (fatal )?error:/g)?.length ?? 0;
  const headers = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";
  let attempt = { text: withWideLongs(text), standard: "gnu++20", headers };
  let best = await build(attempt, flavour);
  for (const [signs, retreat] of RETREATS) {
    const next = { ...attempt, ...retreat(text) };
    const mayHelp = signs.test(best.said) && JSON.stringify(next) !== JSON.stringify(attempt);
    if (best.tree || !mayHelp) continue;
    const built = await build(next, flavour);
    if (errorsIn(built) <= errorsIn(best)) [attempt, best] = [next, built];
  }
  if (best.tree) return { bytes: best.tree["solution.wasm"] };
  for (const [sign, feature] of LIMITS) {
    const found = sign.exec(best.said);
    if (found) return { lacks: feature.replace("$1", found[1]) };
  }
  return { errors: best.said };
}

/**
 * Where a module's code section starts. Debugging information counts addresses from there.
 * @param {Uint8Array} bytes
 */
function startOfCode(bytes) {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  for (let at = HEADER_BYTES; at < bytes.length;) {
    const section = bytes[at++];
    // Its size is in LEB128: seven bits a byte, while the top bit is set.
    let [size, shift] = [0, 0];
    do size += (bytes[at] & 0x7f) * 2 ** (7 * shift++);
    while (bytes[at++] & 0x80);
    if (section === CODE_SECTION) return at;
    at += size;
  }
  return 0;
}

/** The solution's innermost line in a browser's stack trace. @param {{ bytes: Uint8Array, stack: string }} details */
async function lineOf({ bytes, stack }) {
  const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map(([, offset]) =>
    Number(offset),
  );
  if (offsets.length === 0) return "";
  const addresses = offsets.map((offset) => `0x${(offset - startOfCode(bytes)).toString(16)}`);
  const { said } = await run(runLLVM, ["symbolizer", "--obj=solution.wasm", ...addresses], {
    "solution.wasm": bytes,
  });
  return /solution\.cpp:([1-9]\d*)/.exec(said)?.[1] ?? "";
}

expose({
  async start(/** @type {Record<string, ArrayBuffer>} */ given) {
    Object.assign(files, given);
    await runLLVM(undefined, {}, { fetchProgress() {} });
    for (const name of Object.keys(files)) delete files[name];
  },
  compile,
  lineOf,
});
