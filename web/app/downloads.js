// The engine and the runtimes. Each is fetched when it is first needed, and kept for use offline.

/** Sites on one host each have their own. */
const CACHE = `keyfit-files ${new URL(".", location.href).pathname}`;

/** In milliseconds. When no byte has come for this long, the host has hung. */
const PATIENCE = 20_000;

/** A file of the site could not be had. It is told by its name, which outlives the way through a worker. */
export class Unreachable extends Error {
  name = "Unreachable";
}

/** All the files that are on their way, as one. */
export const traffic = {
  done: 0,
  total: 0,
  files: 0,
  onProgress: () => {},
  stalled: new AbortController(),
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer: undefined,
};

/** @param {number} bytes */
function count(bytes) {
  traffic.done += bytes;
  clearTimeout(traffic.timer);
  if (traffic.files > 0) traffic.timer = setTimeout(() => traffic.stalled.abort(), PATIENCE);
  traffic.onProgress();
}

/** @param {string} url @param {number} size */
async function fetchCounting(url, size) {
  if (traffic.files++ === 0)
    Object.assign(traffic, { done: 0, total: 0, stalled: new AbortController() });
  traffic.total += size;
  count(0);
  try {
    const response = await fetch(url, { signal: traffic.stalled.signal });
    if (!response.ok || !response.body) throw new Error(String(response.status));
    const counter = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } finally {
    traffic.files--;
    count(0);
  }
}

/** Java's compiler and its sandbox want one file at the same time. @type {Map<string, Promise<Blob>>} */
const arriving = new Map();

/** @param {string} url @param {number} size */
function fetchOnce(url, size) {
  const blob = arriving.get(url) ?? fetchCounting(url, size).finally(() => arriving.delete(url));
  arriving.set(url, blob);
  return blob;
}

/** They are gzipped here, as a plain host may compress nothing. @param {{ url: string, size: number }} file */
async function unpacked({ url, size }) {
  // There is none over plain HTTP, and in some private windows.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const cached = await (await cache?.match(url))?.blob();
  try {
    const packed = cached ?? (await fetchOnce(url, size));
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    // Only now, so that a proxy's error page is not kept. A full disk costs only the next download.
    if (!cached) await cache?.put(url, new Response(packed)).catch(() => {});
    return bytes;
  } catch (cause) {
    throw new Unreachable(url, { cause });
  }
}

/**
 * The files of some of the bundles in `build.js`.
 * @param {string[]} bundles
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(...bundles) {
  const files = bundles.flatMap((name) => Object.entries(BUILD.bundles[name]));
  const entries = files.map(async ([name, file]) => [name, await unpacked(file)]);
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
