// The engine and the runtimes. Each is fetched when it is first needed, and kept for use offline.

/** @import { Bundle } from "./types.js" */

/** Sites on one host each have their own. */
const CACHE = `keyfit-files ${new URL(".", location.href).pathname}`;

/**
 * The files of `bundle`, unpacked. They are gzipped here, as a plain host may compress nothing.
 * @param {Bundle} bundle
 * @param {(done: number, total: number) => void} [onProgress] In bytes. Not called for cached files.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(bundle, onProgress, signal) {
  // There is none over plain HTTP, and in some private windows.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const total = Object.values(bundle).reduce((sum, file) => sum + file.size, 0);
  let done = 0;

  /** @param {string} url */
  async function fetchCounting(url) {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        onProgress?.((done += chunk.length), total);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  }

  const entries = Object.entries(bundle).map(async ([name, { url, size }]) => {
    const cached = await (await cache?.match(url))?.blob();
    done += cached ? size : 0;
    const packed = cached ?? (await fetchCounting(url));
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    // Only now, so that a proxy's error page is not kept. A full disk costs only the next download.
    if (!cached) await cache?.put(url, new Response(packed)).catch(() => {});
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Deletes what an earlier release kept and this one doesn't name. */
export async function dropOldDownloads() {
  const files = Object.values(BUILD.bundles).flatMap((bundle) => Object.values(bundle));
  const wanted = new Set(files.map(({ url }) => new URL(url, location.href).href));
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}
