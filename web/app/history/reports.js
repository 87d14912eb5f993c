// The reports of the latest checks, each with its version of the code.
//
// They are large, and a check can make them again. So they are in IndexedDB, where they take no room
// from the user's own work, and whatever goes wrong there only means that there is no report.

/** @import { Result } from "../types.js" */

const [DATABASE, STORE, BY_TIME] = ["keyfit.reports", "reports", "time"];

const MAX_REPORTS = 50;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE, { keyPath: "text" }).createIndex(BY_TIME, "time");
  return answerTo(request);
}

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} use */
async function withStore(mode, use) {
  try {
    const opened = await (database ??= openDatabase());
    return await use(opened.transaction(STORE, mode).objectStore(STORE));
  } catch {
    return undefined;
  }
}

/** @param {string} text @param {string} language As in the draft. @param {Result} result */
export async function keepReport(text, language, result) {
  await withStore("readwrite", (store) => {
    store.put({ text, language, result, release: BUILD.release, time: Date.now() });
    // At once, as a reload would abort it.
    store.transaction.commit();
  });
  await withStore("readwrite", async (store) => {
    const oldestFirst = await answerTo(store.index(BY_TIME).getAllKeys());
    for (const key of oldestFirst.slice(0, -MAX_REPORTS)) store.delete(key);
  });
}

/** @param {string} text @param {string} language @returns {Promise<Result | undefined>} */
export async function keptReport(text, language) {
  const kept = await withStore("readonly", (store) => answerTo(store.get(text)));
  // Another release's engine may give its reports another shape.
  return kept?.release === BUILD.release && kept.language === language ? kept.result : undefined;
}

/** @param {string} text */
export function forgetReport(text) {
  return withStore("readwrite", (store) => store.delete(text));
}
