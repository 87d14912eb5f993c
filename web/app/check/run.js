// One check, from the download of its runtime to its result.

import { transfer } from "comlink";

import { download } from "../downloads.js";
import { startEngine, startWorker } from "../engine/client.js";
import { Sandbox } from "../sandbox/frame.js";

/** @import { Call } from "../engine/client.js" */
/** @import { Runtime } from "../languages.js" */
/** @import { InBoth, Result } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(done: number, total: number) => void} onDownload
 * @property {(news: { progress?: InBoth<string>, findings?: Result }) => void} onNews
 * @property {() => void} onBuild
 */

/** It takes seconds to start, so it is kept from one check to the next. @type {Call | undefined} */
let idleCompiler;
let compilerLife = new AbortController();

/**
 * @param {{ text: string, language: string, runtime: Runtime }} code @param {Listener} listener
 * @param {AbortSignal} signal Stops it, at any point.
 * @returns {Promise<Result>}
 */
export async function runCheck(code, { onDownload, onNews, onBuild }, signal) {
  const needsCompiler = code.runtime.isCompiled && !idleCompiler;
  const [files, tools] = await Promise.all([
    download(BUILD.bundles[code.language], needsCompiler ? undefined : onDownload, signal),
    needsCompiler ? download(BUILD.bundles.clang, onDownload, signal) : {},
  ]);
  signal.throwIfAborted();
  onBuild();

  /** A compiler that is stopped at work is of no more use. @param {string} name */
  const viaCompiler = (name) => async (/** @type {unknown} */ details) => {
    let compiler = idleCompiler;
    idleCompiler = undefined;
    const life = compiler ? compilerLife : (compilerLife = new AbortController());
    const end = () => life.abort();
    signal.addEventListener("abort", end);
    if (!compiler) {
      compiler = startWorker(BUILD.workers.compiler, {}, life.signal);
      await compiler("start", transfer(tools, Object.values(tools)));
    }
    const result = await compiler(name, details);
    signal.removeEventListener("abort", end);
    idleCompiler = compiler;
    return result;
  };

  const sandbox = new Sandbox(files);
  const done = new AbortController();
  signal.addEventListener("abort", () => done.abort(signal.reason));
  try {
    const handlers = {
      news: onNews,
      newWorker: () => sandbox.newWorker().then((port) => transfer(port, [port])),
      endWorker: () => sandbox.endWorker(),
      compile: viaCompiler("compile"),
      lineOf: viaCompiler("lineOf"),
    };
    const engine = await startEngine(handlers, done.signal);
    return await engine("work", { job: "check", ...code });
  } finally {
    done.abort();
    sandbox.remove();
  }
}
