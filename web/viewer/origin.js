// The key beside the turned key, with one cell traced from the second back to the first.

import { Sheet } from "./cells.js";
import { arrowStep, clamp, fitDigits, pointedCell, setAttributes, shape } from "./dom.js";
import { areSquares, sizeOf } from "./model.js";

/** @import { Parts } from "./dom.js" */
/** @import { Data } from "./model.js" */

/**
 * Draws a grid, and returns the outline that marks one of its cells.
 * @param {SVGSVGElement} svg @param {number[][]} cells
 */
function drawGrid(svg, cells) {
  const { height, width } = sizeOf(cells);
  svg.replaceChildren();
  setAttributes(svg, { viewBox: `-0.1 -0.1 ${width + 0.2} ${height + 0.2}` });
  new Sheet(svg, { height, width }).paint((row, col) => [
    cells[row][col] ? "filled" : "groove",
    cells[row][col],
  ]);
  fitDigits(svg);
  return shape(svg, "rect", { class: "outline mark", width: 1, height: 1 });
}

export class Origin {
  at = { i: 0, j: 0 };

  /** @param {Parts} parts @param {Data} data */
  constructor(parts, data) {
    this.parts = parts;
    this.data = data;
    this.original = parts.get("original", SVGSVGElement);
    this.turned = parts.get("turned", SVGSVGElement);
    this.pose = data.start.pose;
    this.originalMark = drawGrid(this.original, data.key);
    this.turnedMark = drawGrid(this.turned, data.poses[this.pose].cells);
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      this.turned.addEventListener(type, (event) => {
        const { row, col } = pointedCell(this.turned, event);
        this.point(row, col);
      });
    }
    this.turned.addEventListener("keydown", (event) => {
      const step = arrowStep(event);
      if (!step) return;
      event.preventDefault();
      this.point(this.at.i + step[0], this.at.j + step[1]);
    });
    new ResizeObserver(() => [this.original, this.turned].forEach(fitDigits)).observe(this.turned);
    this.point(0, 0);
  }

  /** @param {number} pose */
  draw(pose) {
    if (pose === this.pose) return;
    this.pose = pose;
    this.turnedMark = drawGrid(this.turned, this.data.poses[pose].cells);
    this.point(this.at.i, this.at.j);
  }

  /** @param {number} i @param {number} j */
  point(i, j) {
    const { cells, origin } = this.data.poses[this.pose];
    this.at = { i: clamp(i, 0, cells.length - 1), j: clamp(j, 0, cells[0].length - 1) };
    const { height, width } = sizeOf(this.data.key);
    const [row, col] = origin.map(({ name, reversed }, axis) => {
      const [length, value] = [[height, width][axis], this.at[name]];
      const symbol = areSquares(this.data) ? "M" : ["H", "W"][axis];
      return reversed
        ? {
            formula: `${symbol}-1-${name}`,
            filled: `${length}-1-${value}`,
            index: length - 1 - value,
          }
        : { formula: name, filled: `${value}`, index: value };
    });
    setAttributes(this.turnedMark, { x: this.at.j, y: this.at.i });
    setAttributes(this.originalMark, { x: col.index, y: row.index });
    const steps = new Set([
      `key[${row.filled}][${col.filled}]`,
      `key[${row.index}][${col.index}]`,
      this.data.key[row.index][col.index],
    ]);
    const filledIn = `turned[${this.at.i}][${this.at.j}] = ${[...steps].join(" = ")}`;
    this.parts.setText(
      "formula",
      `turned[i][j] = key[${row.formula}][${col.formula}]\n${filledIn}`,
    );
  }
}
