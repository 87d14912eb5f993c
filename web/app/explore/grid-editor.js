// A grid that is drawn by clicking and dragging, or by the arrow keys and Space.

import { Sheet } from "../../viewer/cells.js";
import {
  arrowStep,
  clamp,
  fitDigits,
  pointedCell,
  setAttributes,
  shape,
} from "../../viewer/dom.js";
import { byId } from "../elements.js";
import { words } from "../strings.js";

const MAX_SIDE = 64;

export class GridEditor {
  /** @type {number[][]} */
  cells = [[0]];
  cursor = { row: 0, col: 0 };
  /** The value that a drag paints. @type {number | undefined} */
  ink;

  /** @param {"key" | "lock"} name @param {() => void} onChange */
  constructor(name, onChange) {
    this.name = name;
    this.onChange = onChange;
    this.svg = byId(`${name}-grid`, SVGSVGElement);
    this.side = byId(`${name}-side`, HTMLInputElement);
    this.sheet = new Sheet(this.svg, { height: 1, width: 1 });
    this.mark = shape(this.svg, "rect");

    this.side.oninput = () => this.side.checkValidity() && this.resize(this.side.valueAsNumber);
    byId(`${name}-smaller`, HTMLButtonElement).onclick = () => this.resize(this.cells.length - 1);
    byId(`${name}-larger`, HTMLButtonElement).onclick = () => this.resize(this.cells.length + 1);
    this.svg.onpointerdown = (event) => {
      const { row, col } = pointedCell(this.svg, event);
      if (event.button !== 0 || this.cells[row]?.[col] === undefined) return;
      this.svg.setPointerCapture(event.pointerId);
      [this.ink, this.cursor] = [1 - this.cells[row][col], { row, col }];
      this.paintTo({ row, col }, this.ink);
    };
    this.svg.onpointermove = (event) =>
      this.ink !== undefined && this.paintTo(pointedCell(this.svg, event), this.ink);
    this.svg.onlostpointercapture = () => (this.ink = undefined);
    this.svg.onkeydown = (event) => this.onKey(event);
    new ResizeObserver(() => fitDigits(this.svg)).observe(this.svg);
  }

  /** @param {number[][]} cells */
  set(cells) {
    const [height, width] = [cells.length, cells[0].length];
    this.cells = cells.map((row) => [...row]);
    this.side.valueAsNumber = height;
    this.svg.replaceChildren();
    setAttributes(this.svg, { viewBox: `-0.1 -0.1 ${width + 0.2} ${height + 0.2}` });
    this.sheet = new Sheet(this.svg, { height, width });
    this.mark = shape(this.svg, "rect", { class: "outline cursor", width: 1, height: 1 });
    fitDigits(this.svg);
    this.moveTo(this.cursor);
  }

  /** New cells change nothing: the key's are flat, and the lock's are bumps. @param {number} wanted */
  resize(wanted) {
    const length = clamp(wanted, 1, MAX_SIDE);
    const cell = (/** @type {number} */ row, /** @type {number} */ col) =>
      this.cells[row]?.[col] ?? Number(this.name === "lock");
    this.set(
      Array.from({ length }, (_, row) => Array.from({ length }, (_, col) => cell(row, col))),
    );
    this.onChange();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { row, col } = this.cursor;
    const step = arrowStep(event);
    if (step) this.moveTo({ row: row + step[0], col: col + step[1] });
    else if (event.key === " " || event.key === "Enter")
      this.paintTo(this.cursor, 1 - this.cells[row][col]);
    else return;
    event.preventDefault();
    const now = this.cursor;
    byId("announcer", HTMLElement).textContent = words().cell(
      now.row,
      now.col,
      this.cells[now.row][now.col],
    );
  }

  /** Paints each cell on the way, which a quick drag would skip. @param {{ row: number, col: number }} end @param {number} value */
  paintTo(end, value) {
    const start = this.cursor;
    const steps = Math.max(Math.abs(end.row - start.row), Math.abs(end.col - start.col), 1);
    let hasChanged = false;
    for (let step = 1; step <= steps; step++) {
      const along = (/** @type {"row" | "col"} */ axis) =>
        Math.round(start[axis] + ((end[axis] - start[axis]) * step) / steps);
      if (this.cells[along("row")]?.[along("col")] !== 1 - value) continue;
      this.cells[along("row")][along("col")] = value;
      hasChanged = true;
    }
    this.moveTo(end);
    if (hasChanged) this.onChange();
  }

  /** @param {{ row: number, col: number }} to */
  moveTo({ row, col }) {
    const { cells } = this;
    this.cursor = { row: clamp(row, 0, cells.length - 1), col: clamp(col, 0, cells[0].length - 1) };
    setAttributes(this.mark, { x: this.cursor.col, y: this.cursor.row });
    const bump = this.name === "key" ? "filled" : "bump";
    this.sheet.paint((row, col) => [cells[row][col] ? bump : "groove", cells[row][col]]);
  }
}
