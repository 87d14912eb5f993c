// What to tell the user when the page itself has failed.

import { ofThisTab } from "./storage.js";
import { inBoth } from "./strings.js";

/** The release for which this tab has last reloaded, so that it does so only once. */
const RELOADED_FOR = "keyfit.reloaded-for";

/** The host's release, if that is another than this page's. */
async function otherRelease() {
  try {
    const options = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(3000) };
    const release = await (await fetch("release.txt", options)).text();
    return /^[\da-f]{64}$/.test(release) && release !== BUILD.release ? release : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A host has only the files of its newest release. If that is why one is missing, the page reloads.
 * @param {unknown} error @param {() => void} [beforeReload]
 */
export async function explained(error, beforeReload) {
  if (!(error instanceof Error) || error.name !== "Unreachable")
    return { error: inBoth((strings) => strings.broken(String(error))) };
  const release = await otherRelease();
  if (!release) return { error: inBoth((strings) => strings.unreachable) };
  const hasTried = ofThisTab.get(RELOADED_FOR) === release;
  ofThisTab.set(RELOADED_FOR, release);
  if (!hasTried && ofThisTab.isSaving) {
    beforeReload?.();
    location.reload();
  }
  return { error: inBoth((strings) => strings.outdated) };
}
