// What the page can tell of a user's file by itself, and how it speaks of one.

import { asSentence } from "./elements.js";
import { inBoth } from "./strings.js";

/** @import { InBoth } from "./types.js" */

const MAX_BYTES = 8 << 20;

/** @param {Blob} file @returns {Promise<{ bytes: Uint8Array, error?: undefined } | { error: InBoth<string> }>} */
export async function bytesOf(file) {
  if (file.size > MAX_BYTES) return { error: inBoth((strings) => strings.fileTooLarge) };
  // A dropped folder looks like a file until it is read.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { error: inBoth((strings) => strings.fileUnreadable) };
  if (file.size === 0) return { error: inBoth((strings) => strings.fileEmpty) };
  return { bytes: new Uint8Array(buffer) };
}

/** In UTF-8, in UTF-16 with a byte-order mark, or else in CP949. @param {Uint8Array} bytes */
export function decoded(bytes) {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** For a sentence, which shows it as code. @param {File[]} files */
export function namesOf(...files) {
  return files.map(({ name }) => `\`${name}\``).join(", ");
}

/** @param {File} file @param {InBoth<string>} cause */
export function refusalOf(file, cause) {
  return inBoth(
    (strings) => `${strings.notOpened(namesOf(file))} ${asSentence(cause[strings.lang])}`,
  );
}
