// Exploring a pair on the site.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import { PHONE, Site, draftOf, drop, pairOf, paste, read, violationsOf } from "./site.js";

const PAIR = {
  key: [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 1],
  ],
  lock: [
    [1, 1, 1],
    [1, 1, 0],
    [1, 0, 1],
  ],
};

async function isOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

describe("the site", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  test("reads a paste, follows drawing and resizing, and explains a refusal", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
      await page.click("#key-larger");
      await page.fill("#paste", "자물쇠:\n1 1 1\n1 1 0\n1 0 1\n열쇠:\n0 0 0\n1 0 0\n0 1 1");
      await page.waitForSelector("#viewer #position:has-text('90°, top-left at row 1, col 1')");
      assert.deepEqual((await draftOf(page)).pair, PAIR);
      assert.deepEqual(await violationsOf(page), []);

      const box = await page.locator("#lock-grid").boundingBox();
      await page.mouse.move(box.x + box.width / 6, box.y + box.height / 6);
      await page.mouse.down();
      await page.mouse.move(box.x + (box.width * 5) / 6, box.y + box.height / 6, { steps: 6 });
      await page.mouse.up();
      await page.waitForSelector("#viewer #verdict:not(.opens)");
      assert.deepEqual((await draftOf(page)).pair.lock[0], [0, 0, 0]);

      await page.click("#key-larger");
      await page.locator("#key-grid").press("Space");
      const { key } = (await draftOf(page)).pair;
      assert.deepEqual([key.length, key[0][0]], [4, 1]);

      for (const side of ["65", "100", "0"]) {
        await page.locator("#key-side").selectText();
        await page.keyboard.type(`${side}\n`);
        assert.deepEqual((await draftOf(page)).pair.key, key);
        assert.match(await page.innerText("#key-limit"), /1 to 64/);
        assert.equal(await page.inputValue("#key-side"), "4");
      }

      await page.fill("#paste", "[[1, 0], [1]] [[1]]");
      assert.match(await page.innerText("#paste-messages .warning"), /row.*unchanged/s);
    }));

  test("keeps the code, the pair, the language and the theme over a reload, on a phone", () =>
    site.visit(
      async (page) => {
        await paste(page, "// 한글\n");
        await page.selectOption("select#language", "kotlin");
        await page.click("#other-language");
        await page.click("header #theme");
        assert.deepEqual(await violationsOf(page), []);
        await page.click("#explore-tab");
        await page.click("#lock-larger");
        await page.reload();
        await page.waitForSelector("#viewer #stage");
        assert.equal(await page.inputValue("#lock-side"), "4");
        assert.equal(await page.getAttribute("html", "data-theme"), "dark");
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        assert.deepEqual(await violationsOf(page), []);
        await page.click("#check-tab");
        assert.equal(await page.innerText("#run"), "검사하기");
        assert.equal(await page.inputValue("select#language"), "kotlin");
        assert.match(await page.innerText(".cm-content"), /한글/);
      },
      { viewport: { width: 390, height: 844 } },
    ));

  test("opens on the contest's example at its first step, with the rules and the sizes", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
      assert.equal(await page.innerText("#viewer #step"), "1 / 100");
      assert.ok(await isOnScreen(page, "#viewer #stage"));
      assert.match(await page.innerText("#viewer #rules"), /M = 3.*N = 3.*hang over/s);
      assert.match(await page.innerText("#viewer #why-board"), /N \+ 2M − 2 = 7/);
      assert.match(await page.innerText("#viewer #trace"), /board\[0\+i\]\[0\+j\] \+=/);
      const indices = await page.locator("#viewer .of-board").allTextContents();
      assert.equal(indices.join(""), "01234560123456");

      await page.fill("#paste", "10110/01001 011/110/101/111");
      await page.waitForSelector("#viewer #rules:has-text('H = 2 and its width W = 5')");
      assert.doesNotMatch(await page.innerText("#viewer #body"), /\b[MN] ?[−=-]/);
      await page.click("#contest-example");
      await page.waitForSelector("#viewer #step:text-is('1 / 100')");
    }));

  test("keeps its step, its method and its speed, and hears keys before it has the focus", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
      await page.waitForSelector("#viewer #stage");
      for (const key of "nnn") await page.keyboard.press(key);
      await page.click("#viewer #overlap");
      await page.click("header #theme");
      await page.click("#other-language");
      await page.locator("#lock-grid").press("Space");
      await page.waitForSelector("#viewer #verdict:not(.opens)");
      assert.equal(await page.innerText("#viewer #step"), "4 / 100");
      assert.equal(await page.getAttribute("#viewer #overlap", "aria-pressed"), "true");
      await page.locator("#paste").press("n");
      assert.equal(await page.innerText("#viewer #step"), "4 / 100");

      await page.selectOption("#viewer #speed", "60");
      await page.click("#contest-example");
      await page.waitForSelector("#viewer #step:text-is('1 / 100')");
      assert.equal(await page.inputValue("#viewer #speed"), "60");
      await page.reload();
      assert.equal(await page.inputValue("#viewer #speed"), "60");
    }));

  test("offers each test of a pasted pane, also after an edit and a reload", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
      await page.fill(
        "#paste",
        "테스트 1\n입력값 〉 [[1]], [[0, 1]]\n테스트 2\n입력값 〉 [[0]], [[1, 0]]",
      );
      await page.selectOption("#tests", { label: "Test 2 of 2" });
      assert.equal(await pairOf(page), "0 10");

      const pane = await page.inputValue("#paste");
      await page.click("#key-grid");
      assert.equal(await page.inputValue("#paste"), pane);
      await page.reload();
      await page.waitForSelector("#tests");
      assert.deepEqual([await pairOf(page), await page.inputValue("#paste")], ["1 10", pane]);
      await page.selectOption("#tests", { label: "Test 2 of 2" });
      assert.equal(await pairOf(page), "0 10");
      await page.click("#contest-example");
      await page.selectOption("#tests", { label: "Test 1 of 2" });
      assert.equal(await pairOf(page), "1 01");
    }));

  test("takes all the files of a drop, or says which it took", () =>
    site.visit(async (page) => {
      const code = "function solution(key, lock) {}";
      await drop(page, { "a.png": "\0", "b.js": code, "<i id=made>.js": code });
      assert.match(
        await page.innerText("#origin .notice"),
        /b\.js was opened.*a\.png, <i id=made>/,
      );
      await page.click("#code-history");
      const backup = JSON.stringify(JSON.parse(read("tests/site/stored.json")).backups[0].file);
      await drop(page, { "a.json": "{}", "b.json": backup });
      await page.waitForSelector(
        "#import-result:has-text('a.json: That is not'):has-text('b.json: Added')",
      );
      await page.click("#close-history");

      await page.click("#explore-tab");
      for (const [files, said, pair] of [
        [
          { "lock.csv": "\uFEFF0,1\n1,1", "key.txt": "1 0\n0 0\n" },
          "key.txt was taken as the key",
          "10/00 01/11",
        ],
        [{ a: "lock = [[0]]", b: "key = [[1]]" }, "as one pair: a, b", "1 0"],
        [{ c: "[[1]] [[0, 1]]", d: "no grid", e: "[[0]] [[1]]" }, "from c, e. d could not", "1 01"],
      ]) {
        await drop(page, files);
        for (const text of said.split(". "))
          await page.locator("#paste-messages", { hasText: text }).waitFor();
        assert.equal(await pairOf(page), pair);
      }
      await page.selectOption("#tests", { label: "Test 2 of 2" });
      assert.equal(await pairOf(page), "0 1");
    }));

  test("shows the picture first on a phone, with cells to tap, and beside the steps", () =>
    site.visit(async (page) => {
      await page.tap("#explore-tab");
      for (const part of ["#viewer #stage", "#lock-grid .cell >> nth=0"])
        assert.ok(await isOnScreen(page, part));
      await page.fill("#lock-side", "20");
      await page.keyboard.press("Enter");
      const corner = page.locator("#lock-grid [data-row='19'][data-col='19']");
      assert.ok((await corner.boundingBox()).width >= 28);
      await corner.tap();
      assert.equal((await draftOf(page)).pair.lock[19][19], 0);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
      await page.tap("#contest-example");
      await page.waitForSelector("#viewer #step:text-is('1 / 100')");

      await page.locator("#viewer #stepping").evaluate((bar) => bar.scrollIntoView());
      await page.evaluate(() => scrollBy(0, 8));
      const [stage, button, step] = await Promise.all(
        ["#stage", "#forward", "#trace li >> nth=2"].map((part) =>
          page.locator(`#viewer ${part}`).boundingBox(),
        ),
      );
      assert.ok(stage.y >= 0 && stage.y + stage.height <= button.y);
      assert.ok(step.y + step.height <= PHONE.viewport.height);
    }, PHONE));

  test("tells states by shape at 64×64, and rings the closest placement and its wrong cell", () =>
    site.visit(async (page) => {
      const grid = (cell) =>
        Array.from({ length: 64 }, (_, row) =>
          Array.from({ length: 64 }, (_, col) => cell(row, col)),
        );
      const key = grid((row, col) => Number((row * row + 3 * col * col + row * col) % 7 < 3));
      const lock = grid((row, col) => (row === 30 && col === 30 ? key[30][30] : 1 - key[row][col]));
      await page.click("#explore-tab");
      await page.waitForSelector("#viewer #stage");
      // It may be said too briefly for a test to look in time.
      const said = await page.locator("#working").evaluateHandle((status) => {
        const texts = [];
        new MutationObserver(() => texts.push(status.innerText)).observe(status, {
          childList: true,
        });
        return texts;
      });
      await page.fill("#paste", JSON.stringify({ key, lock }));
      await page.waitForSelector("#viewer #rings circle");
      await page.waitForSelector("#viewer .map .fit");
      assert.deepEqual(await said.jsonValue(), ["Trying every placement…", ""]);
      assert.equal(await page.locator("#viewer #rings circle").count(), 1);
      await page.click("#viewer #right");
      const signs = page.locator("#viewer #lock-cells .sign");
      const outlines = await signs.evaluateAll((all) => all.map((sign) => sign.classList[1]));
      assert.deepEqual(outlines.sort(), ["collision", "filled", "unfilled"]);
    }));
});
