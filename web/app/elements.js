// Makes elements. Children that are strings become text, and never markup.

import { words } from "./strings.js";

/** These hold sentences, which quote code in backticks. */
const PROSE = ["p", "li", "dd", "span", "h2", "h3"];

/** @param {Node | string} child @returns {(Node | string)[]} */
function withCode(child) {
  if (typeof child !== "string") return [child];
  const pieces = child.split(/`([^`\n]+)`/);
  return pieces.map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string | false | null | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  const present = children.flatMap((child) => child || []);
  element.append(...(PROSE.includes(tag) ? present.flatMap(withCode) : present));
  return element;
}

/**
 * @template {Element} T
 * @param {string} id @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

/** @param {string} text @param {string} [kind] */
export function notice(text, kind = "") {
  return make("p", { className: `notice ${kind}` }, make("span", {}, asSentence(text)));
}

/** The engine's errors are made to follow "keyfit: ". @param {string} text */
export function asSentence(text) {
  const start = text.replace(/^(?!keyfit)[a-z]/, (letter) => letter.toUpperCase());
  return /[.?!:)]$/.test(start) ? start : `${start}.`;
}

/**
 * Puts `text` on the clipboard, and says so on `button` for a moment.
 * @param {HTMLButtonElement} button @param {string} text
 */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP there is only the old way.
    const field = make("textarea", { value: text, className: "unseen" });
    button.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
    if (!isCopied) return void prompt(words().copyByHand, text);
  }
  button.dataset.done = words().copied;
  byId("announcer", HTMLElement).textContent = words().copied;
  setTimeout(() => delete button.dataset.done, 1500);
}

/** @param {string} text @param {string} what For a screen reader. */
export function copyButton(text, what, label = words().copy) {
  const button = make(
    "button",
    { ariaLabel: `${label}: ${what}`, onclick: () => copy(button, text) },
    label,
  );
  return button;
}
