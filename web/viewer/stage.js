// The large drawing: the key on the lock, within the padded board or with the overlap marked.
// One unit is one cell, and the lock's top-left corner is (0, 0).

import { Sheet } from "./cells.js";
import { fitDigits, pointedCell, setAttributes, shape } from "./dom.js";
import { sizeOf } from "./model.js";

/** @import { Parts } from "./dom.js" */
/** @import { Method, Model, Position } from "./model.js" */

/** The overhang that stays in sight when zoomed in. */
const ZOOMED_REACH = 2;

const OFF_LOCK_REACH = 3;

/** A larger board is drawn without its zeros, which would be too small to read. */
const MAX_CELLS_WITH_ZEROS = 1600;

/** On a lock with a longer side than this, a few wrong cells are hard to find, and get rings. */
const [MAX_SIDE_WITHOUT_RINGS, MAX_RINGS] = [20, 12];

export class Stage {
  /** The pose, method and zoom that the still parts were drawn for. */
  drawnFor = "";

  /**
   * @param {Parts} parts @param {Model} model
   * @param {(row: number, col: number) => void} onMove The key was dragged to a row and column.
   * @param {(i: number, j: number) => void} onPoint A cell of the turned key was pointed at.
   */
  constructor(parts, model, onMove, onPoint) {
    const { key, start } = model.data;
    this.model = model;
    this.position = start;
    /** The most that the key hangs over, in any pose. */
    this.reach = Math.max(key.length, key[0].length) - 1;
    this.canZoom = this.reach > ZOOMED_REACH + 1;

    this.svg = parts.get("stage", SVGSVGElement);
    this.padding = shape(this.svg, "g", { class: "padding" });
    this.key = shape(this.svg, "g");
    this.lockCells = new Sheet(this.svg, model.lockSize);
    this.lockCells.group.id = "lock-cells";
    shape(this.svg, "rect", { class: "outline", ...model.lockSize });
    this.keyOutline = shape(this.svg, "rect", { class: "outline key", id: "key-outline" });
    this.clip = shape(this.svg, "rect", { class: "outline clip", id: "clip" });
    this.rings = shape(this.svg, "g", { id: "rings" });
    this.axes = shape(this.svg, "g", { class: "axes" });

    /** The key cell that the pointer holds. @type {{ row: number, col: number } | undefined} */
    let held;
    const keyCell = (/** @type {MouseEvent} */ event) => {
      const { row, col } = pointedCell(this.svg, event);
      return { row: row - this.position.row, col: col - this.position.col };
    };
    this.keyOutline.addEventListener("pointerdown", (event) => {
      if (!(event instanceof PointerEvent)) return;
      held = keyCell(event);
      onPoint(held.row, held.col);
      this.svg.setPointerCapture(event.pointerId);
    });
    // A finger on the key drags it. Anywhere else it scrolls the page.
    this.keyOutline.addEventListener("touchstart", (event) => event.preventDefault(), {
      passive: false,
    });
    this.svg.addEventListener("pointermove", (event) => {
      const { row, col } = held ? pointedCell(this.svg, event) : keyCell(event);
      if (held) onMove(row - held.row, col - held.col);
      else if (event.target === this.keyOutline) onPoint(row, col);
    });
    this.svg.addEventListener("lostpointercapture", (event) => {
      if (event.target === this.svg) held = undefined;
    });
    new ResizeObserver(() => fitDigits(this.svg)).observe(this.svg);
  }

  /** @param {Position} position @param {Method} method @param {boolean} isZoomed */
  draw(position, method, isZoomed) {
    this.position = position;
    const { data } = this.model;
    const { cells } = data.poses[position.pose];
    // A key that lies just off the lock is shown there. One that is farther away is out of sight.
    const isOff = !this.model.touches(position);
    const reach = isOff ? this.reach + OFF_LOCK_REACH : isZoomed ? ZOOMED_REACH : this.reach;
    const drawnFor = [position.pose, method, reach].join();
    if (drawnFor !== this.drawnFor) {
      this.drawnFor = drawnFor;
      this.drawKey(cells);
      this.drawSurroundings(cells, method, reach);
    }
    setAttributes(this.key, { transform: `translate(${position.col} ${position.row})` });
    setAttributes(this.keyOutline, { x: position.col, y: position.row, ...sizeOf(cells) });
    const { rows, cols } = this.model.clipped(position);
    const display = method === "overlap" && !isOff ? "inline" : "none";
    setAttributes(this.clip, {
      display,
      x: cols.start,
      y: rows.start,
      width: Math.max(0, cols.end - cols.start),
      height: Math.max(0, rows.end - rows.start),
    });

    const side = Math.max(this.model.lockSize.height, this.model.lockSize.width);
    const hasRings =
      side > MAX_SIDE_WITHOUT_RINGS && this.model.wrongAt(position).total <= MAX_RINGS;
    this.rings.replaceChildren();
    this.lockCells.paint((row, col) => {
      const over = cells[row - position.row]?.[col - position.col] ?? 0;
      const under = data.lock[row][col];
      if (hasRings && over === under)
        shape(this.rings, "circle", {
          class: "outline",
          cx: col + 0.5,
          cy: row + 0.5,
          r: side / 24,
        });
      return [data.states.over[over][under], over + under];
    });
  }

