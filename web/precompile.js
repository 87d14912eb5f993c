// Usage: node web/precompile.js ARCHIVE OUTPUT MODULE...
//
// Copies a zip of Python modules, with bytecode in place of the source of all that importing MODULEs
// loads. Pyodide would compile those each time it starts, which is most of the time that takes.

import { readFileSync, writeFileSync } from "node:fs";

import { loadPyodide } from "pyodide";

const [archive, output, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("precompile.py", readFileSync(new URL("precompile.py", import.meta.url)));
pyodide.FS.writeFile("given.zip", readFileSync(archive));
if (archive.endsWith(".whl"))
  pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "wheel", { extractDir: "." });
pyodide.pyimport("precompile").copy_compiled("given.zip", "made.zip", modules);
writeFileSync(output, pyodide.FS.readFile("made.zip"));
