// Tells a post from a program where the engine can't, and makes Markdown of it, which the engine reads.

/** Besides `pre`: Color Scripter, Naver's editor, and GitHub's gists. */
const CODE_BLOCKS = "pre, .colorscripter-code-table td, .__se_code_view, table.highlight";

/** Each of these takes a line of its own. */
const LINES = "div, p, li, tr";

const FENCE = /^[ \t]*(```|~~~)/m;

/** How a line of a program may start or end, and a line of prose doesn't. */
const LIKE_CODE =
  /^(#\s*include|\/[/*]|@|(def|class|import|from|package|using|public|function|fun|const|let|var|if|for|while)\b|\w+\s*=)|[{};]\s*$/;

/** @param {string} text @param {string} [name] Its file's. */
export function isHtml(text, name = "") {
  if (/\.x?html?$/i.test(name)) return true;
  // Markdown may start with a tag too.
  return /^\s*<(!doctype|!--|\?xml|[a-z][a-z\d]*[\s>])/i.test(text) && !FENCE.test(text);
}

/** Prose, with code that is only indented. A program with a syntax error must not pass for one. @param {string} text */
export function isUnfencedPost(text) {
  const atMargin = text.split("\n").filter((line) => /^\S/.test(line));
  const isProse = atMargin.length > 0 && !atMargin.some((line) => LIKE_CODE.test(line));
  return isProse && /\n[ \t\r]*\n( {4}|\t)/.test(text) && !FENCE.test(text);
}

/** Its blocks of code, each in a fence. @param {string} html */
export function markdownOf(html) {
  // Such a document runs no script, and fetches nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of body.querySelectorAll("script, style, button")) part.remove();
  const innermost = (/** @type {string} */ selector) =>
    [...body.querySelectorAll(selector)].filter((block) => !block.querySelector(selector));
  const blocks = innermost(CODE_BLOCKS);
  const fenced = (/** @type {Element} */ block) => `~~~~~~~~\n${textOf(block)}\n~~~~~~~~\n`;
  return (blocks.length > 0 ? blocks : innermost("code")).map(fenced).join("\n");
}

/** With the line breaks that a browser would show. @param {Element} block @returns {string} */
function textOf(block) {
  // A `pre` may have a toolbar beside its `code`.
  const inner = block.querySelector(":scope > code:only-of-type");
  if (inner) return textOf(inner);
  const lines = [...block.querySelectorAll(LINES)].filter((line) => !line.querySelector(LINES));
  const textIn = (/** @type {Element} */ part) => {
    for (const lineBreak of part.querySelectorAll("br")) lineBreak.replaceWith("\n");
    // A row's first cell may hold its number.
    const code = part.matches("tr") ? part.lastElementChild : part;
    return (code?.textContent ?? "").replace(/\n$/, "");
  };
  return (lines.length > 0 ? lines : [block]).map(textIn).join("\n").replaceAll("\u00A0", " ");
}
