// Runs Python, with Pyodide.

import { loadPyodide } from "pyodide";
// @ts-expect-error It comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import core from "../../../crates/keyfit-run/src/toolchains/python/keyfit_core.py";
import loader from "../../../crates/keyfit-run/src/toolchains/python/keyfit_loader.py";
import probes from "../../../crates/keyfit-run/src/toolchains/python/keyfit_probes.py";
import { serveFetchFrom } from "../offline-fetch.js";
import pace from "./keyfit_pace.py";
import page from "./keyfit_page.py";
import { YARDSTICKS, gauge } from "./pace.js";
import { serve } from "./serve.js";

const MAX_MEMORY = 1 << 30;
const WASM_PAGE = 1 << 16;
const SIGINT = 2;

const now = performance.now.bind(performance);
let deadline = Infinity;

// Pyodide looks at this buffer's first byte now and then, expecting another thread to have set it.
// Without shared memory there is no such thread, but a getter can look at the clock.
let looks = 0;
const interrupts = {
  get 0() {
    if (++looks % 64 > 0 || now() < deadline) return 0;
    // Again later, in case the solution catches it.
    deadline = now() + 200;
    return SIGINT;
  },
  set 0(_) {},
};

// When growing fails, Python raises MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * WASM_PAGE > MAX_MEMORY) throw new RangeError("memory limit");
  return grow.call(this, pages);
};

serve((files) => {
  /** @type {any} */
  let python;
  /** @type {() => number} */
  let slowdown;

  /** @param {string} name @param {string} argument @param {number} limit */
  function call(name, argument, limit) {
    deadline = now() + limit;
    const result = python[name](argument);
    deadline = Infinity;
    return result;
  }

  async function start() {
    serveFetchFrom(() => files);
    const pyodide = await loadPyodide({
      indexURL: "https://keyfit.invalid/",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      createPyodideModule,
      env: { PYTHONHASHSEED: "0" },
      stdin: () => null,
      stdout() {},
      stderr() {},
    });
    if (files["numpy.whl"]) {
      pyodide.unpackArchive(files["numpy.whl"], "wheel", { extractDir: "." });
      // That takes seconds, which must not count as the solution's.
      pyodide.pyimport("numpy");
    }
    pyodide.FS.writeFile("keyfit_loader.py", loader);
    pyodide.FS.writeFile("keyfit_probes.py", probes);
    pyodide.FS.writeFile("keyfit_core.py", core);
    pyodide.FS.writeFile("keyfit_page.py", page);
    pyodide.FS.writeFile("keyfit_pace.py", pace);
    python = pyodide.pyimport("keyfit_page").Page();
    pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));
    slowdown = gauge(pyodide.pyimport("keyfit_pace").work, YARDSTICKS.python);
  }
  const starting = start();

  return {
    started: () => starting,
    slowdown: () => slowdown(),
    load: ({ text, isTrial }) => call(isTrial ? "load_edit" : "load", text, 10_000),
    ask: ({ request, limit }) => call("ask", request, limit),
    printed: ({ request, limit }) => String(call("printed", request, limit)),
  };
});
