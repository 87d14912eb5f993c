// The site's figures in docs/benchmarks.md, from web/dist in Chromium. Arguments choose samples by a
// part of their path. PAUSE is the seconds between the paste and Check, in which the runtime starts.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { Site, paste, read, verdictOf } from "../tests/site/site.js";

const SAMPLES = "crates/keyfit-cli/tests/solutions";

/** @typedef {{ kind: string, cause: string | null }} Finding */

/** The kinds and causes that the command's tests require, as `kind:cause`. */
const expected = new Map(
  read(`${SAMPLES}/expected.tsv`)
    .split("\n")
    .filter((line) => line.includes("\t"))
    .map((line) => line.split("\t"))
    .map(([path, findings]) => [
      path,
      findings.split(/[ ,]+/).map((word) => word.split(":").slice(0, 2)),
    ]),
);

/** @param {string} path @param {Finding[]} findings */
function agrees(path, findings) {
  if (path.startsWith("right/")) return findings.length === 0;
  const wanted = expected.get(path);
  if (!wanted) return findings.length > 0;
  const matches = (/** @type {string[]} */ [kind, cause], /** @type {number} */ index) =>
    [findings[index].kind, "*"].includes(kind) &&
    [findings[index].cause ?? "-", "*"].includes(cause);
  return wanted.length === findings.length && wanted.every(matches);
}

function printSizes() {
  const sizeOf = (/** @type {RegExp} */ pattern) =>
    readdirSync("web/dist", { recursive: true, encoding: "utf8" })
      .filter((name) => pattern.test(name))
      .map((name) => gzipSync(readFileSync(`web/dist/${name}`)).length)
      .reduce((sum, size) => sum + size, 0);
  console.log("first screen, gzipped:", sizeOf(/index\.html|main\.js|style\.css/));
  console.log("engine, gzipped:", sizeOf(/engine\./));
}

const parts = process.argv.slice(2);
const paths = readdirSync(SAMPLES, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(py|js|cpp)$/.test(path))
  .filter((path) => parts.length === 0 || parts.some((part) => path.includes(part)))
  .sort();

printSizes();
const site = await Site.start();
await site.visit(async (/** @type {import("playwright-core").Page} */ page) => {
  for (const path of paths) {
    await paste(page, read(`${SAMPLES}/${path}`));
    await page.waitForTimeout(1000 * Number(process.env.PAUSE ?? 0));
    const start = performance.now();
    await page.click("#run");
    const { findings, error } = await verdictOf(page);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const found =
      error ??
      findings
        .map((/** @type {Finding} */ finding) => `${finding.kind}:${finding.cause ?? "-"}`)
        .join(" ");
    console.log(
      [
        path,
        seconds,
        findings && agrees(path, findings) ? "same" : "DIFFERENT",
        JSON.stringify(found),
      ].join("\t"),
    );
    // It would go on to look for a fix.
    await page.dispatchEvent("#stop", "click");
  }
});
await site.stop();
