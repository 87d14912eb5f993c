// The draft and both histories as one file. Files of every release must keep opening, so a field that
// changes its meaning needs a new `version`. Fields that this release doesn't know are ignored.

import { pairOf } from "../links.js";

/** @import { Entry } from "./entries.js" */

const [FORMAT, VERSION] = ["keyfit-backup", 1];

/** Several times what a browser's storage holds. */
const MAX_BYTES = 64 << 20;

/**
 * @typedef {object} Backup A pair is written as in a link: `000/100/011 111/110/101`.
 * @property {{ code: string, language: string, pair: string | null }} draft
 * @property {{ code: Entry[], pair: Entry[] }} history
 *
 * @typedef {"notABackup" | "newerBackup" | "damagedBackup"} Refusal Its words are in `strings.js`.
 */

/** @param {Backup} backup */
export function writeBackup({ draft, history }) {
  const entries = { code: history.code.map(knownFields), pair: history.pair.map(knownFields) };
  const content = { format: FORMAT, version: VERSION, draft, history: entries };
  const day = new Date().toISOString().slice(0, 10);
  const text = `${JSON.stringify(content, null, 2)}\n`;
  return new File([text], `${FORMAT}-${day}.json`, { type: "application/json" });
}

/**
 * All of the file is checked first, so that a bad one changes nothing.
 * @param {Blob} file @returns {Promise<Backup | Refusal>}
 */
export async function readBackup(file) {
  const text = file.size > MAX_BYTES ? "" : await file.text().catch(() => "");
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    // One that is cut short still starts with its format.
    return text.slice(0, 50).includes(`"${FORMAT}"`) ? "damagedBackup" : "notABackup";
  }
  if (content?.format !== FORMAT) return "notABackup";
  const { version, draft, history } = content;
  if (Number.isInteger(version) && version > VERSION) return "newerBackup";
  const isSound =
    version === VERSION &&
    isDraft(draft) &&
    areEntries(history?.code, isText) &&
    areEntries(history?.pair, isPair);
  if (!isSound) return "damagedBackup";
  return {
    draft,
    history: { code: history.code.map(knownFields), pair: history.pair.map(knownFields) },
  };
}

/** @param {Entry} entry @returns {Entry} */
function knownFields({ text, time = 0, language, verdict }) {
  return { text, time, language, verdict };
}

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} value */
function isPair(value) {
  try {
    return Boolean(pairOf(value));
  } catch {
    return false;
  }
}

/** @param {any} draft */
function isDraft(draft) {
  return isText(draft?.code) && isText(draft.language) && (!draft.pair || isPair(draft.pair));
}

/** @param {any} entries @param {(text: unknown) => boolean} isItsText */
function areEntries(entries, isItsText) {
  const isEntry = (/** @type {any} */ entry) =>
    isItsText(entry?.text) &&
    isTime(entry.time) &&
    (entry.language === undefined || isText(entry.language)) &&
    (entry.verdict === undefined || isVerdict(entry.verdict));
  return Array.isArray(entries) && entries.every(isEntry);
}

/** @param {unknown} time */
function isTime(time) {
  return typeof time === "number" && !Number.isNaN(new Date(time).getTime());
}

/** @param {any} verdict */
function isVerdict(verdict) {
  const { isPass, summary } = verdict ?? {};
  return typeof isPass === "boolean" && isText(summary?.en) && isText(summary.ko);
}
