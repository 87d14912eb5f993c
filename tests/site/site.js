// Serves web/dist as the plainest of hosts would, under a sub-path, and drives it as a user does.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { CHROMIUM } from "../tools.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SUB_PATH = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** For a whole check, on a slow machine. */
const PATIENT = { timeout: 400_000 };

export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const sample = (name) => read(`crates/keyfit-cli/tests/solutions/${name}`);
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** A replacement that finds nothing would leave a test that passes for no reason. */
export function edited(code, from, to) {
  const result = code.replace(from, to);
  assert.notEqual(result, code, `the sample has no ${from}`);
  return result;
}

export async function serve() {
  // `fault` answers in place of the host.
  const host = { requests: [], folder: join(ROOT, "web/dist"), fault: undefined };
  const server = createServer((request, response) => {
    if (host.fault) return host.fault(response);
    host.requests.push(request.url);
    const name = request.url.slice(SUB_PATH.length) || "index.html";
    const file = join(host.folder, name);
    if (!request.url.startsWith(SUB_PATH) || !existsSync(file))
      return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" });
    response.end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => (server.closeAllConnections(), server.close());
  return host;
}

export class Site {
  static async start() {
    const browser = await chromium.launch({
      executablePath: CHROMIUM.path,
      // As a user's Chrome does, it then gives the sandboxed frame a process of its own.
      args: ["--disable-quic", "--site-per-process", "--enable-features=IsolateSandboxedIframes"],
    });
    return Object.assign(new Site(), { host: await serve(), browser });
  }

  /** Runs `steps` as a new visitor. The page must throw nothing, and ask no other host. */
  async visit(steps, { fragment = "", ...options } = {}) {
    const context = await this.browser.newContext({
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const trouble = [];
    context.on("weberror", (thrown) => trouble.push(thrown.error().message));
    const page = await context.newPage();
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(this.host.url) && !url.startsWith("blob:")) trouble.push(url);
    });
    try {
      await page.goto(this.host.url + fragment);
      await steps(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(trouble, []);
  }

  async stop() {
    await this.browser.close();
    this.host.close();
  }
}

export async function paste(page, code) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await page.click(".cm-content");
  await page.keyboard.press("Control+A");
  await page.keyboard.press("Control+V");
}

/** Drops files at once. `texts` has each by its name. */
export function drop(page, texts) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, texts);
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const draftOf = (page) => page.evaluate(() => JSON.parse(localStorage["keyfit.draft"]));
export const codeOf = async (page) => (await page.locator(".cm-line").allInnerTexts()).join("\n");
export const markedLines = (page) => page.locator(".cm-line.faulty").allInnerTexts();
export const untilDone = (page) => page.waitForSelector("#stop[aria-disabled=true]", PATIENT);

/** The JSON that the command would print, or the text of an error. It doesn't wait for a fix. */
export async function verdictOf(page) {
  await page.waitForSelector("#verdict > *", PATIENT);
  const json = JSON.parse(await page.getAttribute("#verdict", "data-json"));
  return json ?? { error: await page.innerText("#verdict") };
}

export async function check(page, code) {
  await paste(page, code);
  await page.click("#run");
  return verdictOf(page);
}

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** The pair on show, as a link has it. */
export async function pairOf(page) {
  await page.click("#share-pair");
  const [, key, lock] = /key=(.*)&lock=(.*)/.exec(await clipboard(page));
  return `${key} ${lock}`;
}

/** What axe finds wrong with the page as it is now. */
export async function violationsOf(page) {
  await page.evaluate(read("node_modules/axe-core/axe.min.js"));
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join("; ")}`);
}
