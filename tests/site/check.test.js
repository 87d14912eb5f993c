// Checking a solution on the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import {
  Site,
  check,
  clipboard,
  draftOf,
  markedLines,
  paste,
  sample,
  untilDone,
  verdictOf,
  violationsOf,
} from "./site.js";

const firstOf = ({ findings }) => findings[0];

describe("checking on the site", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  test("leads from the example to its line, and applies and undoes the fix", () =>
    site.visit(async (page) => {
      assert.deepEqual(await violationsOf(page), []);
      assert.ok(!site.host.requests.some((url) => url.endsWith(".bin")), "no runtime yet");
      await page.click("#example");
      const { code } = await draftOf(page);
      await page.click("#run");
      assert.ok(firstOf(await verdictOf(page)).cause);
      await untilDone(page);
      assert.ok((await markedLines(page)).length > 0);
      assert.equal(await page.isVisible(".diff"), false);
      await page.click(".fix summary");
      assert.equal(await page.isVisible(".diff"), true);
      assert.deepEqual(await violationsOf(page), []);

      await page.locator(".snippet button").first().click();
      assert.equal(await clipboard(page), await page.innerText(".snippet code >> nth=0"));
      assert.equal(JSON.parse(await clipboard(page)).length, 3);

      await page.click(".apply");
      assert.deepEqual((await verdictOf(page)).findings, []);
      await untilDone(page);
      await page.click("#restore");
      assert.equal((await draftOf(page)).code, code);
    }));

  test("starts from a skeleton, keeps the old code, and judges a piece with hints folded", () =>
    site.visit(async (page) => {
      const old = readFileSync("crates/keyfit-source/tests/samples/right.js", "utf8");
      await paste(page, old);
      await page.selectOption("#language", "javascript");
      await page.click("#start");
      await page.waitForSelector("#replaced");
      const { code } = await draftOf(page);
      const states = ({ pieces }) => pieces.map(({ state }) => state).join();
      await page.click("#run");
      await untilDone(page);
      assert.equal(states(await verdictOf(page)), "missing,missing,missing,missing");
      await page.click("#restore");
      assert.equal((await draftOf(page)).code, old);

      const transposed = "return key.map((row, r) => row.map((_, c) => key[c][r]));";
      await paste(page, code.replace("rotate(key) {", `rotate(key) {\n${transposed}`));
      await page.click("#run");
      await untilDone(page);
      assert.equal(states(await verdictOf(page)), "wrong,missing,missing,missing");
      assert.deepEqual(await markedLines(page), [transposed]);
      const formula = page.getByText("turned[c][M - 1 - r]");
      assert.equal(await formula.isVisible(), false);
      await page.click("summary:has-text('Hint 3')");
      assert.equal(await formula.isVisible(), true);
      assert.deepEqual(await violationsOf(page), []);
    }));

  test("applies the edit to one step alone, and then the others together", () =>
    site.visit(async (page) => {
      const right = readFileSync("crates/keyfit-source/tests/samples/right.js", "utf8");
      const shortSlide = right.replace("top = 1 - m", "top = 0").replace("turn < 4", "turn < 3");
      await paste(page, shortSlide.replace("collides = true", "collides = false"));
      await page.click("#run");
      await untilDone(page);
      const titles = () => page.locator(".fix h3").allInnerTexts();
      assert.deepEqual(await titles(), [
        "Fix for the turn: line 4",
        "Fix for the slide: line 6",
        "Fix for the test: line 13",
      ]);
      await page.click(".share button");
      assert.match(await clipboard(page), /^\*\*FAIL\*\*[^]*turn: wrong[^]*```diff/);
      await page.locator(".fix summary").last().click();
      await page.locator(".apply").last().click();
      await untilDone(page);
      assert.equal((await titles()).length, 2);
      assert.equal((await draftOf(page)).code, shortSlide);
      await page.click(".apply-all");
      assert.deepEqual((await verdictOf(page)).findings, []);
      assert.equal((await draftOf(page)).code, right);
    }));

  test("fixes JavaScript by keyboard alone, and opens the fault's input in the viewer", () =>
    site.visit(async (page) => {
      await paste(page, sample("wrong/slide_starts_late_left.js"));
      await page.keyboard.press("Control+Enter");
      await verdictOf(page);
      await untilDone(page);
      assert.equal(await page.innerText("#language option:checked"), "Auto: JavaScript");
      assert.equal((await markedLines(page)).length, 1);
      await page.keyboard.press("Escape");
      const isAtButton = () => page.evaluate(() => document.activeElement.matches(".explore"));
      for (let presses = 0; presses < 10 && !(await isAtButton()); presses++)
        await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await page.waitForSelector("#viewer #status.fits");
      const form = await page.locator(".card.fault .snippet code").allTextContents();
      const [key, lock] = form.map((text) => JSON.parse(text));
      assert.deepEqual((await draftOf(page)).pair, { key, lock });
    }));

  test("judges the steps in each language, marks them, and lets a run be watched", () =>
    site.visit(async (page) => {
      const attempts = [
        ["range-some.js", ["slide", "test"]],
        ["pair-vector.cpp", ["test"]],
        ["need-set.py", ["slide", "test"]],
      ];
      for (const [name, wrong] of attempts) {
        await paste(page, sample(`../../../../bench/corpus/${name}`));
        await page.click("#run");
        await page.waitForSelector(".steps .wrong", { timeout: 120_000 });
        const steps = (await verdictOf(page)).steps.filter(({ verdict }) => verdict === "wrong");
        assert.deepEqual(
          steps.map(({ step }) => step),
          wrong,
        );
        const marked = await markedLines(page);
        assert.equal(marked.length, new Set(steps.flatMap(({ lines }) => lines)).size);
        if (name !== attempts.at(-1)[0]) await page.click("#stop", { force: true });
      }
      await untilDone(page);
      assert.deepEqual(await violationsOf(page), []);

      await page.locator(".card.fault .watch").first().click();
      assert.ok((await page.locator("#watched table").count()) > 0, "its grids are drawn");
      const [opening, address] = [await page.innerText("#watched #count"), page.url()];
      await page.keyboard.press("ArrowLeft");
      assert.notEqual(await page.innerText("#watched #count"), opening);
      assert.deepEqual(await violationsOf(page), []);
      await page.goBack();
      await page.waitForSelector("#watching", { state: "hidden" });
      assert.deepEqual([page.url(), await page.isVisible(".steps .wrong")], [address, true]);
    }));

  test("marks the line of a syntax error or a crash, in each language", () =>
    site.visit(async (page) => {
      const cpp = (body) =>
        `#include <vector>\nusing namespace std;\nbool solution(vector<vector<int>> key, vector<vector<int>> lock) {\n${body}\n}\n`;
      for (const [code, line] of [
        ["def solution(key, lock):\n    x = (1 +* 2)\n    return True\n", "x = (1 +* 2)"],
        ["def solution(key, lock):\n    x = 1\n    return key[99] == x\n", "return key[99] == x"],
        ["function solution(key, lock) {\n  let x = 1 +* 2;\n}\n", "let x = 1 +* 2;"],
        ["function solution(key, lock) {\n  return key[99][0] > 0;\n}\n", "return key[99][0] > 0;"],
        [cpp("    return missing;"), "return missing;"],
        [cpp("    return key[99][0];"), "return key[99][0];"],
      ]) {
        await check(page, code);
        assert.deepEqual(
          (await markedLines(page)).map((line) => line.trim()),
          [line],
        );
      }
    }));

  test("fixes C++", () =>
    site.visit(async (page) => {
      const verdict = await check(page, sample("wrong/slide_stops_early_bottom.cpp"));
      assert.match(firstOf(verdict).cause, /^slide-stops-early/);
      await untilDone(page);
      assert.match((await markedLines(page)).join(), /for \(/);
    }));

  test("passes a right file that has a byte-order mark and rewraps its output", () =>
    site.visit(async (page) => {
      const code = `\uFEFF${sample("right/rewraps_stdout.py")}`;
      assert.deepEqual((await check(page, code)).findings, []);
    }));

  test("stops an endless loop, endless printing and runaway memory", () =>
    site.visit(async (page) => {
      for (const name of ["endless_loop.js", "endless_output.py", "runaway_memory.js"]) {
        await paste(page, sample(`unruly/${name}`));
        await page.click("#run");
        await page.waitForSelector("iframe.in-use", { state: "attached" });
        // Any later status will do, as some are on show for only a moment.
        await page.locator("#status-text", { hasNotText: "Preparing" }).waitFor();
        await page.click("#stop");
        assert.equal(await page.innerText("#status"), "Stopped.");
        await page.waitForSelector("iframe.in-use", { state: "detached" });
      }
      assert.equal(firstOf(await check(page, sample("unruly/runaway_memory.py"))).kind, "crash");
    }));

  // The time limit's interrupt may come just after a solution has ended. Here it comes when its variables are freed.
  test("reports a crash whose time runs out while it is being described", () =>
    site.visit(async (page) => {
      const code = `import _thread
class Late:
    __del__ = staticmethod(_thread.interrupt_main)
def solution(key, lock):
    late = Late()
    return key[99]`;
      const report = await check(page, code);
      assert.equal(report.findings?.[0].kind, "crash", JSON.stringify(report));
    }));

  test("checks on each press of Check, and keeps the verdict when Stop comes too late", () =>
    site.visit(async (page) => {
      await paste(page, sample("unruly/endless_loop.js"));
      await page.click("#run");
      await page.waitForSelector("iframe.in-use", { state: "attached" });

      await paste(page, sample("wrong/no_grooves_false.js"));
      await page.dblclick("#run");
      assert.equal(firstOf(await verdictOf(page)).cause, "no-grooves");

      await untilDone(page);
      const shown = await page.innerText("#output");
      await page.click("#stop", { force: true });
      assert.equal(await page.innerText("#output"), shown);
      assert.equal(await page.locator("iframe.in-use").count(), 0);
    }));

  test("keeps a solution from the network and the page, and its text as text", () =>
    site.visit(async (page) => {
      // A worker has no `parent` whatever its origin, but it could talk to a page of the same one.
      await page.evaluate(() => {
        window.heard = [];
        window.listener = new BroadcastChannel("leak");
        window.listener.onmessage = ({ data }) => window.heard.push(data);
        new BroadcastChannel("leak").postMessage("from the page");
      });
      const verdict = await check(
        page,
        `function solution(key, lock) {
          try { new BroadcastChannel("leak").postMessage("from the solution"); } catch {}
          const tries = {
            request() {
              const request = new XMLHttpRequest();
              request.open("GET", "${site.host.url}?leak", false);
              request.send();
            },
            script: () => importScripts("${site.host.url}service-worker.js?leak"),
            storage: () => indexedDB.open("any"),
          };
          const works = (name) => { try { tries[name](); return true; } catch { return false; } };
          throw new Error("<b id=made>reached: [" + Object.keys(tries).filter(works) + "]");
        }`,
      );
      assert.match(JSON.stringify(verdict), /reached: \[\]/);
      assert.deepEqual(await page.evaluate(() => window.heard), ["from the page"]);
      assert.deepEqual(
        site.host.requests.filter((url) => url.includes("leak")),
        [],
      );
      assert.match(await page.innerText("#findings"), /<b id=made>/);
      assert.equal(await page.locator("#made").count(), 0);
    }));

  test("opens a file in CP949", () =>
    site.visit(async (page) => {
      await page.setInputFiles("#file", "crates/keyfit-cli/tests/solutions/right/cp949_crlf.java");
      await page.waitForSelector(".cm-line:has-text('class')");
      assert.match((await draftOf(page)).code, /[가-힣]/);
    }));
});
