// Each runtime and the viewer, once, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { firefox } from "playwright-core";

import { tool } from "../tools.js";
import { sample, serve, verdictOf } from "./site.js";

const FIREFOX = tool("firefox-esr", "firefox");

test("the site works in Firefox", { skip: FIREFOX.skip }, async (context) => {
  const host = await serve();
  context.after(() => host.close());
  // This channel drives an ordinary Firefox, where the default needs Playwright's own build.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX.path });
  context.after(() => browser.close());
  const unemulated = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
  const page = await browser.newPage({ ...unemulated, viewport: null });

  for (const [name, cause] of [
    ["no_grooves_false.js", "no-grooves"],
    ["three_rotations.py", "missing-rotation"],
    ["three_rotations_skips_unturned.cpp", "missing-rotation"],
  ]) {
    await page.goto(host.url);
    const draft = JSON.stringify({ code: sample(`wrong/${name}`) });
    await page.evaluate((own) => localStorage.setItem("keyfit.draft", own), draft);
    await page.goto(host.url);
    await page.click("#run");
    const verdict = await verdictOf(page);
    assert.equal(verdict.findings?.[0].cause, cause, JSON.stringify(verdict));
  }
  await page.click("button.explore");
  await page.waitForSelector("#viewer #status.fits");
});
