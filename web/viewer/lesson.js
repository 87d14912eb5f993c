// The rules, and why the padded board has its size, with the pair's own numbers.

import { setAttributes, shape } from "./dom.js";
import { areSquares, sizeOf } from "./model.js";

/** @import { Parts } from "./dom.js" */
/** @import { Data } from "./model.js" */
/** @import { Words } from "./strings.js" */

/** @param {Parts} parts @param {Data} data @param {Words} words */
export function drawLesson(parts, data, words) {
  const [key, lock] = [sizeOf(data.key), sizeOf(data.lock)];
  const isSquare = areSquares(data);
  const mayMirror = data.searched > 4;
  const rules = [
    isSquare ? words.squares(key.width, lock.width) : words.rectangles(key, lock),
    mayMirror ? words.movesWithMirror : words.moves,
    words.goal,
    words.overhangRule,
  ];
  const items = rules.map((rule) =>
    Object.assign(document.createElement("li"), { textContent: rule }),
  );
  parts.get("rules", HTMLElement).replaceChildren(...items);

  parts.setText("why-title", isSquare ? words.whyOfSquares : words.whyOfRectangles);
  parts.setText("why-padding", words.whyPadding(isSquare ? "M" : "W", key.width));
  parts.setText(
    "why-board",
    isSquare ? words.boardOfSquares(key.width, lock.width) : words.boardOfRectangles(key, lock),
  );
  const [overhang, side] = isSquare ? ["M−1 = ", "N = "] : ["W−1 = ", ""];
  const labels = [overhang + (key.width - 1), side + lock.width];
  drawRuler(parts.get("ruler", SVGSVGElement), key.width, lock.width, labels);
}

/**
 * One row of the board, with the key at its leftmost place above it and at its rightmost below.
 * @param {SVGSVGElement} svg @param {number} key @param {number} lock Their widths.
 * @param {string[]} labels For the padding and for the lock.
 */
function drawRuler(svg, key, lock, [paddingLabel, lockLabel]) {
  const [WIDTH, ROW, MARGIN] = [240, 26, 40];
  const padding = key - 1;
  const cell = Math.min(ROW + 8, WIDTH / (lock + 2 * padding));
  const left = (WIDTH - cell * (lock + 2 * padding)) / 2;
  svg.replaceChildren();
  setAttributes(svg, { viewBox: `${-MARGIN} -2 ${WIDTH + 2 * MARGIN} ${4.4 * ROW}` });
  /** @param {string} kind @param {number} row @param {number} start @param {number} length */
  const strip = (kind, row, start, length) => {
    for (let col = start; col < start + length; col++) {
      const place = { x: left + col * cell, y: row * 1.15 * ROW, width: cell, height: ROW };
      shape(svg, "rect", { class: kind, "stroke-width": cell / 40, ...place });
    }
  };
  strip("of-key", 0, 0, key);
  strip("of-padding", 1, 0, padding);
  strip("of-lock", 1, padding, lock);
  strip("of-padding", 1, padding + lock, padding);
  strip("of-key", 2, padding + lock - 1, key);

  /** @param {string} text @param {number} start @param {number} length @param {number} lean -1 to the left. */
  const measure = (text, start, length, lean) => {
    const [x, y, width] = [left + start * cell, 3.45 * ROW, length * cell];
    shape(svg, "path", { d: `M${x + 1} ${y}v4h${Math.max(0, width - 2)}v-4` });
    // A label that is wider than its stretch leans outwards, away from its neighbour.
    const shift = (lean * Math.max(0, 2 * MARGIN - width)) / 2;
    shape(svg, "text", { x: x + width / 2 + shift, y: y + 15 }).textContent = text;
  };
  measure(paddingLabel, 0, padding, -1);
  measure(lockLabel, padding, lock, 0);
  measure(paddingLabel, padding + lock, padding, 1);
}
