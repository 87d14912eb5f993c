// Compiles Java to class files, with javac on the machine in ../jvm. They are run elsewhere, in the sandbox.

import { expose } from "comlink";

import { unpack } from "../jvm/archive.js";
import { Javac } from "../jvm/javac.js";
import { leftOutIn } from "../jvm/left-out.js";
import { Lacking } from "../jvm/stops.js";

/** @type {Javac} */
let javac;
/** @type {string[]} */
let leftOut;

/** @param {{ text: string }} details */
function compile({ text }) {
  try {
    const result = javac.compile(text);
    if ("classFiles" in result) return { bytes: result.classFiles };
    const lacks = leftOutIn(result.errors, text, leftOut);
    return lacks ? { lacks } : result;
  } catch (error) {
    if (error instanceof Lacking) return { lacks: error.message };
    throw error;
  }
}

expose({
  start(/** @type {Record<string, ArrayBuffer>} */ files) {
    javac = new Javac(unpack(files["library.classes"]), unpack(files["javac.classes"]));
    leftOut = new TextDecoder().decode(files["left-out.txt"]).split(/\s+/);
  },
  compile,
});
