// The engine's worker. It runs no code of the user's: `Runner` has a sandbox do that.

import { expose, wrap } from "comlink";

import { instantiate } from "./asyncify.js";
import { Runner } from "./runner.js";

/** @type {((job: unknown) => Promise<void>) | undefined} */
let runJob;
/** @type {any} */
let runner;
/** @type {any} */
let result;
/** The runner's last reply. */
let lastLine = "";

/** @type {any} */
const page = wrap(/** @type {any} */ (self));

expose({
  async start(/** @type {WebAssembly.Module} */ module) {
    runJob = await instantiate(
      module,
      async ({ call, id, details }) => (lastLine = await runner[call](id, details)),
      (message) => ("result" in message ? (result = message.result) : page.news(message)),
    );
  },
  async work(/** @type {any} */ job) {
    runner = new Runner(job.runtime, page);
    if (job.runtime) job.runtime = { ...job.runtime, slowdown: await runner.slowdown() };
    await runJob?.(job);
    const isOurLimit = job.runtime && result.error && lastLine.startsWith("@keyfit lacks ");
    return isOurLimit ? { ...result, isOurLimit } : result;
  },
});
