// The languages of the editor, and how the site checks each.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { StreamLanguage } from "@codemirror/language";
import { kotlin } from "@codemirror/legacy-modes/mode/clike";

/**
 * How a language runs in the sandbox. Its files are the bundle of its name, in `build.js`.
 * @typedef {object} Runtime
 * @property {number} [memoryLimit] In MiB. Without one, its heap is the browser's own affair.
 * @property {"clang" | "javac"} [compiler] What builds it first.
 * @property {boolean} [interruptsItself] At the time limit it stops, tells the line, and lives on.
 * @property {boolean} [keepsItsWorker] To load it again is fresh enough, or a new worker too slow.
 * @property {boolean} [hasSelfTest] For code that needs more than the runtime has.
 * @property {string[]} [packages] More bundles, each for code that has its name in it.
 *
 * @typedef {object} Language
 * @property {string} title
 * @property {import("@codemirror/state").Extension} grammar
 * @property {Runtime} [runtime] Without one, it is checked by a self-test.
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    title: "Python",
    grammar: pythonLanguage,
    runtime: {
      memoryLimit: 1024,
      interruptsItself: true,
      keepsItsWorker: true,
      packages: ["numpy"],
    },
  },
  java: {
    title: "Java",
    grammar: java(),
    runtime: { compiler: "javac", interruptsItself: true, keepsItsWorker: true, hasSelfTest: true },
  },
  cpp: {
    title: "C++",
    grammar: cpp(),
    runtime: { memoryLimit: 1024, compiler: "clang", keepsItsWorker: true },
  },
  javascript: { title: "JavaScript", grammar: javascriptLanguage, runtime: {} },
  kotlin: { title: "Kotlin", grammar: StreamLanguage.define(kotlin) },
};
