// Writes the site into web/dist. `scripts/site` has built the engine, packed Java and fetched NumPy by now.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { JAVA, NUMPY, licences } from "./licences.js";
import { MARK, withMarks } from "./never-waiting.js";

const [DIST, WORK] = ["web/dist", "target/site"];

const hashOf = (/** @type {string | Uint8Array} */ content) => createHash("sha256").update(content);

/** The npm packages that end up in the site. @type {Set<string>} */
const packages = new Set();

/**
 * Puts a file in the site under a name that changes with its content, so that it can be cached for good.
 * @param {string} name @param {string | Uint8Array} content
 */
function emit(name, content) {
  const url = `assets/${hashOf(content).digest("hex").slice(0, 10)}-${name}`;
  writeFileSync(`${DIST}/${url}`, content);
  return url;
}

/**
 * What `make` gives for `input`, which is kept between builds because it takes long.
 * @param {string} step @param {Uint8Array} input @param {(path: string) => void} make
 */
function remembered(step, input, make) {
  const path = `${WORK}/${step}-${hashOf(input).digest("hex")}`;
  if (!existsSync(path)) make(path);
  return readFileSync(path);
}

/**
 * The ending is not `.gz`, which some hosts would have the browser unpack.
 * @param {Record<string, Uint8Array>} files
 */
function bundle(files) {
  const entries = Object.entries(files).map(([name, bytes]) => {
    const packed = remembered("gzip", bytes, (path) => writeFileSync(path, gzipSync(bytes)));
    return [name, { url: emit(`${name}.bin`, packed), size: packed.length }];
  });
  return Object.fromEntries(entries);
}

/** @param {string} folder @param {string[]} names */
function filesOf(folder, names) {
  return Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function script(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`web/app/${entry}`],
    loader: {
      ".css": "text",
      ".html": "text",
      ".py": "text",
      ".cpp": "text",
      ".h": "text",
      ".txt": "text",
    },
    external: ["node:*", "ws"],
    ...{ bundle: true, minify: true, format: "esm", charset: "utf8", target: "es2022" },
    ...options,
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const [, name] = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
    if (name) packages.add(name);
  }
  return outputFiles[0].contents;
}

/** A worker in a sandboxed frame can't be a module. @param {string} language */
async function runtime(language) {
  const define = { "import.meta.url": '"https://keyfit.invalid/"' };
  return { "worker.js": await script(`sandbox/${language}.js`, { format: "iife", define }) };
}

function engine() {
  const built = "target/wasm/wasm32-unknown-unknown/site/keyfit_wasm.wasm";
  const marked = withMarks(readFileSync(built));
  const flags = [
    "--asyncify",
    "--pass-arg=asyncify-imports@host.call",
    `--pass-arg=asyncify-removelist@${MARK}*`,
    "-O1",
    "--strip-debug",
  ];
  const optimise = (/** @type {string} */ path) => {
    const input = `${WORK}/marked.wasm`;
    writeFileSync(input, marked);
    const wasmOpt = ["node_modules/binaryen/bin/wasm-opt", input, ...flags, "-o", path];
    execFileSync(process.execPath, wasmOpt, { stdio: "inherit" });
  };
  return remembered(`asyncify-${hashOf(flags.join()).digest("hex")}`, marked, optimise);
}

/** @param {string} archive @param {string} modules */
function precompiled(archive, modules) {
  const make = (/** @type {string} */ path) =>
    execFileSync(process.execPath, ["web/precompile.js", archive, path, ...modules.split(" ")]);
  return remembered(`pyc-${hashOf(modules).digest("hex")}`, readFileSync(archive), make);
}

/** What the harness, NumPy and most solutions import. */
const USUAL_MODULES =
  "__future__ ast bisect collections copy ctypes dataclasses datetime heapq pickle platform random traceback typing";

rmSync(DIST, { recursive: true, force: true });
for (const folder of [`${DIST}/assets`, WORK]) mkdirSync(folder, { recursive: true });

const clang = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
const pyodide = ["pyodide.asm.wasm", "pyodide-lock.json"];
const wheel = readdirSync(NUMPY).find((name) => name.endsWith(".whl"));
const frameScript = new TextDecoder().decode(
  await script("sandbox/frame-script.js", { format: "iife" }),
);
const facts = {
  frameScript,
  bundles: {
    engine: bundle({ "engine.wasm": engine() }),
    javascript: bundle(await runtime("javascript")),
    python: bundle({
      ...(await runtime("python")),
      ...filesOf("node_modules/pyodide", pyodide),
      "python_stdlib.zip": precompiled("node_modules/pyodide/python_stdlib.zip", USUAL_MODULES),
    }),
    numpy: bundle({ "numpy.whl": precompiled(`${NUMPY}/${wheel}`, "numpy") }),
    cpp: bundle(await runtime("cpp")),
    clang: bundle(filesOf("node_modules/@yowasp/clang/gen", clang)),
    java: bundle({ ...(await runtime("java")), ...filesOf(JAVA, ["library.classes"]) }),
    javac: bundle(filesOf(JAVA, ["library.classes", "javac.classes", "left-out.txt"])),
  },
  workers: {
    engine: emit("engine.js", await script("engine/worker.js")),
    clang: emit("compiler.js", await script("compiler/worker.js")),
    javac: emit("javac.js", await script("compiler/java-worker.js")),
  },
};
const told = (/** @type {object} */ known) => ({ define: { BUILD: JSON.stringify(known) } });
// Only the files that a page fetches later can go missing under it, so they make a release.
const release = hashOf(JSON.stringify(facts)).digest("hex");
writeFileSync(`${DIST}/release.txt`, release);
const main = emit("main.js", await script("main.js", told({ ...facts, release })));
const style = emit("style.css", await script("style.css", { loader: {} }));

const page = readFileSync("web/app/index.html", "utf8")
  .replace("{script}", main)
  .replace("{style}", style)
  .replace("{frameHash}", `sha256-${hashOf(frameScript).digest("base64")}`);
writeFileSync(`${DIST}/index.html`, page);
// Every name but the page's own has a hash of its file in it, and so needs no revision.
const shell = [
  { url: "./", revision: hashOf(page).digest("hex") },
  ...[main, style, ...Object.values(facts.workers)].map((url) => ({ url, revision: null })),
];
writeFileSync(
  `${DIST}/service-worker.js`,
  await script("service-worker.js", { format: "iife", ...told({ ...facts, shell }) }),
);
writeFileSync(`${DIST}/licences.txt`, licences(packages));
