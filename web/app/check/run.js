// One check, from the download of its runtime to its result. What it needs is made ready beforehand.

import { transfer } from "comlink";

import { COMPILERS } from "../compiler/client.js";
import { download } from "../downloads.js";
import { startEngine } from "../engine/client.js";
import { Sandbox } from "../sandbox/frame.js";

/** @import { Runtime } from "../languages.js" */
/** @import { InBoth, Result } from "../types.js" */

/**
 * @typedef {{ text: string, language: string, runtime: Runtime }} Runnable
 * @typedef {{ progress?: InBoth<string>, findings?: Result }} News
 */

/** One that has run no code yet. @type {{ bundles: string, sandbox: Promise<Sandbox> } | undefined} */
let spare;
let earlyBuild = new AbortController();

/** @param {Promise<Sandbox> | undefined} sandbox */
const discard = (sandbox) => sandbox?.then((started) => started.remove()).catch(() => {});

/** @param {Runnable} code */
const compilerOf = ({ runtime }) => runtime.compiler && COMPILERS[runtime.compiler];

/** @param {Runnable} code */
function spareFor({ text, language, runtime }) {
  const imported = (runtime.packages ?? []).filter((name) => text.includes(name));
  const bundles = [language, ...imported];
  if (spare?.bundles === bundles.join()) return spare.sandbox;
  discard(spare?.sandbox);
  const sandbox = download(...bundles).then(Sandbox.start);
  spare = { bundles: bundles.join(), sandbox };
  // The next check tries again.
  sandbox.catch(() => spare?.sandbox === sandbox && (spare = undefined));
  return sandbox;
}

/**
 * Starts the runtime. It runs nothing, and if it fails, the check will say why.
 * @param {Runnable} code @param {boolean} isWorthBuilding Not while it is being typed.
 */
export function prepare(code, isWorthBuilding) {
  spareFor(code);
  earlyBuild.abort();
  earlyBuild = new AbortController();
  if (isWorthBuilding)
    compilerOf(code)
      ?.compile({ text: code.text, flavour: "check" }, earlyBuild.signal)
      .catch(() => {});
}

/**
 * @param {Runnable} code @param {(news: News) => void} onNews
 * @param {AbortSignal} signal Stops it, at any point.
 * @returns {Promise<Result>}
 */
export async function runCheck(code, onNews, signal) {
  const starting = spareFor(code);
  spare = undefined;
  const done = new AbortController();
  signal.addEventListener("abort", () => done.abort(signal.reason));
  try {
    /** @type {import("../engine/client.js").Handlers} */
    const handlers = {
      news: onNews,
      newWorker: async () => {
        const port = await (await starting).newWorker();
        return transfer(port, [port]);
      },
      endWorker: async () => (await starting).endWorker(),
      compile: (details) => compilerOf(code)?.compile(details, done.signal),
      lineOf: (details) => compilerOf(code)?.lineOf(details, done.signal),
    };
    const engine = await startEngine(handlers, done.signal);
    return await engine("work", { job: "check", ...code });
  } finally {
    done.abort();
    discard(starting);
    // Not before, when it would take time from this check.
    if (!spare) spareFor(code);
  }
}
