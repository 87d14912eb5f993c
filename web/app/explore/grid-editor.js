// A grid that is drawn by clicking, tapping or dragging a mouse, or by the arrow keys and Space.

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
import { MAX_SIDE, SideField } from "./side-field.js";

/** @import { OffGrid } from "../types.js" */

/** @param {"key" | "lock"} name @param {number} value @returns {import("../../viewer/cells.js").Cell} */
export function cellOf(name, value) {
  const bump = name === "key" ? "filled" : "bump";
  return [value ? bump : "groove", value];
}

/**
 * @typedef {object} Listener
 * @property {(kind: "drawing" | "resizing") => void} beforeEdit Once for a whole stroke.
 * @property {() => void} onChange
 */

export class GridEditor {
  /** @type {number[][]} */
  cells = [[0]];
  /** It is replaced and never changed, so it can be shared. @type {OffGrid} */
  offGrid = { remembered: [], extraWidth: 0 };
  cursor = { row: 0, col: 0 };
  /** The value that a drag paints. @type {number | undefined} */
  ink;

  /** @param {"key" | "lock"} name @param {Listener} listener */
  constructor(name, listener) {
    this.name = name;
    this.listener = listener;
    this.svg = byId(`${name}-grid`, SVGSVGElement);
    this.side = new SideField(name, (side) => this.resize(side));
    this.sheet = new Sheet(this.svg, { height: 1, width: 1 });
    this.mark = shape(this.svg, "rect");

    let isMouse = true;
    this.svg.onpointerdown = (event) => {
      isMouse = event.pointerType === "mouse";
      if (!isMouse || event.button !== 0) return;
      this.svg.setPointerCapture(event.pointerId);
      this.ink = this.toggle(pointedCell(this.svg, event));
    };
    // A finger that comes down may be about to scroll.
    this.svg.onclick = (event) => void (isMouse || this.toggle(pointedCell(this.svg, event)));
    this.svg.onpointermove = (event) =>
      this.ink !== undefined && this.paintTo(pointedCell(this.svg, event), this.ink);
    this.svg.onlostpointercapture = () => (this.ink = undefined);
    this.svg.onkeydown = (event) => this.onKey(event);
    const observer = new ResizeObserver(() => this.fit());
    for (const element of [this.svg, this.window]) observer.observe(element);
  }

  /** What is in sight of the grid. */
  get window() {
    return /** @type {HTMLElement} */ (this.svg.parentElement);
  }

  fit() {
    fitDigits(this.svg);
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.window;
    byId(`${this.name}-scrolls`, HTMLElement).hidden =
      scrollWidth <= clientWidth && scrollHeight <= clientHeight;
  }

  /** @param {number[][]} cells @param {OffGrid} [offGrid] */
  set(cells, offGrid) {
    this.offGrid = offGrid ?? { remembered: [], extraWidth: cells[0].length - cells.length };
    this.show(cells.map((row) => [...row]));
  }

  /** @param {number[][]} cells */
  show(cells) {
    const [height, width] = [cells.length, cells[0].length];
    this.cells = cells;
    this.side.show(height);
    byId(`${this.name}-size`, HTMLElement).textContent =
      height === width ? "" : `${height}×${width}`;
    byId(`${this.name}-editor`, HTMLElement).style.setProperty("--columns", String(width));
    this.svg.replaceChildren();
    setAttributes(this.svg, { viewBox: `-0.1 -0.1 ${width + 0.2} ${height + 0.2}` });
    this.sheet = new Sheet(this.svg, { height, width });
    this.mark = shape(this.svg, "rect", { class: "outline cursor", width: 1, height: 1 });
    fitDigits(this.svg);
    this.moveTo(this.cursor);
  }

  /** New cells change nothing: the key's are flat, and the lock's are bumps. @param {number} height */
  resize(height) {
    const width = clamp(height + this.offGrid.extraWidth, 1, MAX_SIDE);
    if (height === this.cells.length) return;
    this.listener.beforeEdit("resizing");
    const remembered = structuredClone(this.offGrid.remembered);
    this.cells.forEach((row, index) => Object.assign((remembered[index] ??= []), row));
    this.offGrid = { ...this.offGrid, remembered };
    const cell = (/** @type {number} */ row, /** @type {number} */ col) =>
      remembered[row]?.[col] ?? Number(this.name === "lock");
    const rowAt = (/** @type {number} */ row) =>
      Array.from({ length: width }, (_, col) => cell(row, col));
    this.show(Array.from({ length: height }, (_, row) => rowAt(row)));
    this.listener.onChange();
  }

  /** Starts a stroke, and returns the cell's new value. @param {{ row: number, col: number }} cell */
  toggle({ row, col }) {
    const old = this.cells[row]?.[col];
    if (old === undefined) return undefined;
    this.listener.beforeEdit("drawing");
    this.cursor = { row, col };
    this.paintTo(this.cursor, 1 - old);
    return 1 - old;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { row, col } = this.cursor;
    const step = arrowStep(event);
    if (step) this.moveTo({ row: row + step[0], col: col + step[1] });
    else if (event.key === " " || event.key === "Enter") this.toggle(this.cursor);
    else return;
    event.preventDefault();
    this.mark.scrollIntoView({ block: "nearest", inline: "nearest" });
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
    if (hasChanged) this.listener.onChange();
  }

  /** @param {{ row: number, col: number }} to */
  moveTo({ row, col }) {
    const { cells } = this;
    this.cursor = { row: clamp(row, 0, cells.length - 1), col: clamp(col, 0, cells[0].length - 1) };
    setAttributes(this.mark, { x: this.cursor.col, y: this.cursor.row });
    this.sheet.paint((row, col) => cellOf(this.name, cells[row][col]));
  }
}
