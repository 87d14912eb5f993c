// Java on the site, from a paste to a fix. jvm.test.js has the details of its machine.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import { Site, check, markedLines, sample, untilDone, verdictOf } from "./site.js";

const solutionOf = (body) =>
  `class Solution {\n  public boolean solution(int[][] key, int[][] lock) {\n    ${body}\n  }\n}\n`;

describe("Java on the site", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  // One visit, as the compiler takes seconds to start.
  test("marks an error, mends a mistake, and works offline", () =>
    site.visit(async (page) => {
      const downloads = () => site.host.requests.filter((url) => url.includes(".classes"));
      assert.deepEqual(downloads(), []);
      assert.match((await check(page, solutionOf("return 1;"))).error, /incompatible types/);
      assert.deepEqual(await markedLines(page), ["    return 1;"]);
      assert.equal(downloads().length, 2);

      const { findings } = await check(page, sample("wrong/no_grooves_false.java"));
      assert.equal(findings[0].cause, "no-grooves");
      await untilDone(page);
      await page.click(".fix summary");
      await page.click(".apply");
      assert.deepEqual((await verdictOf(page)).findings, []);

      await page.evaluate(() => navigator.serviceWorker.ready);
      site.host.fault = (response) => response.destroy();
      await page.reload();
      const [crash] = (await check(page, solutionOf("return key[99][0] == 1;"))).findings;
      assert.deepEqual([crash.kind, crash.line], ["crash", 3]);

      const threaded = await check(page, solutionOf("new Thread().start(); return true;"));
      assert.match(threaded.error, /java\.lang\.Thread.*no fault of the solution/);
      assert.ok(await page.isVisible("#self-test"));
    }));
});
