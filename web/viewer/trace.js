// What a textbook method does at one placement, with its indices filled in.

import { sizeOf } from "./model.js";

/** @import { Parts } from "./dom.js" */
/** @import { Method, Model, Offsets, Position } from "./model.js" */
/** @import { Words } from "./strings.js" */

/** @param {Offsets} rows @param {Offsets} cols */
function ranges(rows, cols) {
  return `${rows.start} ≤ i < ${rows.end}, ${cols.start} ≤ j < ${cols.end}`;
}

/**
 * A sentence and its code for each step. The code has the same number of lines at every position.
 * @param {Model} model @param {Position} position @param {Words} words
 */
function boardSteps(model, position, words) {
  const { height, width } = sizeOf(model.data.poses[position.pose].cells);
  const { collisions, unfilled, total } = model.wrongAt(position);
  const [above, beside] = [height - 1, width - 1];
  const cell = `board[${above + position.row}+i][${beside + position.col}+j]`;
  const change = (/** @type {string} */ sign) =>
    model.touches(position) ? `${cell} ${sign} turned[i][j]` : words.offBoard;
  const rows = { start: above, end: above + model.lockSize.height };
  const cols = { start: beside, end: beside + model.lockSize.width };
  const verdict = total ? `${words.no} (${words.sums(collisions, unfilled)})` : words.yes;
  return [
    [
      words.boardSize,
      `board: ${rows.end + above}×${cols.end + beside}\nboard[${above}+i][${beside}+j] = lock[i][j]`,
    ],
    [words.boardAdd, change("+=")],
    [words.boardCheck, `board[i][j], ${ranges(rows, cols)}\n→ ${verdict}`],
    [words.boardUndo, change("-=")],
  ];
}

/** @param {Model} model @param {Position} position @param {Words} words */
function overlapSteps(model, position, words) {
  const { rows, cols } = model.clipped(position);
  const { collisions, unfilled, uncovered } = model.wrongAt(position);
  const minus = (/** @type {number} */ offset) => (offset < 0 ? `+${-offset}` : `-${offset}`);
  const comparison = model.touches(position)
    ? `turned[i${minus(position.row)}][j${minus(position.col)}] != lock[i][j]`
    : words.noOverlap;
  const equal = `→ ${words.collisionCount(collisions)}\n→ ${words.grooveOnGroove(unfilled - uncovered)}`;
  return [
    [words.overlapClip, model.touches(position) ? ranges(rows, cols) : words.noOverlap],
    [words.overlapCompare, `${comparison}\n${equal}`],
    [words.overlapRest, `→ ${words.uncoveredCount(uncovered)}`],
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
