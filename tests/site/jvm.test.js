// The site's Java machine, without a browser: beside a real JVM, and as the engine asks it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { unpack } from "../../web/app/jvm/archive.js";
import { Harness } from "../../web/app/jvm/harness.js";
import { Javac } from "../../web/app/jvm/javac.js";
import { leftOutIn } from "../../web/app/jvm/left-out.js";
import { ROOT, read } from "./site.js";

const PACKED = "target/site/java";

const solutionOf = (body, rest = "") => `class Solution {
  public boolean solution(int[][] key, int[][] lock) throws Exception {
    ${body}
  }
  ${rest}
}`;

/** What the engine adds to a trial. */
const TRIAL_HELPERS = /TRIAL_HELPERS: &str = "([^"]*)"/
  .exec(read("crates/keyfit-source/src/languages/java.rs"))[1]
  .replace("{}", 4096);

describe("the site's Java machine", () => {
  let javac, harness;
  before(() => {
    const classesOf = (name) =>
      unpack(new Uint8Array(readFileSync(join(ROOT, PACKED, name))).buffer);
    javac = new Javac(classesOf("library.classes"), classesOf("javac.classes"));
    harness = new Harness(javac.machine);
  });

  function load(source) {
    const { classFiles, errors } = javac.compile(source);
    assert.equal(errors, undefined);
    return harness.load(classFiles);
  }
  const ask = (trial = "0 0", limit = 60_000) =>
    harness.ask(`1 2 1 1011 ${trial}\n`, limit).replace("@keyfit ", "").trim();
  const answerOf = (...parts) => (load(solutionOf(...parts)), ask());

  test("computes and throws what a JVM does", () => {
    const path = "tests/site/samples/Features.java";
    const java = read(`${PACKED}/java-path.txt`).trim();
    const flags = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-XX:TieredStopAtLevel=1"];
    const options = { cwd: ROOT, encoding: "utf8", stdio: "pipe", input: "" };
    const expected = execFileSync(java, [...flags, path], options);
    load(read(path).replace("public class", "class"));
    const { machine } = javac;
    assert.equal(machine.text(machine.callStatic("Features", "all()Ljava/lang/String;")), expected);
  });

  test("words errors as javac does, and knows those that are its own fault", () => {
    assert.equal(
      javac.compile(solutionOf("return 열쇠;")).errors,
      "solution.java:3: error: cannot find symbol\n    return 열쇠;\n           ^\n" +
        "  symbol:   variable 열쇠\n  location: class Solution\n1 error\n",
    );
    const leftOut = read(`${PACKED}/left-out.txt`).split("\n");
    for (const [imports, type, lacking] of [
      ["import java.sql.*;", "Date", "java.sql"],
      ["import java.awt.*;", "Color", "java.awt.Color"],
      ["", "java.awt.Color", "java.awt.Color"],
      ["", "Color", undefined],
      ["import java.utils.*;", "List", undefined],
      ["import java.awt.*; import java.util.*;", "List", undefined],
    ]) {
      const source = imports + solutionOf(`${type} it; return true;`);
      assert.equal(leftOutIn(javac.compile(source).errors, source, leftOut), lacking);
    }
  });

  test("tells how a case ended, and on which line", () => {
    assert.equal(answerOf("return lock[0][1] == 0 && lock[1][0] == 1;"), "true 0");
    assert.equal(
      answerOf("return at(key);", "boolean at(int[][] grid) { return grid[0][1] > 0; }"),
      "thrown 5 java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1",
    );
    assert.match(answerOf("key = null;\nreturn key.length > 0;"), /^thrown 4 .*NullPointer/);
    assert.match(answerOf("return solution(key, lock);"), /^thrown 3 .*StackOverflowError/);
    assert.match(answerOf("return new int[99999][99999] == null;"), /^memory 3/);
    assert.equal(answerOf("System.exit(2); return true;"), "exit 3 2");
    assert.equal(answerOf("new Thread().start(); return true;"), "lacks 0 java.lang.Thread");
    assert.match(answerOf('return new java.io.FileReader("in").ready();'), /^lacks 0 /);
    load(solutionOf("for (;;) try { while (key != null); } catch (Throwable all) {}"));
    assert.equal(ask("0 0", 20), "stuck 3");
    assert.equal(load("class Solution {}").trim(), "@keyfit missing 0");
  });

  test("starts static fields afresh for each case", () => {
    const state = "static int calls; static class Kept { static final int[] SEEN = {5}; }";
    assert.equal(answerOf("return calls++ == 0 && Kept.SEEN[0]++ == 5;", state), "true 0");
    assert.equal(ask(), "true 0");
  });

  test("gives a trial its switches, its fuel and its probes", () => {
    const body = `for (int row = 0; row < 2; row++) if (KeyfitTrial.at(5)) KeyfitTrial.see(6, lock[row]);
      KeyfitTrial.see(7, new Pair()); return KeyfitTrial.on[8] == 2;`;
    load(
      `package a.b; ${solutionOf(body, "class Pair { int row = 3; long col = -4; }")}${TRIAL_HELPERS}`,
    );
    assert.equal(ask("9 1 8 2"), "true 0");
    assert.equal(
      ask("9 3 1 9 3 9 5 1"),
      "false 2 \u001e5 6=[1,0,] 5 6=[1,1,] 7=[3,-4,] 5*2 6*2 7*1",
    );
    assert.match(ask("1 1 5 1"), /^thrown \d+ java.lang.Error$/);
  });

  test("runs a method of nearly 64 kB", () => {
    const step = (site) => `if (KeyfitTrial.on[${site}] == 1) sum += lock[row][1] + ${site};`;
    const steps = Array.from({ length: 1900 }, (_, at) => step(200 + at)).join("\n");
    const body = `int sum = 0; for (int row = 0; row < 2; row++) { ${steps} } return sum == 4001;`;
    load(solutionOf(body) + TRIAL_HELPERS);
    assert.ok(javac.written.get("Solution").length > 60_000);
    assert.deepEqual([ask("9 1 2000 1"), ask("9 1 2001 1")], ["true 0", "false 0"]);
  });
});
