// Exploring a pair on the site, and what it keeps and shares.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import { Site, clipboard, draftOf, paste, read, violationsOf } from "./site.js";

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

describe("the site", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  test("reads a paste, follows drawing and resizing, and explains a refusal", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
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
        assert.equal(await page.inputValue("#lock-side"), "5");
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

  test("shares code by a link, which runs nothing and displaces nothing for good", () =>
    site.visit(async (page) => {
      const shared = "function solution() { while (true); } // <b>열쇠</b>";
      await paste(page, shared);
      await page.click("#share-code");
      await page.waitForSelector("#share-code[data-done]");
      const link = await clipboard(page);
      await paste(page, "my own");
      await page.goto(link);
      await page.waitForSelector("#status:has-text('came from a link')");
      assert.equal((await draftOf(page)).code, shared);
      assert.equal(await page.locator("iframe").count(), 0);
      await page.click("#restore");
      assert.equal((await draftOf(page)).code, "my own");

      await page.goto(link.slice(0, -9));
      await page.waitForSelector("#bad-link");
      assert.equal((await draftOf(page)).code, "my own");
    }));

  // What each release has stored. Entries are added to this file, and never edited.
  const stored = JSON.parse(read("tests/site/stored.json"));

  test("opens the links of every release", async () => {
    for (const { fragment, holds } of stored.links) {
      await site.visit(
        async (page) => {
          await page.waitForURL(site.host.url);
          const draft = await draftOf(page);
          assert.deepEqual(draft, { ...draft, ...holds });
        },
        { fragment },
      );
    }
  });

  test("opens the drafts of every release", async () => {
    for (const draft of stored.drafts) {
      await site.visit(async (page) => {
        await page.evaluate(
          (stored) => (localStorage["keyfit.draft"] = JSON.stringify(stored)),
          draft,
        );
        await page.reload();
        await page.click("#share-pair");
        assert.match(await clipboard(page), /key=10\/01&lock=011\/101\/111$/);
        assert.equal(await page.getAttribute("html", "lang"), draft.lang);
        assert.equal(await page.getAttribute("html", "data-theme"), draft.theme);
        await page.click("#check-tab");
        assert.equal(await page.innerText(".cm-content"), draft.code);
        assert.equal(await page.inputValue("select#language"), draft.language);
        await page.click("#restore");
        assert.equal(await page.innerText(".cm-content"), draft.beforeLink.code);
      });
    }
  });
});
