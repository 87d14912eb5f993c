// Keeps the page and its scripts for use offline. `downloads.js` keeps the large files.

import { clientsClaim } from "workbox-core";
import { PrecacheFallbackPlugin, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

import { dropOldDownloads } from "./downloads.js";

/** @type {any} TypeScript can't have the types of a page and of a service worker at once. */
const worker = self;

// The page itself comes from the network, so that a new release shows at once. When the host is out
// of reach, hangs or answers with an error, it comes from the cache.
const refuseErrors = {
  async fetchDidSucceed(/** @type {{ response: Response }} */ { response }) {
    if (response.status >= 400) throw new Error(response.statusText);
    return response;
  },
};
const plugins = [refuseErrors, new PrecacheFallbackPlugin({ fallbackURL: "./" })];
const network = new NetworkOnly({ networkTimeoutSeconds: 3, plugins });
registerRoute(new NavigationRoute(network, { denylist: [/\.txt$/] }));
precacheAndRoute(BUILD.shell);

// It doesn't skip waiting: tabs of the release before need their files until they are closed.
clientsClaim();
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(dropOldDownloads()),
);
