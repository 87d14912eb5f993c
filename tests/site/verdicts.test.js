// The site says only what is true, and never takes its own limits for the learner's faults.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import {
  Site,
  check,
  draftOf,
  edited,
  file,
  markedLines,
  paste,
  read,
  sample,
  untilDone,
  verdictOf,
  violationsOf,
} from "./site.js";

describe("the site's verdicts", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  test("passes right Python that recurses through a cache, or uses NumPy", () =>
    site.visit(async (page) => {
      const hasNumPy = () => site.host.requests.some((url) => url.includes("numpy"));
      assert.deepEqual((await check(page, sample("right/cached_recursion.py"))).findings, []);
      assert.equal(hasNumPy(), false);
      assert.deepEqual((await check(page, sample("right/numpy_pad.py"))).findings, []);
      assert.equal(hasNumPy(), true);
    }));

  test("calls Python too slow where the command does", () =>
    site.visit(async (page) => {
      const { findings } = await check(page, sample("wrong/too_slow_deepcopy.py"));
      assert.deepEqual(
        findings.map(({ kind, cause }) => [kind, cause]),
        [["timeout", "too-slow"]],
      );
    }));

  test("passes right C++ with a global y1 and a long of 64 bits", () =>
    site.visit(async (page) => {
      const code = edited(
        sample("right/global_y1.cpp"),
        "M = key.size();",
        "$& long wide = 1L << (30 + M); if (wide >> 30 != 1 << M) return false;",
      );
      assert.deepEqual((await check(page, code)).findings, []);
    }));

  test("takes neither an endless loop for false, nor a debug print for an exception", () =>
    site.visit(async (page) => {
      const looping = await check(page, read("tests/site/samples/endless_loop.cpp"));
      assert.equal(looping.findings[0].kind, "timeout");
      const printing = `#include <cstdio>\n#include <vector>
        bool solution(std::vector<std::vector<int>> key, std::vector<std::vector<int>> lock) {
          fputs("my own words\\n", stderr);
          return key[99][0];
        }`;
      const crash = (await check(page, printing)).findings[0];
      assert.deepEqual([crash.kind, crash.line], ["crash", 5]);
      assert.doesNotMatch(JSON.stringify(crash), /my own words/);
    }));

  test("gives no verdict where the browser lacks something", () =>
    site.visit(async (page) => {
      const deepOnLargeLocks = read("crates/keyfit-source/tests/samples/right.js").replace(
        /function solution.*\{/,
        "$& const dive = (depth) => depth && 1 + dive(depth - 1); if (lock.length > 9) dive(1e5);",
      );
      assert.match((await check(page, deepOnLargeLocks)).error, /deeper than a browser allows/);
      assert.equal(
        (await check(page, sample("unruly/deep_recursion.js"))).findings[0].kind,
        "crash",
      );
      const clashing = await check(page, sample("right/globals_named_like_libc.cpp"));
      assert.match(clashing.error, /which this page doesn't have/);
      const scientific = "import scipy\ndef solution(key, lock):\n    return scipy.any(key)\n";
      assert.match((await check(page, scientific)).error, /import scipy/);
    }));

  test("lets the visitor choose among a post's solutions, dropped or pasted", () =>
    site.visit(async (page) => {
      const solutions = [
        sample("wrong/no_grooves_false.js"),
        read("crates/keyfit-source/tests/samples/right.js"),
      ];
      const post = solutions.map((code) => `A try:\n\n\`\`\`js\n${code}\`\`\`\n`).join("\n");
      await page.setInputFiles("#file", file("post.md", post));
      await page.waitForSelector("#choices button:last-child[aria-pressed=true]");
      await page.click("#run");
      assert.deepEqual((await verdictOf(page)).findings, []);
      assert.match(await page.innerText("#choices"), /2 solutions/);
      assert.deepEqual(await violationsOf(page), []);
      await paste(page, post);
      await page.click("#choices button:has-text('Line 4')");
      await page.click("#run");
      assert.equal((await verdictOf(page)).findings[0].cause, "no-grooves");
    }));

  test("reads a post that is a web page, or has no fences", () =>
    site.visit(async (page) => {
      const code = sample("wrong/no_grooves_false.js").trim();
      const shown = async () => (await draftOf(page)).code.trim();
      const escaped = code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      const lines = escaped.replaceAll(" ", "&nbsp;").split("\n");
      const blocks = [
        `<pre><div>js</div><code><b>${escaped}</b></code></pre>`,
        `<pre>${lines.join("<br>")}</pre>`,
        `<table class="colorscripter-code-table"><td><div>1</div><td><div>${lines.join("</div><div>")}</div></table>`,
      ];
      const html = `<!doctype html><img id=made src="from-the-post.png"><p>풀이</p>${blocks.join("")}`;
      await page.setInputFiles("#file", file("post.html", html));
      await page.waitForSelector("#choices:has-text('3 solutions')");
      for (const number of [1, 2, 3]) {
        await page.click(`#choices button:has-text('Solution ${number}')`);
        assert.equal(await shown(), code);
      }
      assert.equal(await page.locator("#made").count(), 0);
      assert.ok(!site.host.requests.some((url) => url.includes("from-the-post")));

      const post = `# My post\n\nA try:\n\n${code.replace(/^(?=.)/gm, "    ")}\n\nThanks.\n`;
      assert.equal((await check(page, post)).findings[0].cause, "no-grooves");
      assert.equal(await shown(), code);
      const broken =
        "class Solution {\n\n    boolean solution(int[][] key, int[][] lock) { +* }\n}";
      await paste(page, broken);
      await page.click("#run");
      await page.waitForSelector("#verdict .error");
      assert.equal(await shown(), broken);
      const mistyped = "Function solution(key, lock)\n\n    return true";
      await page.setInputFiles("#file", file("typo.js", mistyped));
      await page.waitForSelector(".cm-line:has-text('Function')");
    }));

  test("tells other languages what is supported, and where to go", () =>
    site.visit(async (page) => {
      for (const code of [
        read("crates/keyfit-source/tests/samples/right.swift"),
        "using System;\n\npublic class Solution {\n    public bool solution(int[,] key, int[,] @lock) {\n        return true;\n    }\n}\n",
        "func solution(key [][]int, lock [][]int) bool {\n    return true\n}\n",
      ]) {
        assert.match(
          (await check(page, code)).error,
          /Python, Java.*Swift.*C#, Go.*keyfit check --exec/,
        );
      }
      assert.doesNotMatch(await page.innerText("#output"), /`/);
      await page.keyboard.press("Shift+Tab");
      await page.locator(".cm-content").press("x");
      assert.equal(await page.locator(".error").count(), 0);
    }));

  test("says that a line is marked only while it is, and speaks of code and not of files", () =>
    site.visit(async (page) => {
      await paste(page, sample("wrong/slide_starts_late_left.js"));
      await page.keyboard.press("Control+Enter");
      await page.waitForSelector("iframe.in-use", { state: "attached" });
      await page.keyboard.type(" ");
      await untilDone(page);
      assert.deepEqual([await markedLines(page), await page.isVisible(".if-marked")], [[], false]);
      await page.keyboard.press("Backspace");
      assert.equal((await markedLines(page)).length, 1);
      assert.ok(await page.isVisible(".if-marked"));
      assert.doesNotMatch(await page.textContent(".card.fix"), /`|\bfile\b/);

      const { error } = await check(page, "function solve() {}\nconst x = 1;\nconsole.log(x);");
      assert.doesNotMatch(error, /`|in solution/);
    }));

  test("says why it refuses a file and what to do, and keeps the code", () =>
    site.visit(async (page) => {
      await paste(page, "mine");
      await page.setInputFiles("#file", file("large.py", "#".repeat(9 << 20)));
      const { error } = await verdictOf(page);
      assert.match(error, /over 8 MB/);
      assert.doesNotMatch(error, /connect|online/);
      for (const [name, text, words] of [
        ["empty.py", "", /is empty\. Save it/],
        ["shot.png", "\0", /a picture.*paste/],
        ["prose.html", "<p>Hello</p>", /No block of code.*paste/],
        ["prose.md", "# Hello", /No block of code.*paste/],
        ["cut.ipynb", "{", /The file is not a readable notebook.*paste/],
      ]) {
        await page.setInputFiles("#file", file(name, text));
        assert.match(await page.innerText(`.error:has(code:text-is("${name}"))`), words);
      }
      assert.equal((await draftOf(page)).code, "mine");
    }));
});
