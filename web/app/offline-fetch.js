// For libraries that fetch their own files, in workers that have no network.

/**
 * Answers `fetch` from `files`, by the last part of the address.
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
