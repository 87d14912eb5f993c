// A link carries code or a pair in its fragment, which a browser sends to no server. Links of every
// release must keep opening, so a new format gets a new `v`.
//
//   #v=1&language=python&code=…      UTF-8, raw DEFLATE, and base64url
//   #v=1&sizes=3x3-3x3&key=000/100/011&lock=111/110/101
//
// A lock that has lost its end may still be a grid, so the sizes come first. Early links have none.

/** @import { Pair } from "./types.js" */

/** @typedef {{ pair: Pair, looksCut: boolean }} LinkedPair */

/** A short link could otherwise unpack to gigabytes. */
const MAX_CODE_BYTES = 1 << 20;

/** @param {string} fragment */
function withFragment(fragment) {
  return `${location.href.split("#")[0]}#v=1&${fragment}`;
}

/** @param {string} code @param {string} language */
export async function linkToCode(code, language) {
  const stream = new Blob([code]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return withFragment(`language=${language}&code=${safe}`);
}

/** @param {Pair} pair */
export function linkToPair({ key, lock }) {
  return withFragment(`sizes=${sizesOf({ key, lock })}&key=${textOf(key)}&lock=${textOf(lock)}`);
}

/** @param {Pair} pair */
function sizesOf({ key, lock }) {
  return [key, lock].map((grid) => `${grid.length}x${grid[0].length}`).join("-");
}

/** @param {number[][]} grid */
export function textOf(grid) {
  return grid.map((row) => row.join("")).join("/");
}

/**
 * Throws if the link is damaged.
 * @param {string} fragment
 * @returns {Promise<{ code: string, language: string } | LinkedPair | undefined>}
 */
export async function readLink(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) return undefined;
  if (fields.get("v") !== "1") throw new Error("a later format");
  const code = fields.get("code");
  if (code === null) return linkedPair(fields);

  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  let total = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      if ((total += chunk.length) > MAX_CODE_BYTES) throw new Error("too long");
      stream.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .pipeThrough(limit);
  return { code: await new Response(stream).text(), language: fields.get("language") ?? "" };
}

/** @param {URLSearchParams} fields @returns {LinkedPair} */
function linkedPair(fields) {
  const pair = { key: gridOf(fields.get("key")), lock: gridOf(fields.get("lock")) };
  const sizes = fields.get("sizes");
  if (sizes !== null && sizes !== sizesOf(pair)) throw new Error("cut short");
  return { pair, looksCut: sizes === null && isLikeCutSquares(pair) };
}

/** A square key, and what would be left of a square lock. @param {Pair} pair */
function isLikeCutSquares({ key, lock }) {
  const isSquareKey = key.length > 1 && key.length === key[0].length;
  return isSquareKey && lock.length < Math.max(lock[0].length, 2);
}

/** Throws unless it is a key, a space and a lock. @param {string} text @returns {Pair} */
export function pairOf(text) {
  const [key, lock, ...more] = text.split(" ").map(gridOf);
  if (!lock || more.length > 0) throw new Error("no pair");
  return { key, lock };
}

/** @param {string | null} text */
function gridOf(text) {
  const rows = (text ?? "").split("/");
  const isSound =
    rows.length <= 64 &&
    rows.every((row) => /^[01]{1,64}$/.test(row) && row.length === rows[0].length);
  if (!isSound) throw new Error("no grid");
  return rows.map((row) => Array.from(row, Number));
}
