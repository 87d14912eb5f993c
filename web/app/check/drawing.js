// Draws grids: a key alone, or a key on its lock.

import { Sheet } from "../../viewer/cells.js";
import { setAttributes, shape } from "../../viewer/dom.js";
import { make } from "../elements.js";

/** @import { Cell } from "../../viewer/cells.js" */
/** @import { Drawing, Panel } from "../types.js" */

/** @param {(Cell | null)[][]} cells */
function drawn(cells) {
  const [height, width] = [cells.length, cells[0].length];
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  setAttributes(svg, {
    viewBox: `-0.1 -0.1 ${width + 0.2} ${height + 0.2}`,
    "aria-hidden": "true",
  });
  svg.classList.toggle("tiny", width > 16);
  svg.style.setProperty("--cells", String(width));
  new Sheet(svg, { height, width }).paint((row, col) => cells[row][col]);
  return svg;
}

/** @param {Panel[]} panels */
export function figuresOf(panels) {
  const figure = (/** @type {Panel} */ { title, cells }) =>
    make("figure", {}, drawn(cells), make("figcaption", {}, title));
  return make("div", { className: "figures" }, ...panels.map(figure));
}

/** With its legend. @param {Drawing} drawing */
export function drawingOf({ panels, legend, keyOutline, lockOutline }) {
  const figures = figuresOf(panels);
  const overlay = figures.querySelectorAll("svg")[2];
  const outline = (/** @type {number[]} */ [y, x, side], /** @type {string} */ name) =>
    shape(overlay, "rect", { class: name, x, y, width: side, height: side });
  outline(lockOutline, "outline");
  outline(keyOutline, "outline of-key");
  const items = legend.map(({ cell, words }) => make("li", {}, drawn([[cell]]), words));
  return [figures, make("ul", { className: "legend" }, ...items)];
}
