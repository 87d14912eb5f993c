// The programs that the browser tests need. In CI, a missing one is a failure and not a skip.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The `path` of the first of these programs that is installed, and otherwise a reason to `skip`. */
export function tool(...names) {
  const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = names.flatMap(onPath).find(existsSync);
  assert.ok(path || !process.env.CI, `${names[0]} is needed in CI`);
  return { path, skip: !path && `SKIPPED: needs ${names[0]}` };
}

export const CHROMIUM = tool("chromium", "chromium-browser", "google-chrome");

export const KEYFIT =
  process.env.KEYFIT ?? fileURLToPath(new URL("../target/debug/keyfit", import.meta.url));
