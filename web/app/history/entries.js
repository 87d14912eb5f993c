// Every version of the code and of the pair. Those of every release must keep opening.
//
// Each is an item of its own in storage, with its text in its key. So two tabs never write over each
// other's work, and the same text is there only once.

import { lasting } from "../storage.js";

/** @import { InBoth } from "../types.js" */

/**
 * @typedef {object} Details
 * @property {number} time When it was last on show, in milliseconds since 1970.
 * @property {boolean} [isKept] Otherwise the next small edit takes its place.
 * @property {string} [language] As in the draft.
 * @property {{ isPass: boolean, summary: InBoth<string> }} [verdict]
 *
 * @typedef {Details & { text: string }} Entry
 */

/** In milliseconds. However small the edits, a version is kept this often. */
const BETWEEN_KEPT = 5 * 60_000;

export class History {
  /** The text that this tab's next small edit replaces. */
  latest = "";
  lastKept = Date.now();

  /** @param {"code" | "pair"} kind */
  constructor(kind) {
    this.prefix = `keyfit.history.1.${kind}:`;
  }

  get isEmpty() {
    return !lasting.keys().some((key) => key.startsWith(this.prefix));
  }

  /** Newest first. @returns {Entry[]} */
  entries() {
    const keys = lasting.keys().filter((key) => key.startsWith(this.prefix));
    const entryOf = (/** @type {string} */ key) => ({
      ...lasting.get(key),
      text: key.slice(this.prefix.length),
    });
    return keys.map(entryOf).sort((a, b) => b.time - a.time);
  }

  /** This version stays until the user deletes it. @param {string} text @param {Partial<Details>} details */
  keep(text, details = {}) {
    this.write(text, { ...details, isKept: true });
    this.lastKept = Date.now();
  }

  /** Records an edit, in place of the one before. @param {string} text @param {Partial<Details>} details */
  follow(text, details = {}) {
    const before = this.latest;
    this.latest = text;
    if (Date.now() - this.lastKept > BETWEEN_KEPT) this.keep(before);
    this.write(text, details);
    if (before !== text && !lasting.get(this.prefix + before)?.isKept) this.remove(before);
  }

  /** Adds to a version, if it is there, and leaves it in its place. @param {string} text @param {Partial<Details>} details */
  annotate(text, details) {
    const known = lasting.get(this.prefix + text);
    if (known) lasting.set(this.prefix + text, { ...known, ...details });
  }

  /**
   * Adds entries from elsewhere, and returns how many are new. Where both have a text, each detail
   * comes from the later one that has it.
   * @param {Entry[]} entries
   */
  merge(entries) {
    let added = 0;
    for (const { text, ...theirs } of entries.filter(({ text }) => text.trim())) {
      /** @type {Details | null} */
      const ours = lasting.get(this.prefix + text);
      if (!ours) added++;
      const [later, earlier] = ours && ours.time >= theirs.time ? [ours, theirs] : [theirs, ours];
      lasting.set(this.prefix + text, {
        time: later.time,
        isKept: true,
        language: later.language ?? earlier?.language,
        verdict: later.verdict ?? earlier?.verdict,
      });
    }
    return added;
  }

  /** @param {string} text */
  remove(text) {
    lasting.remove(this.prefix + text);
  }

  /** @param {string} text @param {Partial<Details>} details */
  write(text, details) {
    const key = this.prefix + text;
    if (text.trim()) lasting.set(key, { ...lasting.get(key), ...details, time: Date.now() });
  }
}
