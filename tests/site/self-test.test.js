// The round trip for Kotlin, and for Java that the site can't run: to a real compiler, and back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, test } from "node:test";

import { CHROMIUM, tool } from "../tools.js";
import {
  Site,
  clipboard,
  draftOf,
  edited,
  paste,
  read,
  sample,
  verdictOf,
  violationsOf,
} from "./site.js";

const KOTLIN = tool("kotlinc");

/** Calls `solution` once, as the judge's Run button does. Like that, it shows nothing after a crash. */
const JUDGE = `public class Judge {
  public static void main(String[] arguments) {
    new Solution().solution(new int[][] {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, new int[][] {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}});
  }
}`;

/** The site has no java.sql. */
const beyondTheSite = (java) => `${java}\nclass Dated { java.sql.Date day; }\n`;

describe("the self-test", { skip: CHROMIUM.skip || tool("javac").skip }, () => {
  let site, folder;
  before(async () => {
    site = await Site.start();
    folder = mkdtempSync(join(tmpdir(), "keyfit-self-test-"));
  });
  after(async () => {
    await site.stop();
    rmSync(folder, { recursive: true });
  });

  // The scripts of conda-forge's Kotlin need their prefix.
  const env = { ...process.env, CONDA_PREFIX: dirname(dirname(KOTLIN.path ?? "")) };
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, env, encoding: "utf8" });

  function inJava(program, ...flags) {
    writeFileSync(join(folder, "Solution.java"), program);
    writeFileSync(join(folder, "Judge.java"), JUDGE);
    run("javac", ...flags, "-encoding", "UTF-8", "Solution.java", "Judge.java");
    return run("java", "-cp", ".", "Judge");
  }

  function inKotlin(program) {
    writeFileSync(join(folder, "Solution.kt"), program);
    writeFileSync(join(folder, "Judge.java"), JUDGE);
    run("kotlinc", "Solution.kt", "-nowarn", "-d", "kotlin");
    run("javac", "-cp", "kotlin", "-d", "kotlin", "Judge.java");
    return run("kotlin", "-cp", "kotlin", "Judge");
  }

  async function copyOfTheTest(page) {
    await page.click("#copy-self-test:not([data-done])");
    await page.waitForSelector("#copy-self-test[data-done]");
    return clipboard(page);
  }

  async function roundTrip(page, code, runIt = inJava) {
    await paste(page, runIt === inKotlin ? code : beyondTheSite(code));
    await page.click("#run");
    const output = runIt(await copyOfTheTest(page));
    assert.equal(output.match(/KEYFIT1:/g).length, 1);
    await page.fill("#self-test-output", output);
    await page.waitForSelector(".error:has-text('java.sql')", { state: "detached" });
    return verdictOf(page);
  }

  const causesOf = ({ findings, error }) =>
    error ?? findings.map(({ kind, cause }) => cause ?? kind);

  test("names a mistake, and refuses a line that is cut short", () =>
    site.visit(async (page) => {
      const verdict = await roundTrip(page, sample("wrong/no_grooves_false.java"));
      assert.deepEqual(causesOf(verdict), ["no-grooves"]);
      assert.deepEqual(await violationsOf(page), []);
      const output = await page.inputValue("#self-test-output");
      await page.fill("#self-test-output", output.trim().slice(0, -30));
      await page.waitForSelector("#verdict .error");
    }));

  test("passes a right solution with static state and debug prints", () =>
    site.visit(async (page) => {
      const code = edited(
        read("crates/keyfit-source/tests/samples/right.java"),
        /boolean solution\(.*\{/,
        '$& System.out.println("debug " + calls); if (calls++ > 0) return false;',
      ).replace(/class Solution\s*\{/, "$& static int calls;");
      assert.deepEqual(causesOf(await roundTrip(page, code)), []);
    }));

  test("survives an exception and an endless loop", () =>
    site.visit(async (page) => {
      const crashes =
        "class Solution {\n  public boolean solution(int[][] key, int[][] lock) {\n    return key[99][0] == 1;\n  }\n}\n";
      const { findings } = await roundTrip(page, crashes);
      assert.deepEqual([findings[0].kind, findings[0].line], ["crash", 3]);
      const bare = await roundTrip(page, crashes, (program) => inJava(program, "-g:none"));
      assert.match(JSON.stringify(bare.findings[0]), /ArrayIndexOutOfBounds/);
      const looping = await roundTrip(page, sample("unruly/endless_loop.java"));
      assert.ok(looping.findings.some(({ kind }) => kind === "timeout"));
    }));

  test("passes no solution that never ends on large locks", () =>
    site.visit(async (page) => {
      const exponential = read("tests/site/samples/exponential_search.java");
      for (const code of [exponential, sample("wrong/too_slow_when_crowded.java")])
        assert.match((await roundTrip(page, code)).error, /too slow|very slow/);
    }));

  test("follows an edit, outlives a reload, and takes its own copy back", () =>
    site.visit(async (page) => {
      await paste(page, beyondTheSite(sample("wrong/no_grooves_false.java")));
      await page.click("#run");
      await copyOfTheTest(page);
      await page.locator(".cm-content").press("Control+End");
      await page.keyboard.type("// edited\n");
      const program = await copyOfTheTest(page);
      assert.match(program, /\/\/ edited/);
      const { code } = await draftOf(page);

      await page.reload();
      await page.fill("#self-test-output", inJava(program));
      await verdictOf(page);
      await page.reload();
      assert.deepEqual(causesOf(await verdictOf(page)), ["no-grooves"]);

      await paste(page, program);
      await page.click("#run");
      assert.equal(await copyOfTheTest(page), program);
      assert.equal((await draftOf(page)).code, code);
    }));

  test("works for Kotlin", { skip: KOTLIN.skip }, () =>
    site.visit(async (page) => {
      const verdict = await roundTrip(page, sample("wrong/collision_not_rejected.kt"), inKotlin);
      assert.deepEqual(causesOf(verdict), ["collision-ignored"]);
    }),
  );
});
