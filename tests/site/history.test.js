// No work is lost: drafts, links, the history, its export, and undo.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import {
  PHONE,
  Site,
  check,
  clipboard,
  codeOf,
  draftOf,
  file,
  markedLines,
  pairOf,
  paste,
  read,
  sample,
  untilDone,
  verdictOf,
  violationsOf,
} from "./site.js";

// What each release has stored. Entries are added to this file, and never edited.
const stored = JSON.parse(read("tests/site/stored.json"));

async function codesKept(page) {
  await page.click("#code-history");
  const codes = await page.locator("#versions pre").allTextContents();
  await page.click("#close-history");
  return codes;
}

async function linkTo(page, code) {
  await paste(page, code);
  await page.click("#share-code");
  await page.waitForSelector("#share-code[data-done]");
  await page.waitForSelector("#share-code:not([data-done])");
  return clipboard(page);
}

/** The text of the file that a press of `button` saves. */
async function exported(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  assert.match(download.suggestedFilename(), /^keyfit-backup-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), "utf8");
}

/** Returns what the page says of it. */
async function importFile(page, text) {
  await page.click("#code-history");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#import")]);
  await chooser.setFiles(file("backup.json", text));
  const said = await page.innerText("#import-result > *");
  await page.click("#close-history");
  await page.waitForSelector("#import-result > *", { state: "detached" });
  return said;
}

const backupOf = (code, pair = [], draft = { code: "", language: "", pair: null }) => ({
  format: "keyfit-backup",
  version: 1,
  draft,
  history: { code, pair },
});

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

