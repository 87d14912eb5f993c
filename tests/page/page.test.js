// The page of `keyfit explain --html`, in a real browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

import { CHROMIUM, KEYFIT } from "../tools.js";

const EXAMPLE = "000/100/011 111/110/101";
const RECTANGLES = "10110/01001 011/110/101/111";

const keyfit = (...args) =>
  spawnSync(KEYFIT, [...args, "--lang", "en"], { encoding: "utf8" }).stdout;

/** Writes the page anew, so that a failure can't leave an earlier test's page in its place. */
function writePage(args, file) {
  rmSync(file, { force: true });
  keyfit("explain", ...args, "--html", file);
}

describe("the page", { skip: CHROMIUM.skip }, () => {
  let browser, folder;
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "keyfit-page-"));
    browser = await chromium.launch({ executablePath: CHROMIUM.path, args: ["--disable-quic"] });
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  /** Runs `steps` on a new page, which must log no error and ask for nothing but itself. */
  async function withPage(args, options, steps) {
    const file = join(folder, "page.html");
    writePage(args, file);
    const page = await browser.newPage(options);
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on(
      "request",
      (request) => request.url() === pathToFileURL(file).href || trouble.push(request.url()),
    );
    await page.goto(pathToFileURL(file).href);
    await steps(page);
    await page.close();
    assert.deepEqual(trouble, []);
  }

  /** The placement shown, as `--at` takes it. */
  async function at(page) {
    const [, mirrored, ...numbers] = /(mirrored, )?(\d+)°.*row (-?\d+), col (-?\d+)/.exec(
      await page.innerText("#position"),
    );
    return numbers.join() + (mirrored ? ",mirrored" : "");
  }

  async function assertSumsAgree(page, pair) {
    const { collisions, unfilled } = JSON.parse(
      keyfit("explain", pair, "--json", "--at", await at(page)),
    );
    const cellsOf = (sum) =>
      page.$$eval(
        "#lock-cells > g",
        (cells, sum) =>
          cells
            .filter((cell) => cell.textContent === sum)
            .map(({ dataset }) => [+dataset.row, +dataset.col]),
        sum,
      );
    assert.deepEqual([await cellsOf("2"), await cellsOf("0")], [collisions, unfilled]);
    const counts = new RegExp(`^${collisions.length} collisions?, ${unfilled.length} unfilled`);
    assert.match(
      await page.innerText("#outcome"),
      collisions.length + unfilled.length ? counts : /opens/,
    );
  }

  test("steps through the placements in order, with the library's sums", () =>
    withPage([RECTANGLES, "--mirror"], {}, async (page) => {
      await page.click("#restart");
      assert.equal(await at(page), "0,-1,-4");
      await page.click("#forward");
      assert.equal(await at(page), "0,-1,-3");
      await page.locator("#scrub").fill("35");
      assert.equal(await at(page), "90,-4,-1");
      await page.click("#back");
      assert.equal(await at(page), "0,3,2");
      for (let step = 0; step < 268; step += 7) {
        await page.locator("#scrub").fill(String(step));
        await assertSumsAgree(page, RECTANGLES);
      }
    }));

  test("plays until the first fit, and pauses", () =>
    withPage([EXAMPLE], {}, async (page) => {
      await page.clock.install();
      await page.click("#play");
      assert.equal(await page.innerText("#play"), "Pause");
      await page.click("#play");
      assert.equal(await page.innerText("#play"), "Play");
      const paused = await at(page);
      await page.clock.runFor(2000);
      assert.equal(await at(page), paused);
      assert.notEqual(paused, "90,1,1");
      await page.selectOption("#speed", "600");
      await page.click("#play");
      await page.waitForSelector("#status.fits");
      assert.equal(await at(page), "90,1,1");
    }));

  test("moves and turns by keyboard and by mouse", () =>
    withPage([EXAMPLE], {}, async (page) => {
      for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown", "r"])
        await page.keyboard.press(key);
      assert.equal(await at(page), "180,2,0");
      await assertSumsAgree(page, EXAMPLE);
      await page.keyboard.press("f");
      const box = await page.locator("#key-outline").boundingBox();
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.mouse.down();
      await page.mouse.move(box.x - box.width / 6, box.y + box.height / 6);
      await page.mouse.up();
      await page.mouse.move(box.x + box.width, box.y + box.height);
      assert.equal(await at(page), "90,0,-1");
    }));

  test("fits a phone, and moves by touch", () => {
    const largest = keyfit(
      "gen",
      "--size",
      "20",
      "--key-size",
      "20",
      "--kind",
      "full-overlap",
      "--count",
      "1",
    );
    return withPage(
      [largest, "--at", "0,0,0"],
      { viewport: { width: 360, height: 740 }, hasTouch: true },
      async (page) => {
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        const box = await page.locator("#key-outline").boundingBox();
        const session = await page.context().newCDPSession(page);
        const touch = (type, cells) => {
          const point = {
            x: box.x + (box.width * 10.5) / 20,
            y: box.y + (box.height * cells) / 20,
          };
          return session.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: cells ? [point] : [],
          });
        };
        await touch("touchStart", 10.5);
        await touch("touchMove", 4.5);
        await touch("touchEnd");
        assert.equal(await at(page), "0,-6,0");
        await assertSumsAgree(page, largest);
      },
    );
  });

  test("goes where a map is clicked, and shows the overlap's ranges", () =>
    withPage([EXAMPLE, "--method", "overlap"], {}, async (page) => {
      const map = page.locator(".map").nth(3);
      const { width, height } = await map.boundingBox();
      await map.click({ position: { x: 0.9 * width, y: 0.3 * height } });
      assert.equal(await at(page), "270,-1,2");
      assert.match(
        await page.innerText("#trace"),
        /0 ≤ i < 2, 2 ≤ j < 3.*turned\[i\+1\]\[j-2\] != lock\[i\]\[j\]/s,
      );
      await page.locator(".map").nth(1).press("Enter");
      assert.equal(await at(page), "90,1,1");
    }));

  test("fills in the formula for a cell of the turned key", () =>
    withPage([EXAMPLE], {}, async (page) => {
      await page.locator('#turned [data-row="1"][data-col="0"]').hover();
      assert.match(
        await page.innerText("#formula"),
        /turned\[1\]\[0\] = key\[3-1-0\]\[1\] = key\[2\]\[1\] = 1/,
      );
    }));

  test("reaches a fit that lies off the lock", () =>
    withPage(["111/111/111 111/111/111", "--allow-outside"], {}, async (page) => {
      assert.equal(await page.innerText("#outcome"), "Off the lock: it opens");
      await page.click("#restart");
      assert.match(await page.innerText("#outcome"), /^1 collision/);
      await page.selectOption("#speed", "600");
      await page.click("#play");
      await page.waitForSelector("#status.fits");
      assert.equal(await page.innerText("#outcome"), "Off the lock: it opens");
      assert.doesNotMatch(await page.innerText("#trace"), /\[-/);
    }));

  test("draws the placement that was asked for, and says why it doesn't count", async () => {
    await withPage([EXAMPLE, "--at", "90,5,5"], {}, async (page) => {
      assert.equal(await at(page), "90,5,5");
      assert.equal(await page.innerText("#outcome"), "Off the lock: it doesn't count");
    });
    await withPage(["100/100/110 110/110/100", "--at", "0,0,0,mirrored"], {}, async (page) => {
      assert.equal(await page.innerText("#outcome"), "Mirrored: it doesn't count");
    });
  });

  test("counts a groove on a groove in the overlap's own test", () =>
    withPage([EXAMPLE, "--method", "overlap", "--at", "270,1,1"], {}, async (page) => {
      assert.match(await page.locator("#trace li").nth(1).innerText(), /groove on groove: [1-9]/);
    }));

  test("snaps a tap to the fit on a phone, and keeps its parts in place", () => {
    const pair = keyfit(
      "gen",
      "--size",
      "20",
      "--key-size",
      "20",
      "--kind",
      "rotation",
      "--count",
      "1",
    );
    return withPage([pair], { viewport: { width: 390, height: 844 } }, async (page) => {
      const fit = await at(page);
      const tops = () =>
        page.$$eval("#play, #maps", (all) =>
          all.map((element) => element.getBoundingClientRect().top + scrollY),
        );
      const before = await tops();
      await page.click("#restart");
      assert.deepEqual(await tops(), before);
      const ring = page.locator(".map .fit").first();
      await ring.scrollIntoViewIfNeeded();
      const box = await ring.boundingBox();
      await page.mouse.click(box.x + box.width / 2 + 5, box.y + box.height / 2 - 5);
      assert.equal(await at(page), fit);
      assert.match(await page.innerText("#readout"), /it opens/);
    });
  });

  test("plays on Space after a click on a button", () =>
    withPage([EXAMPLE], {}, async (page) => {
      await page.click("#restart");
      await page.keyboard.press("Space");
      assert.equal(await page.innerText("#play"), "Pause");
    }));

  test("zooms in when it says so", () =>
    withPage(
      [keyfit("gen", "--size", "6", "--key-size", "6", "--count", "1")],
      {},
      async (page) => {
        const width = async () => (await page.locator("#lock-cells").boundingBox()).width;
        const before = await width();
        assert.equal(await page.innerText("#zoom"), "Zoom in");
        await page.click("#zoom");
        assert.ok((await width()) > before);
      },
    ));

  test("keeps the maps of a tall lock short", () =>
    withPage([`[[1]] ${JSON.stringify(Array(20).fill([0]))}`], {}, async (page) => {
      assert.ok((await page.locator("#maps").boundingBox()).height < 720);
    }));

  test("mounts two pairs in one page, and takes one away", async () => {
    const dataOf = (pair) => {
      const file = join(folder, "data.html");
      writePage([pair], file);
      return JSON.parse(/application\/json">([^<]*)</.exec(readFileSync(file, "utf8"))[1]);
    };
    const { outputFiles } = buildSync({
      entryPoints: [fileURLToPath(new URL("../../web/viewer/index.js", import.meta.url))],
      loader: { ".css": "text", ".html": "text" },
      globalName: "viewer",
      bundle: true,
      write: false,
    });
    const page = await browser.newPage();
    await page.setContent('<div id="first"></div><div id="second"></div>');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.evaluate(
      (pairs) => {
        const hosts = document.querySelectorAll("div");
        window.removers = pairs.map((data, index) => window.viewer.mount(hosts[index], data));
      },
      [dataOf(EXAMPLE), dataOf("[[1]] [[1,0]]")],
    );
    await page.locator("#first #stage").press("r");
    assert.match(await page.innerText("#first #position"), /180°.*row 1, col 1/);
    assert.match(await page.innerText("#second #position"), /^0°.*row 0, col 1/);
    await page.evaluate(() => window.removers[0]());
    assert.equal(await page.locator("#stage").count(), 1);
    await page.close();
  });

  test("switches language and theme, and keeps a file name as text", () => {
    const name = "<!--<script><img src=x onerror=alert(1)>$& 열쇠.txt";
    writeFileSync(join(folder, name), EXAMPLE);
    return withPage([join(folder, name)], { colorScheme: "dark" }, async (page) => {
      assert.equal(await page.textContent("#name"), name);
      await page.click("#language");
      assert.equal(await page.innerText("h1"), "자물쇠와 열쇠");
      assert.doesNotMatch(await page.innerText("#body"), /undefined/);
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const dark = await background();
      await page.click("#theme");
      assert.notEqual(await background(), dark);
    });
  });
});
