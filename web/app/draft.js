// What the page opens with. Drafts of every release must keep opening, so fields are only ever added.

import { lasting, ofThisTab } from "./storage.js";

/** @import { Lang, Pair } from "./types.js" */

const KEY = "keyfit.draft";

/**
 * @typedef {object} Draft
 * @property {1} version
 * @property {string} code
 * @property {string} language Empty if it is to be told from the code.
 * @property {{ code: string, language: string } | null} beforeLink Code that a link displaced in release
 *   0.2. It is moved to the history.
 * @property {string | null} selfTestOutput Null unless a self-test is on show.
 * @property {Pair | null} pair
 * @property {"check" | "explore"} tab
 * @property {Lang | null} lang Null for the browser's.
 * @property {"light" | "dark" | null} theme
 */

/** @type {Draft} */
const BLANK = {
  version: 1,
  code: "",
  language: "",
  beforeLink: null,
  selfTestOutput: null,
  pair: null,
  tab: "check",
  lang: null,
  theme: null,
};

/** A tab that has changed one of these finds it again after a reload, whatever other tabs have done. */
const WORK = ["code", "language", "selfTestOutput", "pair"];

/** @type {Draft} */
export const draft = { ...BLANK, ...lasting.get(KEY), ...ofThisTab.get(KEY) };

/**
 * Only `changes` are written, so that another tab's code outlives a change of theme here.
 * @param {Partial<Draft>} changes
 */
export function keep(changes) {
  Object.assign(draft, changes);
  lasting.set(KEY, { ...BLANK, ...lasting.get(KEY), ...changes });
  const work = Object.entries(changes).filter(([name]) => WORK.includes(name));
  ofThisTab.set(KEY, { ...ofThisTab.get(KEY), ...Object.fromEntries(work) });
}
