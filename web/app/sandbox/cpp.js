// Runs C++ that has been compiled to WebAssembly. After each case its memory is put back as it was.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";

import { reply } from "../../../crates/keyfit-run/src/toolchains/javascript/core.cjs";
import { Meter, serve } from "./serve.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];

/** The last words of the library as it aborts. Anything else on standard error is the solution's. */
const LIBRARY_ERROR = /.*(was thrown in -fno-exceptions mode|[Aa]ssertion .*failed).*\n?$/;

class OutOfFuel extends Error {}

const meter = new Meter();
Object.assign(Error, { stackTraceLimit: 50 });

/** @type {WebAssembly.Module} */
let module;
/** @type {{ exports: any, snapshot: Uint8Array, size: number, stack: number } | undefined} */
let running;
/** The bytes of the request that the program has not read yet. */
let input = new Uint8Array().values();
/** What it has written to standard error. */
let said = "";
/** What the probes of a trial have written. */
let record = "";

function instantiate() {
  const streams = [
    new OpenFile(new File([])),
    new ConsoleStdout((bytes) => meter.add(bytes.length)),
    new ConsoleStdout((bytes) => (said = (said + new TextDecoder().decode(bytes)).slice(-300))),
  ];
  const wasi = new WASI([], [], streams, { debug: false });
  const keyfit = {
    next_character: () => input.next().value,
    add_to_record: (/** @type {number} */ code) => void (record += String.fromCharCode(code)),
    out_of_fuel() {
      throw new OutOfFuel("out of fuel");
    },
  };
  /** @type {any} */
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    keyfit,
  });
  wasi.initialize(instance);
  const { exports } = instance;
  // The stack comes first, and then the globals and the heap. All after their last set byte is zero.
  const memory = new Uint8Array(exports.memory.buffer);
  const stack = exports.__stack_pointer.value;
  const lastSet = new BigInt64Array(memory.buffer).findLastIndex((word) => word !== 0n);
  const end = Math.max(8 * (lastSet + 1), exports.__heap_base.value);
  return { exports, snapshot: memory.slice(stack, end), size: memory.length, stack };
}

/** @param {string} request */
function answer(request) {
  input = new TextEncoder().encode(request).values();
  said = record = "";
  const { exports, snapshot, size, stack } = (running ??= instantiate());
  try {
    return reply(String(Boolean(exports.answer())), exports.rounds());
  } finally {
    exports.__stack_pointer.value = stack;
    exports.end_record();
    new Uint8Array(exports.memory.buffer).set(snapshot, stack);
    // The allocator that was put back knows nothing of memory that has been added since.
    if (exports.memory.buffer.byteLength > size) running = undefined;
  }
}

/** @param {unknown} error */
function report(error) {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof WASIProcExit) return reply("exit", 0, String(error.code));
  if (error instanceof OutOfFuel) return reply("thrown", 0, message);
  if (!(error instanceof WebAssembly.RuntimeError)) return reply("thrown", 0, String(error));
  const lastWords = LIBRARY_ERROR.exec(said)?.[0].trim();
  if (lastWords?.includes("bad_alloc")) return reply("memory");
  if (lastWords) return reply("thrown", 0, lastWords);
  if (/by zero/.test(message)) return reply("signal", 0, String(SIGFPE));
  const hasAborted = /\babort\b/.test(error.stack ?? "");
  return reply("signal", 0, String(hasAborted ? SIGABRT : SIGSEGV));
}

/** @param {{ request: string }} details */
function ask({ request }) {
  try {
    return withRecord(answer(request));
  } catch (error) {
    return withRecord(report(error));
  }
}

/** @param {string} line */
const withRecord = (line) => (record ? `${line}\x1e${record}` : line);

serve(() => ({
  load({ bytes }) {
    try {
      module = new WebAssembly.Module(bytes);
      running = instantiate();
      return reply("ready");
    } catch (error) {
      return report(error);
    }
  },
  ask,
  printed: (details) => meter.measure(details.limit, () => ask(details)),
  stackOfCrash({ request }) {
    try {
      answer(request);
    } catch (error) {
      if (error instanceof Error) return error.stack;
    }
    return "";
  },
}));
