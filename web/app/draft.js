// What the page opens with. Drafts of every release must keep opening, so fields are only ever added.

import { lasting, ofThisTab } from "./storage.js";

/** @import { Lang, OffGrid, Pair } from "./types.js" */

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
 * @property {Record<keyof Pair, OffGrid> | null} offGrid
 * @property {"check" | "explore"} tab
 * @property {Lang | null} lang Null for the browser's.
 * @property {"light" | "dark" | null} theme
 * @property {string | null} speed Of play, in steps a second. Null until one is chosen.
 */

/** @type {Draft} */
const BLANK = {
  version: 1,
  code: "",
  language: "",
  beforeLink: null,
  selfTestOutput: null,
  pair: null,
  offGrid: null,
  tab: "check",
  lang: null,
  theme: null,
  speed: null,
};

/** The fields of each make sense only together, so they never come from different tabs. */
const PIECES_OF_WORK = [["code", "language", "selfTestOutput"], ["pair", "offGrid"], ["tab"]];

/** @type {Draft} */
export const draft = { ...BLANK, ...lasting.get(KEY), ...ofThisTab.get(KEY) };

/** @param {string[]} names */
const fieldsOf = (names) =>
  Object.fromEntries(Object.entries(draft).filter(([name]) => names.includes(name)));

/** A tab finds its work again after a reload, edited or not, whatever other tabs have done. */
const keepForThisTab = () => ofThisTab.set(KEY, fieldsOf(PIECES_OF_WORK.flat()));

keepForThisTab();

/**
 * Only what has changed is written, so that another tab's code outlives a change of theme here.
 * @param {Partial<Draft>} changes
 */
export function keep(changes) {
  Object.assign(draft, changes);
  const changed = PIECES_OF_WORK.filter((names) => names.some((name) => name in changes));
  lasting.set(KEY, { ...BLANK, ...lasting.get(KEY), ...fieldsOf(changed.flat()), ...changes });
  keepForThisTab();
}
