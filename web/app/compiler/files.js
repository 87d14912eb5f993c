// Clang takes `fetch` as it is imported, so this must be imported before it.

import { serveFetchFrom } from "../offline-fetch.js";

/** @type {Record<string, ArrayBuffer>} */
export const files = {};

serveFetchFrom(() => files);