  /** @param {number[][]} cells */
  drawKey(cells) {
    this.key.replaceChildren();
    shape(this.key, "rect", { class: "key-floor", ...sizeOf(cells) });
    const { beyond } = this.model.data.states;
    new Sheet(this.key, sizeOf(cells)).paint((row, col) => [
      beyond[cells[row][col]],
      cells[row][col],
    ]);
  }

  /**
   * The board's padding, and the indices: the lock's on two sides, and the board's on the others.
   * @param {number[][]} cells @param {Method} method @param {number} shown How much overhang is in sight.
   */
  drawSurroundings(cells, method, shown) {
    const { lockSize } = this.model;
    const [above, beside] = [
      Math.min(cells.length - 1, shown),
      Math.min(cells[0].length - 1, shown),
    ];
    const [bottom, right] = [lockSize.height + above, lockSize.width + beside];
    const [viewHeight, viewWidth] = [lockSize.height + 2 * shown, lockSize.width + 2 * shown];
    const fontSize = Math.max(0.3, Math.max(viewHeight, viewWidth) / 42);
    const margin = 2 * fontSize;
    const viewBox = [
      -shown - margin,
      -shown - margin,
      viewWidth + 2 * margin,
      viewHeight + 2 * margin,
    ];
    setAttributes(this.svg, { viewBox: viewBox.join(" ") });
    fitDigits(this.svg);

    this.padding.replaceChildren();
    if (method === "board") {
      for (let y = -above; y <= bottom; y++)
        shape(this.padding, "line", { x1: -beside, x2: right, y1: y, y2: y });
      for (let x = -beside; x <= right; x++)
        shape(this.padding, "line", { x1: x, x2: x, y1: -above, y2: bottom });
      for (let y = -above; y < bottom && viewHeight * viewWidth <= MAX_CELLS_WITH_ZEROS; y++) {
        for (let x = -beside; x < right; x++)
          shape(this.padding, "text", { x: x + 0.5, y: y + 0.5 }).textContent = "0";
      }
    }

    this.axes.replaceChildren();
    // When zoomed in, the key runs on under the indices. These strips hide it there.
    const far = 2 * (viewHeight + viewWidth);
    shape(this.axes, "rect", { x: -far, y: -shown - 0.1 - far, width: 2 * far, height: far });
    shape(this.axes, "rect", { x: -shown - 0.1 - far, y: -far, width: far, height: 2 * far });
    const [lastY, lastX] = [viewHeight - shown, viewWidth - shown];
    shape(this.axes, "rect", { x: -far, y: lastY + 0.1, width: 2 * far, height: far });
    shape(this.axes, "rect", { x: lastX + 0.1, y: -far, width: far, height: 2 * far });
    const every = fontSize > 2 ? 10 : fontSize > 0.6 ? 5 : 1;
    /** @param {number} index @param {number} x @param {number} y */
    const label = (index, x, y, kind = "") => {
      if (index % every !== 0) return;
      const attributes = { x, y, class: kind, style: `font-size:${fontSize}px` };
      shape(this.axes, "text", attributes).textContent = String(index);
    };
    for (let y = -shown; y < lastY; y++) label(y, -shown - margin / 2, y + 0.5);
    for (let x = -shown; x < lastX; x++) label(x, x + 0.5, -shown - margin / 2);
    if (method !== "board") return;
    const padding = { rows: cells.length - 1, cols: cells[0].length - 1 };
    for (let y = -above; y < bottom; y++)
      label(y + padding.rows, lastX + margin / 2, y + 0.5, "of-board");
    for (let x = -beside; x < right; x++)
      label(x + padding.cols, x + 0.5, lastY + margin / 2, "of-board");
  }
}
