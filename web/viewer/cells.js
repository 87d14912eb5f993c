// The one drawing of cells that every grid uses. A cell is one unit wide.

import { shape } from "./dom.js";

/** @import { CellState } from "./model.js" */
/** @typedef {[CellState, number | ""]} Cell Its state and its digit. */

/** With more cells than this, a few elements for each would be slow. Each state is then one path. */
const MAX_DETAILED = 1024;

/** As parts of a path that has come to a cell's corner. */
const [SQUARE, DISC, DIAMOND] = [
  "h1v1h-1z",
  "m.1 .5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0z",
  "m.5 .15l.35 .35l-.35 .35l-.35-.35z",
];

/** What tells a state apart in such a path, besides its colour. @type {Record<CellState, string>} */
const SIGNS = { filled: DISC, "overhang-bump": DISC, collision: DIAMOND, unfilled: DISC };

/**
 * Adds a cell one unit wide. Its state decides which of its shapes show.
 * @param {Element} parent @param {number} row @param {number} col @param {CellState} state @param {number | ""} value
 */
export function addCell(parent, row, col, state, value) {
  const cell = shape(parent, "g", {
    transform: `translate(${col} ${row})`,
    "data-row": row,
    "data-col": col,
  });
  shape(cell, "rect", { width: 1, height: 1 });
  shape(cell, "circle", { cx: 0.5, cy: 0.5, r: 0.4 });
  shape(cell, "path", { d: "M.5 .06L.94 .5L.5 .94L.06 .5z" });
  shape(cell, "text", { x: 0.5, y: 0.5 });
  paintCell(cell, state, value);
  return cell;
}

/** @param {Element} cell @param {CellState} state @param {number | ""} value */
function paintCell(cell, state, value) {
  if (cell.getAttribute("class") === `cell ${state}`) return;
  cell.setAttribute("class", `cell ${state}`);
  if (cell.lastChild) cell.lastChild.textContent = String(value);
}

/** A grid of cells that can be painted again and again. */
export class Sheet {
  /** @type {Element[]} */
  cells = [];

  /** @param {Element} parent @param {{ height: number, width: number }} size */
  constructor(parent, { height, width }) {
    this.group = shape(parent, "g");
    this.width = width;
    this.count = height * width;
  }

  /** @param {(row: number, col: number) => Cell | null} cellAt It has the same gaps each time. */
  paint(cellAt) {
    /** A move to each cell's corner, by its state. @type {Record<CellState, string[]>} */
    const corners = {};
    for (let index = 0; index < this.count; index++) {
      const [row, col] = [Math.floor(index / this.width), index % this.width];
      const cell = cellAt(row, col);
      if (!cell) continue;
      if (this.count > MAX_DETAILED) (corners[cell[0]] ??= []).push(`M${col} ${row}`);
      else if (this.cells[index]) paintCell(this.cells[index], ...cell);
      else this.cells[index] = addCell(this.group, row, col, ...cell);
    }
    if (this.count > MAX_DETAILED) this.group.replaceChildren();
    for (const [state, moves] of Object.entries(corners)) {
      const atEach = (/** @type {string} */ outline) => moves.join(outline) + outline;
      shape(this.group, "path", { class: `mass ${state}`, d: atEach(SQUARE) });
      if (SIGNS[state])
        shape(this.group, "path", { class: `sign ${state}`, d: atEach(SIGNS[state]) });
    }
  }
}
