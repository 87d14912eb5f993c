// Runs the engine, which may wait for a promise in the middle of a call.
//
// Binaryen's Asyncify has rewritten the module for that. When `call` must wait, the module's stack
// is unwound into a buffer and `run_job` returns. Once the promise is done, `run_job` is called
// again, rewinds its stack to where it was, and `call` returns the reply.

const STACK_BYTES = 1 << 20;

/**
 * @param {WebAssembly.Module} module
 * @param {(message: any) => Promise<string>} onCall
 * @param {(message: any) => void} onPost
 * @returns {Promise<(job: unknown) => Promise<void>>}
 */
export async function instantiate(module, onCall, onPost) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** What `take` gives. */
  let offered = new Uint8Array();
  /** @type {Promise<string> | undefined} */
  let awaited;

  const bytes = (/** @type {number} */ start, /** @type {number} */ length) =>
    new Uint8Array(wasm.memory.buffer, start >>> 0, length);
  const message = (/** @type {number} */ start, /** @type {number} */ length) =>
    JSON.parse(decoder.decode(bytes(start, length)));

  const host = {
    call(/** @type {number} */ start, /** @type {number} */ length) {
      if (awaited) {
        awaited = undefined;
        wasm.asyncify_stop_rewind();
        return offered.length;
      }
      awaited = onCall(message(start, length));
      wasm.asyncify_start_unwind(stack);
      return 0;
    },
    take: (/** @type {number} */ start) => bytes(start, offered.length).set(offered),
    post: (/** @type {number} */ start, /** @type {number} */ length) =>
      onPost(message(start, length)),
    milliseconds: () => performance.now(),
  };
  /** @type {any} */
  const wasm = (await WebAssembly.instantiate(module, { host })).exports;
  // The buffer starts with the addresses of its free part's start and end.
  const stack = wasm.reserve(STACK_BYTES);
  new Uint32Array(wasm.memory.buffer, stack, 2).set([stack + 8, stack + STACK_BYTES]);

  return async (job) => {
    offered = encoder.encode(JSON.stringify(job));
    wasm.run_job(offered.length);
    while (awaited) {
      wasm.asyncify_stop_unwind();
      offered = encoder.encode(await awaited);
      wasm.asyncify_start_rewind(stack);
      wasm.run_job(0);
    }
  };
}