describe("what the site keeps", { skip: CHROMIUM.skip }, () => {
  let site;
  before(async () => (site = await Site.start()));
  after(() => site.stop());

  test("keeps each version of the code with its report and its changes, over a reload", () =>
    site.visit(async (page) => {
      const code = sample("wrong/slide_starts_late_left.js");
      await check(page, code);
      await untilDone(page);
      const report = async () => [
        await verdictOf(page),
        await page.textContent(".card.fix"),
        await markedLines(page),
      ];
      const first = await report();
      await page.reload();
      await page.waitForSelector("#status:has-text('earlier check')");
      assert.deepEqual(await report(), first);

      await page.locator(".cm-content").press("Control+End");
      await page.keyboard.type("// <b id=made>");
      await page.reload();
      await page.waitForSelector("#stale");
      assert.equal(await page.isDisabled(".apply"), true);

      await page.click("#example");
      await page.reload();
      await page.click("#code-history");
      assert.deepEqual(await violationsOf(page), []);
      const [example, edit, checked] = await page.locator("#versions li").allInnerTexts();
      assert.match(example, /^not checked.*def /s);
      assert.match(
        edit,
        new RegExp(`^not checked.* ${code.split("\n").length} \\+ // <b id=made>`, "s"),
      );
      assert.doesNotMatch(edit, /function solution/);
      assert.match(checked, /^FAIL.*The slide starts too late/s);
      await page.click("#versions li:has(.badge:text('FAIL')) .primary");
      assert.equal((await draftOf(page)).code, code);
      assert.deepEqual(await report(), first);
      assert.equal((await codesKept(page)).length, 3);
    }));

  test("keeps all that is written between links, which run nothing", () =>
    site.visit(async (page) => {
      const shared = ["function solution() { while (true); } // <b>열쇠</b>", "second link"];
      const links = [await linkTo(page, shared[0]), await linkTo(page, shared[1])];
      await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
      await page.reload();

      await paste(page, "my own");
      await page.goto(links[0]);
      await page.waitForSelector("#status:has-text('came from a link')");
      assert.equal(await codeOf(page), shared[0]);
      assert.equal(await page.getAttribute("#stop", "aria-disabled"), "true");
      await paste(page, "new work");
      await page.goto(links[1]);
      await page.locator(".cm-content", { hasText: shared[1] }).press("End");
      await page.keyboard.type(" and more");
      await page.click("#restore");
      assert.equal(await codeOf(page), "new work");
      const all = ["my own", "new work", "second link and more", ...shared];
      assert.deepEqual((await codesKept(page)).sort(), all.sort());

      await page.goto(links[0].slice(0, -9));
      await page.waitForSelector("#bad-link");
      assert.equal(await codeOf(page), "new work");
      await page.click(".cm-content");
      assert.equal(await page.isVisible("#bad-link"), false);
    }));

  test("keeps the work of two tabs apart", () =>
    site.visit(async (first) => {
      const second = await first.context().newPage();
      await second.goto(site.host.url);
      for (const [page, text] of [
        [first, "one"],
        [second, "two"],
        [first, " more"],
      ]) {
        await page.click(".cm-content");
        await page.keyboard.type(text);
      }
      await Promise.all([first.reload(), second.reload()]);
      assert.deepEqual([await codeOf(first), await codeOf(second)], ["one more", "two"]);
      assert.deepEqual((await codesKept(first)).sort(), ["one more", "two"]);

      const unedited = await first.context().newPage();
      await unedited.goto(site.host.url);
      for (const { fragment } of stored.links) {
        await second.goto(site.host.url + fragment);
        await second.waitForURL(site.host.url);
      }
      await unedited.reload();
      assert.equal(await codeOf(unedited), "one more");
      assert.equal(await unedited.isVisible("#check"), true);
      assert.equal(await unedited.inputValue("#key-side"), "3");
    }));

  test("says when storage is full, until a version is deleted", () =>
    site.visit(async (page) => {
      await page.evaluate(() => {
        const [key, details] = ["keyfit.history.1.code:old", JSON.stringify({ time: 1 })];
        localStorage[key + "x".repeat(5000)] = details;
        for (let size = 1 << 22; size >= 1; size >>= 1) {
          try {
            localStorage[`filler ${size}`] = "x".repeat(size);
          } catch {
            // A smaller one may fit.
          }
        }
      });
      await paste(page, "my work");
      await page.waitForSelector("#not-saving");
      await page.click("#code-history");
      page.once("dialog", (question) => question.accept());
      await page.click("#versions li:has-text('oldxxx') .delete");
      await page.waitForSelector("#not-saving", { state: "hidden" });
      assert.equal((await draftOf(page)).code, "my work");
    }));

  test("asks to keep its storage once there is work, and says so unless that is granted", async () => {
    for (const answer of ["grants", "refuses", "never answers", "can't be asked"]) {
      await site.visit(async (page) => {
        await page.addInitScript((answer) => {
          window.questions = 0;
          const persist = async () => {
            window.questions++;
            return answer === "never answers" ? new Promise(() => {}) : answer === "grants";
          };
          const storage = { persist, persisted: async () => false };
          Object.defineProperty(navigator, "storage", {
            value: answer === "can't be asked" ? undefined : storage,
          });
        }, answer);
        await page.reload();
        const state = async () => [
          await page.evaluate(() => window.questions),
          await page.isVisible("main > .may-be-erased"),
        ];
        assert.deepEqual(await state(), [0, false]);
        await page.locator(".cm-content").pressSequentially("work");
        assert.deepEqual(await state(), [answer === "can't be asked" ? 0 : 1, answer !== "grants"]);
        await page.click("#code-history");
        assert.equal(await page.isVisible("#history .may-be-erased"), answer !== "grants");
      });
    }
  });

  test("carries all work to another browser in one file, with its text as text", async () => {
    const code = `${sample("wrong/no_grooves_false.js")}// <img id=made src=x> "열쇠" \\n 🔑`;
    let text, pair;
    await site.visit(async (page) => {
      await check(page, code);
      await paste(page, "my draft");
      await page.selectOption("select#language", "kotlin");
      await page.click("#explore-tab");
      await page.locator("#key-grid").press("Space");
      pair = await pairOf(page);
      text = await exported(page, "main > .may-be-erased .export");
    });
    await site.visit(async (page) => {
      assert.match(await importFile(page, text), /^Added 3 versions/);
      assert.match(await importFile(page, text), /already here/);
      await page.reload();
      assert.equal(await codeOf(page), "my draft");
      assert.equal(await page.inputValue("select#language"), "kotlin");
      await page.click("#code-history");
      assert.equal(await page.textContent("#versions li:has(.badge:text('FAIL')) pre"), code);
      assert.equal(await page.locator("#made, #stop[aria-disabled=false]").count(), 0);
      await page.click("#close-history");
      await page.click("#explore-tab");
      assert.equal(await pairOf(page), pair);
    }, PHONE);
  });

  test("merges a file into the work that is here, and loses nothing of either", () =>
    site.visit(async (page) => {
      const verdict = (words) => ({ isPass: false, summary: { en: words, ko: words } });
      await openWith(page, {
        "keyfit.history.1.code:later here": { time: 20, verdict: verdict("ours") },
        "keyfit.history.1.code:later there": {
          time: 10,
          verdict: verdict("ours"),
          language: "cpp",
        },
        "keyfit.draft": { code: "mine", pair: { key: [[1]], lock: [[0]] } },
      });
      const theirs = [
        { text: "later here", time: 15, verdict: verdict("theirs"), language: "java" },
        { text: "later there", time: 15, verdict: verdict("<b id=made>"), notKnownYet: true },
      ];
      const draft = { code: "their draft", language: "python", pair: "1 01" };
      const backup = JSON.stringify(backupOf(theirs, [], draft));
      assert.match(await importFile(page, `\uFEFF${backup}`), /^Added 2 versions/);

      await page.click("#code-history");
      assert.match(await page.innerText("#versions"), /<b id=made>/);
      const merged = JSON.parse(await exported(page, "#history .export"));
      const textsOf = (entries) => entries.map(({ text }) => text);
      assert.deepEqual(merged.draft, { code: "mine", language: "", pair: "1 0" });
      assert.deepEqual(textsOf(merged.history.pair).sort(), ["1 0", "1 01"]);
      assert.deepEqual(textsOf(merged.history.code.slice(0, 2)), ["their draft", "mine"]);
      assert.deepEqual(merged.history.code.slice(2), [
        { text: "later here", time: 20, verdict: verdict("ours"), language: "java" },
        { text: "later there", time: 15, verdict: verdict("<b id=made>"), language: "cpp" },
      ]);
    }));

  test("says why it refuses a file, and takes nothing from it", () =>
    site.visit(async (page) => {
      await paste(page, "mine");
      const before = await storageOf(page);
      const sound = { text: "sound", time: 1 };
      const withEntry = (fields) => JSON.stringify(backupOf([sound, { ...sound, ...fields }]));
      for (const [text, reason] of [
        ["", /not a file that keyfit/],
        ["null", /not a file that keyfit/],
        ['{"version": 1}', /not a file that keyfit/],
        ['{"format": "keyfit-backup", "version": 2}', /newer keyfit/],
        ['{"format": "keyfit-backup", "version": 1}', /damaged/],
        [withEntry({}).slice(0, -9), /damaged/],
        [withEntry({ text: 7 }), /damaged/],
        [withEntry({ time: 1e99 }), /damaged/],
        [withEntry({ verdict: { isPass: true } }), /damaged/],
        [JSON.stringify(backupOf([sound], [{ text: "10/1 1", time: 1 }])), /damaged/],
        [JSON.stringify(backupOf([sound], [], { code: "", language: "", pair: "1" })), /damaged/],
      ]) {
        const said = await importFile(page, text);
        assert.match(said, reason, text);
        assert.match(said, /Nothing was imported/);
      }
      assert.deepEqual(await storageOf(page), before);
    }));

  test("takes a file dropped on the history, and says when storage can't hold it", () =>
    site.visit(async (page) => {
      await paste(page, "mine");
      await page.click("#code-history");
      const dataTransfer = await page.evaluateHandle(
        (backup) => {
          // The oldest, which is not among those that are drawn at first.
          backup.history.code[0].text += " ".repeat(6 << 20);
          const transfer = new DataTransfer();
          transfer.items.add(new File([JSON.stringify(backup)], "backup.json"));
          return transfer;
        },
        backupOf([...Array(21).keys()].map((time) => ({ text: `old ${time}`, time }))),
      );
      await page.dispatchEvent("#history", "drop", { dataTransfer });
      assert.match(await page.innerText("#import-result > *"), /storage is full/);
      const { draft, history } = JSON.parse(await exported(page, "#history .export"));
      assert.deepEqual([draft.code, history.code.length], ["mine", 22]);
    }));

  test("keeps a pair that is replaced, and offers to bring back no other", () =>
    site.visit(async (page) => {
      await page.click("#explore-tab");
      await page.locator("#key-grid").press("Space");
      const own = await pairOf(page);
      await page.goto(`${site.host.url}#v=1&key=1&lock=01`);
      await page.waitForSelector("#pair-replaced");
      await page.reload();
      assert.equal(await pairOf(page), "1 01");
      await page.click("#pair-history");
      assert.deepEqual(await violationsOf(page), []);
      await page.locator("#versions .primary").last().click();
      assert.equal(await pairOf(page), own);

      await page.locator("#paste").pressSequentially("10/01 01/10/11", { delay: 30 });
      await page.waitForSelector("#lock-size:text-is('3×2')");
      await page.click("#restore-pair");
      assert.equal(await pairOf(page), own);
      await page.click("#undo");
      assert.equal(await page.isVisible("#restore-pair"), false);
      await page.click("#contest-example");
      await page.fill("#paste", "[[1]] [[0, 0]]");
      await page.waitForSelector("#lock-size:text-is('1×2')");
      assert.equal(await page.isVisible("#restore-pair"), false);
    }));

  test("shows no pair from a link that is cut short", () =>
    site.visit(async (page) => {
      await page.goto(`${site.host.url}#v=1&key=10/01/11&lock=011/101/110`);
      const own = await pairOf(page);
      const link = await clipboard(page);
      for (let end = link.indexOf("#v") + 2; end < link.length; end += 2) {
        await page.evaluate(
          (cut) => {
            document.querySelector("#bad-link").hidden = true;
            location.href = cut;
          },
          link.slice(0, end),
        );
        await page.waitForFunction(() => !location.hash);
        assert.equal(await page.isVisible("#bad-link"), true, link.slice(0, end));
      }
      assert.equal(await pairOf(page), own);

      // An early link doesn't tell its sizes, so this one may be whole.
      await page.goto(`${site.host.url}#v=1&key=10/01&lock=011/101`);
      await page.waitForSelector("#doubtful-link");
      assert.equal(await pairOf(page), own);
      await page.click("#open-anyway");
      assert.equal(await pairOf(page), "10/01 011/101");
    }));

  test("loses no cell to resizing, and undoes each stroke", () => {
    const lock = Array.from({ length: 17 }, (_, row) => "0".repeat(row).padEnd(17, "1"));
    const start = `10110/01001 ${lock.join("/")}`;
    return site.visit(
      async (page) => {
        await page.locator("#lock-side").selectText();
        await page.keyboard.type("18");
        const grown = [...lock.map((row) => `${row}1`), "1".repeat(18)];
        assert.equal(await pairOf(page), `10110/01001 ${grown.join("/")}`);
        for (const id of ["lock-smaller", "key-smaller", "key-larger"]) await page.click(`#${id}`);
        assert.equal(await pairOf(page), start);
        await page.click("#key-larger");
        assert.match(await pairOf(page), /^101100\/010010\/000000 /);

        const before = await pairOf(page);
        await page.locator("#lock-grid [data-row='0'][data-col='0']").hover();
        await page.mouse.down();
        await page.locator("#lock-grid [data-row='0'][data-col='9']").hover({ force: true });
        await page.mouse.up();
        const drawn = await pairOf(page);
        assert.match(drawn, / 0{10}1/);
        await page.keyboard.press("Control+Z");
        assert.equal(await pairOf(page), before);
        await page.click("#redo");
        assert.equal(await pairOf(page), drawn);

        for (const id of ["lock-smaller", "undo", "redo", "lock-larger"])
          await page.click(`#${id}`);
        assert.equal(await pairOf(page), drawn);
        await page.click("#lock-smaller");
        await page.reload();
        await page.click("#lock-larger");
        assert.equal(await pairOf(page), drawn);
      },
      { fragment: `#v=1&key=${start.replace(" ", "&lock=")}` },
    );
  });

  test("lets a finger scroll from a grid, and tap a cell", () =>
    site.visit(async (page) => {
      await page.tap("#explore-tab");
      await page.waitForSelector("#viewer #stage");
      const { x, y } = await page.locator("#key-grid [data-row='2'][data-col='0']").boundingBox();
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: x + 9, y: y + 9 });
      for (let up = 20; up <= 100; up += 20) await touch("touchMove", { x: x + 9, y: y - up });
      await page.waitForFunction(() => scrollY > 0);
      await touch("touchCancel");
      await page.tap("#key-grid [data-row='0'][data-col='1']");
      assert.equal(await pairOf(page), "010/100/011 111/110/101");
    }, PHONE));

  async function openWith(page, items) {
    const entries = Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]);
    await page.evaluate((all) => all.forEach((entry) => localStorage.setItem(...entry)), entries);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
  }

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
        await openWith(page, { "keyfit.draft": draft });
        assert.equal(await pairOf(page), "10/01 011/101/111");
        assert.equal(await page.getAttribute("html", "lang"), draft.lang);
        assert.equal(await page.getAttribute("html", "data-theme"), draft.theme);
        await page.click("#check-tab");
        assert.equal(await codeOf(page), draft.code);
        assert.equal(await page.inputValue("select#language"), draft.language);
        await page.click("#restore");
        assert.equal(await codeOf(page), draft.beforeLink.code);
        assert.equal(await page.inputValue("select#language"), draft.beforeLink.language);
        await page.reload();
        assert.deepEqual(await codesKept(page), [draft.beforeLink.code, draft.code]);
      });
    }
  });

  test("opens the histories of every release", async () => {
    for (const { items, holds } of stored.histories) {
      await site.visit(async (page) => {
        await openWith(page, items);
        await page.click("#code-history");
        await page.click(`#versions li:has-text("${holds.summary}") .primary`);
        assert.equal(await codeOf(page), holds.code);
        await page.click("#explore-tab");
        await page.click("#pair-history");
        await page.click("#versions .primary");
        assert.equal(await pairOf(page), holds.pair);
      });
    }
  });

  test("opens the exported files of every release", async () => {
    for (const { file, holds } of stored.backups) {
      await site.visit(async (page) => {
        const { draft, older } = holds;
        const shown = async () => [await codeOf(page), await page.inputValue("select#language")];
        await importFile(page, JSON.stringify(file));
        assert.deepEqual(await shown(), [draft.code, draft.language]);
        await page.click("#code-history");
        await page.click(`#versions li:has-text("${older.summary}") .primary`);
        assert.deepEqual(await shown(), [older.code, older.language]);
        await page.click("#explore-tab");
        assert.equal(await pairOf(page), draft.pair);
        await page.click("#pair-history");
        await page.locator("#versions .primary").last().click();
        assert.equal(await pairOf(page), older.pair);
      });
    }
  });
});
