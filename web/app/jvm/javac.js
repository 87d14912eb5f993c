// Runs the JDK's own compiler on the machine. web/java/keyfit/Compiler.java is the other half.

import { STRING } from "./descriptors.js";
import { Machine } from "./machine.js";
import { Lacking } from "./stops.js";

/** @import { Natives } from "./machine.js" */

const nothing = () => {};

const packageOf = (/** @type {string} */ name) => name.slice(0, Math.max(name.lastIndexOf("/"), 0));

export class Javac {
  /** What the compilation has written. @type {Map<string, Uint8Array>} */
  written = new Map();
  /** The names of the library's classes, by package. @type {Map<string, string[]>} */
  packages = new Map();

  /** @param {Map<string, Uint8Array>} library @param {Map<string, Uint8Array>} compiler */
  constructor(library, compiler) {
    for (const name of library.keys()) {
      const names = this.packages.get(packageOf(name)) ?? [];
      if (names.push(name) === 1) this.packages.set(packageOf(name), names);
    }
    this.machine = new Machine(new Map([...library, ...compiler]), (it) => this.nativesFor(it));
  }

  /** @param {Machine} machine @returns {Natives} */
  nativesFor(machine) {
    const bundle = (/** @type {any} */ name) =>
      machine.create(machine.text(name).replaceAll(".", "/"));
    return {
      "keyfit/ClassFileInMemory": {
        namesIn: (name) =>
          machine.arrayOf(
            machine.type(`[${STRING}`),
            (this.packages.get(machine.text(name)) ?? []).map((name) => machine.string(name)),
          ),
        read: (name) => new Int8Array(machine.library.get(machine.text(name)) ?? []),
        write: (name, bytes) => void this.written.set(machine.text(name), new Uint8Array(bytes)),
      },
      // Its messages are classes, which it would look for through modules and class loaders.
      "java/util/ResourceBundle": { "<clinit>": nothing, getBundle: bundle },
      "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: () => true },
      "com/sun/tools/doclint/DocLint": {
        newDocLint: () => machine.create("com/sun/tools/doclint/DocLint$NoDocLint"),
      },
      "com/sun/tools/javac/file/JRTIndex": { isAvailable: () => false },
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing, initDocLint: nothing },
    };
  }

  /** @param {string} text @returns {{ classFiles: Map<string, Uint8Array> } | { errors: string }} */
  compile(text) {
    const { machine } = this;
    this.written = new Map();
    const key = `errorsIn(${STRING})${STRING}`;
    const errors = machine.callStatic("keyfit/Compiler", key, machine.string(text));
    if (!errors) return { classFiles: this.written };
    const said = machine.text(errors);
    // It has broken down, as when a very long expression fills a browser's stack.
    if (!/^Solution\.java:\d+: error: /m.test(said)) throw new Lacking("javac");
    return { errors: said.replace(/^Solution\.java:/gm, "solution.java:") };
  }
}
