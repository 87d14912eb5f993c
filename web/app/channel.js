// Calls by name between a page and its workers, in both directions.

/**
 * @typedef {Record<string, (details: any) => any>} Handlers
 * @typedef {(name: string, details?: unknown, transfer?: Transferable[]) => Promise<any>} Call
 */

/**
 * Answers the other side's calls with `handlers`, and returns a way to call it.
 * @param {{ postMessage: Function, onmessage: any }} port A port, a worker, or a worker's `self`.
 * @param {Handlers} handlers
 * @returns {Call}
 */
export function connect(port, handlers = {}) {
  /** @type {Map<number, { resolve: (value: unknown) => void, reject: (error: Error) => void }>} */
  const waiting = new Map();
  const post = port.postMessage.bind(port);
  let count = 0;
  port.onmessage = async (/** @type {MessageEvent} */ { data }) => {
    if (data.name) {
      try {
        const value = await handlers[data.name](data.details);
        post({ id: data.id, value }, value instanceof MessagePort ? [value] : []);
      } catch (error) {
        post({ id: data.id, error: String(error) });
      }
      return;
    }
    if ("error" in data) waiting.get(data.id)?.reject(new Error(data.error));
    else waiting.get(data.id)?.resolve(data.value);
    waiting.delete(data.id);
  };
  return (name, details, transfer = []) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      post({ id: count, name, details }, transfer);
    });
}

/**
 * What `promise` gives, or `late` if that takes longer than `milliseconds`.
 * @template T, L
 * @param {Promise<T>} promise @param {number} milliseconds @param {L} late
 * @returns {Promise<T | L>}
 */
export function within(promise, milliseconds, late) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A reply in the protocol that keyfit-check describes.
 * @param {string} word
 */
export function reply(word, number = 0, text = "") {
  return `@keyfit ${word} ${number} ${text.replaceAll("\t", " ").replaceAll("\n", "\t")}`;
}

/**
 * Answers `fetch` from `files`, by the last part of the address. For libraries that load their own.
 * @param {() => Record<string, ArrayBuffer>} files
 */
export function serveFetchFrom(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    if (!Object.hasOwn(files(), name)) throw new TypeError("there is no network here");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files()[name], { headers: { "Content-Type": type } });
  };
}
