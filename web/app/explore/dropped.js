// Reads the files that are dropped together: each with its tests, or one key and one lock.

import { fileJob } from "../engine/client.js";
import { bytesOf, decoded, namesOf, refusalOf } from "../files.js";
import { inBoth } from "../strings.js";

/** @import { Reading } from "./paste.js" */

/** @param {File[]} files @returns {Promise<Reading>} */
export async function readDropped(files) {
  /** @type {Reading[]} */
  const readings = await Promise.all(files.map((file) => fileJob("read", file)));
  const taken = files.filter((_, index) => !readings[index].error);
  const joined = files.length === 2 && taken.length === 0 && (await readKeyAndLock(files));
  if (joined) return joined;

  const refusals = readings.flatMap(({ error }, index) =>
    error ? refusalOf(files[index], error) : [],
  );
  const refused = inBoth(({ lang }) => refusals.map((refusal) => refusal[lang]));
  if (taken.length === 0) return { error: inBoth(({ lang }) => refused[lang].join(" ")) };
  const notes = inBoth(({ lang, testsTaken }) =>
    files.length > 1 ? [testsTaken(namesOf(...taken)), ...refused[lang]] : [],
  );
  return { pairs: readings.flatMap(({ pairs = [] }) => pairs), notes };
}

/** Lower for a key's file. "keyfit-lock.txt" is a lock's. @param {File} file */
function rankOf({ name }) {
  // macOS gives Hangul names in parts.
  const composed = name.normalize();
  return Number(/(?<!b)lock|자물쇠/i.test(composed)) - Number(/key(?!fit)|열쇠/i.test(composed));
}

/** @param {File[]} files Two, with a grid each. @returns {Promise<Reading | undefined>} */
async function readKeyAndLock(files) {
  const [key, lock] = [...files].sort((one, other) => rankOf(one) - rankOf(other));
  const [{ pairs }, swapped] = await Promise.all([readAsOne(key, lock), readAsOne(lock, key)]);
  if (pairs?.length !== 1) return undefined;
  // Labels within the files count for more than their names and their order.
  const isByLabels = JSON.stringify(pairs) === JSON.stringify(swapped.pairs);
  const notes = inBoth(({ takenTogether, takenAsKeyAndLock }) => [
    isByLabels ? takenTogether(namesOf(key, lock)) : takenAsKeyAndLock(namesOf(key), namesOf(lock)),
  ]);
  return { pairs, notes };
}

/** @param {File[]} files @returns {Promise<Reading>} */
async function readAsOne(...files) {
  const texts = [];
  for (const file of files) {
    const read = await bytesOf(file);
    if (read.error) return read;
    texts.push(decoded(read.bytes));
  }
  return fileJob("read", new Blob([texts.join("\n\n")]));
}
