// What a textbook method does at one placement, with its indices filled in.

import { sizeOf } from "./model.js";

/** @import { Parts } from "./dom.js" */
/** @import { Method, Model, Position } from "./model.js" */
/** @import { Words } from "./strings.js" */

/**
 * A sentence and its code for each step.
 * @param {Model} model @param {Position} position @param {Words} words
 */
function boardSteps(model, position, words) {
  const { height, width } = sizeOf(model.data.poses[position.pose].cells);
  const { collisions, unfilled, total } = model.wrongAt(position);
  const cell = `board[${position.row + height - 1} + i][${position.col + width - 1} + j]`;
  const side = (/** @type {number} */ lock, /** @type {number} */ key) =>
    `${lock} + 2×${key - 1} = ${lock + 2 * key - 2}`;
  const sides = new Set([side(model.lockSize.height, height), side(model.lockSize.width, width)]);
  const area = `board[${height - 1}..${height + model.lockSize.height - 2}][${width - 1}..${width + model.lockSize.width - 2}]`;
  return [
    [words.boardSize, `N + 2(M−1) = ${[...sides].join(", ")}`],
    [words.boardAdd, `${cell} += turned[i][j]`],
    [
      words.boardCheck,
      `${area}\n→ ${total ? `${words.no} (${words.sums(collisions, unfilled)})` : `${words.yes}: return true`}`,
    ],
    [words.boardUndo, `${cell} -= turned[i][j]`],
  ];
}

/** @param {Model} model @param {Position} position @param {Words} words */
function overlapSteps(model, position, words) {
  const { rows, cols } = model.clipped(position);
  const { collisions, unfilled, total } = model.wrongAt(position);
  const span = (/** @type {number[]} */ ends, offset = 0) =>
    ends.map((end) => end - offset).join("..");
  const minus = (/** @type {number} */ offset) => (offset < 0 ? `+ ${-offset}` : `- ${offset}`);
  const ranges = `lock[${span(rows)}][${span(cols)}]\nturned[${span(rows, position.row)}][${span(cols, position.col)}]`;
  const comparison = `turned[i ${minus(position.row)}][j ${minus(position.col)}] != lock[i][j]`;
  return [
    [words.overlapClip, ranges],
    [words.overlapCompare, `${comparison}\n→ ${words.collisionCount(collisions)}`],
    [words.overlapRest, `→ ${words.unfilledCount(unfilled)}${total ? "" : "\nreturn true"}`],
  ];
}

/**
 * @param {Parts} parts @param {Model} model
 * @param {Position} position @param {Method} method @param {Words} words
 */
export function drawTrace(parts, model, position, method, words) {
  parts.setText("trace-title", method === "board" ? words.boardTitle : words.overlapTitle);
  const items = (method === "board" ? boardSteps : overlapSteps)(model, position, words).map(
    ([sentence, source]) => {
      const [item, code] = [document.createElement("li"), document.createElement("code")];
      code.textContent = source;
      item.append(sentence, code);
      return item;
    },
  );
  parts.get("trace", HTMLElement).replaceChildren(...items);
}
