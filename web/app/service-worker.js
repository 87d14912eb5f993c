// Keeps the page and its scripts for use offline. `downloads.js` keeps the large files.

import { clientsClaim } from "workbox-core";
import { PrecacheFallbackPlugin, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

import { dropOldDownloads } from "./downloads.js";

/** @type {any} TypeScript can't have the types of a page and of a service worker at once. */
const worker = self;

// The page itself comes from the network when there is one, so that a new release shows at once.
const whenOffline = new PrecacheFallbackPlugin({ fallbackURL: "./" });
registerRoute(new NavigationRoute(new NetworkOnly({ plugins: [whenOffline] })));
precacheAndRoute(BUILD.shell);

worker.skipWaiting();
clientsClaim();
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(dropOldDownloads()),
);
