// What a reload keeps. Drafts of every release must keep opening, so fields are only ever added.

/** @import { Lang, Pair } from "./types.js" */

const KEY = "keyfit.draft";

/**
 * @typedef {object} Draft
 * @property {1} version
 * @property {string} code
 * @property {string} language Empty if it is to be told from the code.
 * @property {{ code: string, language: string } | null} beforeLink The code that a link has displaced.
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
  pair: null,
  tab: "check",
  lang: null,
  theme: null,
};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Draft} */
export const draft = { ...BLANK, ...stored() };

/**
 * Only `changes` are written, so that another tab's code outlives a change of theme here.
 * @param {Partial<Draft>} changes
 */
export function keep(changes) {
  Object.assign(draft, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...BLANK, ...stored(), ...changes }));
  } catch {
    // Storage is full or forbidden. The page works without it.
  }
}
