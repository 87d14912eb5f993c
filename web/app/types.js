// The shapes of what the engine gives. `page.rs` in keyfit-report, and keyfit-wasm, make them.

/** @import { Cell } from "../viewer/cells.js" */

/**
 * @typedef {"en" | "ko"} Lang
 * @typedef {{ key: number[][], lock: number[][] }} Pair
 * @typedef {Record<string, { url: string, size: number }>} Bundle Gzipped files, by their own names.
 */

/**
 * @typedef {object} OffGrid What resizing needs to know of a drawn grid, besides its cells.
 * @property {number[][]} remembered The grid at its largest. Its hidden cells come back as it grows.
 * @property {number} extraWidth Its width less its height, which resizing keeps.
 */

/**
 * @template T
 * @typedef {Record<Lang, T>} InBoth
 */

/**
 * @typedef {{ title: string, cells: (Cell | null)[][] }} Panel
 *
 * @typedef {object} Drawing
 * @property {Panel[]} panels The key, the lock, and one on the other.
 * @property {{ cell: Cell, words: string }[]} legend
 * @property {[number, number, number]} keyOutline In the last panel: row, column and side.
 * @property {[number, number, number]} lockOutline
 * @property {Pair} pair
 * @property {number[]} at The degrees, the row, the column, and 1 if it is mirrored.
 *
 * @typedef {{ placements: number[][], endsAtTheFault: boolean }} Replay Each placement is like `at`.
 * @typedef {Replay & { name: string, sentence: string }} Route With the step that goes wrong, and how.
 * @typedef {(shown: { pair: Pair, at?: number[], route?: Route | null }) => void} OnExplore
 *
 * @typedef {object} Evidence
 * @property {string} caption
 * @property {Panel[]} keys
 * @property {Drawing | null} drawing
 * @property {MapGroup | null} offsets
 * @property {string[] | null} lesson
 * @property {Pair} pair
 * @property {Replay | null} replay
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {"right" | "wrong" | "suspect" | "unknown"} verdict
 * @property {string} place
 * @property {string} word
 * @property {string} sentence
 * @property {Evidence | null} evidence
 *
 * @typedef {object} Finding
 * @property {string} title
 * @property {[string, string][]} facts
 * @property {string} caption
 * @property {Drawing} drawing
 * @property {boolean} needsNoDrawing
 * @property {{ heading: string, fields: [string, string][] }[]} toCopy
 *
 * @typedef {object} Report
 * @property {boolean} isPass
 * @property {string} verdict
 * @property {string} summary
 * @property {Step[]} steps
 * @property {string | null} afterSteps
 * @property {Finding[]} findings
 * @property {string[]} notes
 * @property {string[]} warnings
 *
 * @typedef {object} Change
 * @property {string} title
 * @property {string[]} reasons
 * @property {["kept" | "removed" | "added", number | null, string][][]} hunks
 * @property {string} proof
 *
 * @typedef {object} MapGroup
 * @property {string} question
 * @property {number} firstIndex
 * @property {{ title: string, marks: string[][] }[]} maps
 * @property {[string, string][]} legend
 *
 * @typedef {{ title: string, paragraphs: string[], maps: MapGroup[] }} Leads
 *
 * @typedef {{ line: number | null, language: string, text: string }} Choice One of a post's solutions.
 *   In a web page, it has no line.
 *
 * @typedef {object} Description Of what is in the editor.
 * @property {InBoth<string>} [error]
 * @property {string} [language]
 * @property {string} [program] The text that a check would build.
 * @property {Choice[]} [choices]
 * @property {string | null} [withoutSelfTest] The user's own code, if the text is a self-test.
 *
 * @typedef {object} Result
 * @property {InBoth<string>} [error]
 * @property {boolean} [isOurLimit] The error is that the runtime lacks something.
 * @property {InBoth<Report>} [report]
 * @property {InBoth<string>} [markdown]
 * @property {InBoth<string[]>} [notes]
 * @property {number[]} [lines] Of errors, crashes, timeouts and the steps that are blamed.
 * @property {unknown} [verdict] The command's JSON.
 * @property {{ words: InBoth<{ changes: Change[], together: string | null, leads: Leads | null }>, markdown: InBoth<string>, patches: { lines: number[], source: string }[] }} [advice]
 */

export {};
