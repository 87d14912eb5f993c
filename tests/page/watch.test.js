// The page of `keyfit check --html`, in a real browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { CHROMIUM, KEYFIT } from "../tools.js";

/** Line 16 lets a sum of 2 pass. */
const SOLUTION = `// </script><b id="made">
function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((_, r) => key.map((row) => row[r]).reverse());
    for (let top = 1; top < m + n; top++) {
      for (let left = 1; left < m + n; left++) {
        const 보드 = Array.from({ length: 2 * m + n }, () => Array(2 * m + n).fill(0));
        for (let r = 0; r < n; r++)
          for (let c = 0; c < n; c++) 보드[m + r][m + c] = lock[r][c];
        for (let r = 0; r < m; r++)
          for (let c = 0; c < m; c++) 보드[top + r][left + c] += key[r][c];
        let fits = true;
        for (let r = 0; r < n; r++)
          for (let c = 0; c < n; c++)
            if (보드[m + r][m + c] === 0) fits = false;
        if (fits) return true;
      }
    }
  }
  return false;
}
`;

describe("watching a run", { skip: CHROMIUM.skip }, () => {
  let browser, folder, address;
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "keyfit-watch-"));
    const [code, html] = [join(folder, "a.js"), join(folder, "run.html")];
    writeFileSync(code, SOLUTION);
    const args = ["check", "--lang", "en", "--no-fix", "--count", "200", code, "--html", html];
    const { status, stderr } = spawnSync(KEYFIT, args, { encoding: "utf8" });
    assert.deepEqual([status, stderr], [1, `Wrote ${html}. Open it in a browser.\n`]);
    address = pathToFileURL(html).href;
    browser = await chromium.launch({ executablePath: CHROMIUM.path, args: ["--disable-quic"] });
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  /** Runs `steps` on the page, which must log no error and ask for nothing but itself. */
  async function withPage(options, steps) {
    const page = await browser.newPage(options);
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() === address || trouble.push(request.url()));
    await page.goto(address);
    await steps(page);
    await page.close();
    assert.deepEqual(trouble, []);
  }

  const chip = (page, name) => page.innerText(`.chips code:text-matches("^${name} =")`);

  test("opens on the faulty line, with the learner's board and the cell that it reads", () =>
    withPage({}, async (page) => {
      assert.match(await page.innerText("#code [aria-current=step]"), /^16/);
      assert.match(await page.innerText("#sentence"), /보드\[\d\]\[\d\]/);
      assert.equal(await page.innerText("figure:has-text('보드') td.read"), "2");
      assert.match(await page.innerText("#code"), /<\/script><b id="made">/);
      assert.equal(await page.locator("#made").count(), 0);
    }));

  test("steps by line, placement and turn, both ways, through the whole run", () =>
    withPage({}, async (page) => {
      const opening = await page.innerText("#count");
      await page.keyboard.press("ArrowLeft");
      assert.equal(parseInt(await page.innerText("#count")), parseInt(opening) - 1);
      await page.locator("#slider").fill("0");
      await page.click("#turn button >> nth=1");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("ArrowDown");
      assert.deepEqual(
        [await chip(page, "turn"), await chip(page, "left")],
        ["turn = 0", "left = 2"],
      );
      await page.keyboard.press("ArrowUp");
      assert.equal(await chip(page, "left"), "left = 1");
      await page.click("#to-the-fault");
      assert.deepEqual(
        [await page.innerText("#count"), await page.innerText("#cut")],
        [opening, ""],
      );
    }));

  test("fits a phone, and keeps its place in the other language and theme", () =>
    withPage({ viewport: { width: 390, height: 740 } }, async (page) => {
      await page.keyboard.press("ArrowLeft");
      const moment = await page.innerText("#count");
      await page.click("#language");
      await page.click("#theme");
      assert.match(await page.innerText("#sentence"), /니다/);
      assert.equal(await page.getAttribute("main", "data-theme"), "dark");
      assert.equal(await page.innerText("#count"), moment);
      const { x, y, width, height } = await page.locator("#controls").boundingBox();
      assert.ok(x + width <= 390 && y + height <= 740);
    }));
});
