// A new release under an open tab, and hosts that fail.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";

import { CHROMIUM } from "../tools.js";
import { ROOT, Site, check, draftOf, sample, verdictOf } from "./site.js";

const CODE = sample("wrong/no_grooves_false.js");
const causeOf = ({ findings, error }) => error ?? findings[0].cause;
const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Builds the site from a copy of its sources in which every script differs. */
function buildAnotherRelease(folder) {
  for (const name of readdirSync(ROOT).filter((name) => name !== "web"))
    symlinkSync(join(ROOT, name), join(folder, name));
  const filter = (path) => !path.endsWith("dist");
  cpSync(join(ROOT, "web"), join(folder, "web"), { recursive: true, filter });
  for (const script of ["main.js", "engine/worker.js", "sandbox/serve.js"])
    appendFileSync(join(folder, "web/app", script), "globalThis.isLater = true;\n");
  execFileSync(process.execPath, ["web/build.js"], { cwd: folder });
  return join(folder, "web/dist");
}

describe("the site's host", { skip: CHROMIUM.skip }, () => {
  let site, folder, first, later;
  before(async () => {
    site = await Site.start();
    folder = mkdtempSync(join(tmpdir(), "keyfit-release-"));
    [first, later] = [site.host.folder, buildAnotherRelease(folder)];
  });
  afterEach(() => Object.assign(site.host, { folder: first, fault: undefined }));
  after(async () => {
    await site.stop();
    rmSync(folder, { recursive: true });
  });

  test("leaves an open tab what it has fetched, while a new tab gets the new release", () =>
    site.visit(async (page) => {
      await untilKept(page);
      await check(page, CODE);
      site.host.folder = later;
      const newTab = await page.context().newPage();
      await newTab.goto(site.host.url);
      await newTab.waitForFunction(() => globalThis.isLater);
      await newTab.evaluate(async () => (await navigator.serviceWorker.ready).update());
      assert.equal(causeOf(await check(newTab, CODE)), "no-grooves");
      await page.bringToFront();
      assert.equal(causeOf(await check(page, `${CODE}// again`)), "no-grooves");
      assert.equal(await page.evaluate(() => globalThis.isLater), undefined);
    }));

  test("reloads an open tab that needs a file which is gone, and goes on with its check", () =>
    site.visit(async (page) => {
      await untilKept(page);
      site.host.folder = later;
      await Promise.all([page.waitForEvent("load"), check(page, CODE).catch(() => {})]);
      assert.equal(causeOf(await verdictOf(page)), "no-grooves");
      assert.ok(await page.evaluate(() => globalThis.isLater));
      assert.equal((await draftOf(page)).code, CODE);
    }));

  test("works from the cache when the host is down, answers 503 or hangs", () =>
    site.visit(async (page) => {
      await untilKept(page);
      await check(page, CODE);
      const [hangs, isBusy, isDown] = [
        () => {},
        (response) => response.writeHead(503).end("Service unavailable"),
        (response) => response.destroy(),
      ];
      for (const fault of [hangs, isBusy, isDown]) {
        site.host.fault = fault;
        await page.reload();
        await page.click("#run");
        assert.equal(causeOf(await verdictOf(page)), "no-grooves");
      }
      const python = sample("wrong/three_rotations.py");
      assert.match(causeOf(await check(page, python)), /hasn't fetched yet.*online\.$/);
      site.host.fault = undefined;
      await page.click("#run");
      assert.equal(causeOf(await verdictOf(page)), "missing-rotation");
    }));
});
