// Each runtime and the viewer, once, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

// Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";

import { tool } from "../tools.js";
import { sample, serve } from "./site.js";

const FIREFOX = tool("firefox-esr", "firefox");

test("the site works in Firefox", { skip: FIREFOX.skip }, async (context) => {
  const host = await serve();
  context.after(() => host.close());
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX.path });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);

  for (const [name, cause] of [
    ["no_grooves_false.js", "no-grooves"],
    ["three_rotations.py", "missing-rotation"],
    ["no_grooves_false.java", "no-grooves"],
    ["slide_stops_early_bottom.cpp", "slide-stops-early"],
  ]) {
    await page.goto(host.url);
    const draft = JSON.stringify({ code: sample(`wrong/${name}`) });
    await page.evaluate(() => sessionStorage.clear());
    await page.evaluate((stored) => localStorage.setItem("keyfit.draft", stored), draft);
    await page.goto(host.url);
    await page.click("#run");
    await page.waitForSelector("#verdict > *");
    // The words change as soon as the steps are in, and the findings stay.
    const json = await page.$eval("#verdict", (verdict) => verdict.dataset.json);
    assert.equal(JSON.parse(json).findings[0].cause, cause);
  }
  await page.$eval("button.explore", (button) => button.click());
  await page.waitForSelector("#viewer >>> #status.fits");
});
