// A check and a drawing, once, in WebKitGTK, which has Safari's engine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { tool } from "../tools.js";
import { sample, serve } from "./site.js";

const [DRIVER, SCREEN] = [tool("WebKitWebDriver"), tool("xvfb-run")];

/** What `attempt` gives, as soon as that is anything. */
async function soon(attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt();
    if (result) return result;
    await setTimeout(200);
  }
  assert.fail(`nothing came of ${attempt}`);
}

/** Playwright and Puppeteer don't drive WebKitGTK. WebDriver itself is plain JSON over HTTP. */
async function startBrowser(context) {
  const unused = await serve();
  const { port } = new URL(unused.url);
  unused.close();
  const driver = spawn(SCREEN.path, ["-a", DRIVER.path, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  context.after(() => process.kill(-driver.pid));
  const post = async (path, body) => {
    const options = { method: "POST", body: JSON.stringify(body) };
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/session${path}`, options)
    ).json();
    assert.ok(!value?.error, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const { sessionId } = await soon(() => post("", { capabilities: {} }).catch(() => undefined));
  return (command, body = {}) => post(`/${sessionId}/${command}`, body);
}

test("the site works in WebKit", { skip: DRIVER.skip || SCREEN.skip }, async (context) => {
  const host = await serve();
  context.after(() => host.close());
  const send = await startBrowser(context);
  const run = (script, ...args) => send("execute/sync", { script, args });
  const find = (selector) => send("element", { using: "css selector", value: selector });
  const click = async (selector) => send(`element/${Object.values(await find(selector))}/click`);

  for (const [name, cause] of [
    ["no_grooves_false.js", "no-grooves"],
    ["three_rotations.py", "missing-rotation"],
    ["no_grooves_false.java", "no-grooves"],
  ]) {
    await send("url", { url: host.url });
    const draft = JSON.stringify({ code: sample(`wrong/${name}`) });
    await run("sessionStorage.clear(); localStorage.setItem('keyfit.draft', arguments[0])", draft);
    await send("refresh");
    await click("#run");
    await soon(() => run("return document.querySelector('#verdict > *') !== null"));
    const json = await run("return document.querySelector('#verdict').dataset.json");
    assert.equal(JSON.parse(json).findings[0].cause, cause);
  }

  await click("#explore-tab");
  const verdict =
    "return document.querySelector('#viewer').shadowRoot?.querySelector('#verdict')?.innerText";
  assert.equal(await soon(() => run(verdict)), "opens");
  const moveTo = async (col) => {
    const cell = `#lock-grid [data-row='0'][data-col='${col}']`;
    const { x, y } = await run(
      "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()",
      cell,
    );
    return { type: "pointerMove", x: Math.round(x) + 9, y: Math.round(y) + 9 };
  };
  const actions = [
    await moveTo(0),
    { type: "pointerDown", button: 0 },
    await moveTo(2),
    { type: "pointerUp", button: 0 },
  ];
  await send("actions", {
    actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
  });
  await soon(async () => (await run(verdict)) === "stays shut");
  const { pair } = JSON.parse(await run("return localStorage.getItem('keyfit.draft')"));
  assert.deepEqual(pair.lock[0], [0, 0, 0]);
});
