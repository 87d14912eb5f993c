// Keeps the page and its scripts for use offline. `downloads.js` keeps the large files.

import { CACHE } from "./downloads.js";

/** @type {any} TypeScript can't have the types of a page and of a service worker at once. */
const worker = self;

/** Every name but the page's own has a hash of the file in it. */
const current = [".", ...BUILD.shell].map((url) => new URL(url, location.href).href);
const bundled = Object.values(BUILD.bundles).flatMap((bundle) => Object.values(bundle));
const wanted = new Set([...current, ...bundled.map(({ url }) => new URL(url, location.href).href)]);

worker.addEventListener("install", (/** @type {any} */ event) => {
  const fresh = current.map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
  worker.skipWaiting();
});

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await worker.clients.claim();
}

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldFiles()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const kept = (/** @type {string} */ url) => caches.match(url, { cacheName: CACHE });
  if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => kept(current[0])));
  else if (current.includes(request.url))
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
});
