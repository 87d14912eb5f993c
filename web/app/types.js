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
 * @typedef {(shown: { pair: Pair, at?: number[] }) => void} OnExplore
 * @typedef {["kept" | "removed" | "added", number | null, string]} DiffLine
 *
 * @typedef {{ is: "verdict", isPass: boolean, word: string, summary: string }
 *   | { is: "steps", steps: [name: string, verdict: string, word: string][], unknown: string | null }
 *   | { is: "text", tone: "plain" | "quiet" | "warning", text: string }
 *   | { is: "card", topic: "fault" | "fix" | "advice" | "hint", title: string, blocks: Block[] }
 *   | { is: "fold", title: string, blocks: Block[] }
 *   | { is: "quote", lines: [number, before: string, underlined: string, after: string][], label: string }
 *   | { is: "drawing", drawing: Drawing }
 *   | { is: "keys", keys: Panel[] }
 *   | { is: "form", heading: string, fields: [string, string][], got: string }
 *   | { is: "diff", lines: DiffLine[] }
 *   | { is: "watch", position: number }
 *   | { is: "apply", source: string, isAll: boolean }} Block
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
 * @property {InBoth<Block[]>} [report]
 * @property {InBoth<string>} [markdown]
 * @property {InBoth<string[]>} [notes]
 * @property {number[]} [lines] Of errors, crashes, timeouts and the steps that are blamed.
 * @property {unknown} [verdict] The command's JSON.
 * @property {import("../watch/run.js").Data[] | null} [watches]
 */

export {};
