// Small helpers for elements, and the one drawing of a cell that every grid uses.

/** @import { CellState } from "./model.js" */

/** The elements of one viewer, by their ids. */
export class Parts {
  /** @param {ShadowRoot} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * @template {Element} T
   * @param {string} id
   * @param {new () => T} type
   * @returns {T}
   */
  get(id, type) {
    const element = this.root.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the viewer lacks #${id}`);
    return element;
  }

  /** @param {string} id @param {string} text */
  setText(id, text) {
    this.get(id, HTMLElement).textContent = text;
  }
}

/** @param {Element} element @param {Record<string, string | number>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * Adds an SVG element.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(parent, tag, attributes = {}) {
  // The parent's namespace, so that the page names no address at all.
  const element = document.createElementNS(parent.namespaceURI, tag);
  setAttributes(element, attributes);
  return parent.appendChild(element);
}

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
export function paintCell(cell, state, value) {
  if (cell.getAttribute("class") === `cell ${state}`) return;
  cell.setAttribute("class", `cell ${state}`);
  if (cell.lastChild) cell.lastChild.textContent = String(value);
}

/**
 * The cell under the pointer.
 * @param {SVGSVGElement} svg @param {MouseEvent} event
 */
export function pointedCell(svg, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    svg.getScreenCTM()?.inverse(),
  );
  return { row: Math.floor(point.y), col: Math.floor(point.x) };
}

/**
 * Hides the digits while the cells are too small to hold them.
 * @param {SVGSVGElement} svg
 */
export function fitDigits(svg) {
  svg.classList.toggle("tiny", (svg.getScreenCTM()?.a ?? 0) < 12);
}

/**
 * The step that an arrow key asks for.
 * @param {KeyboardEvent} event
 * @returns {[number, number] | undefined}
 */
export function arrowStep(event) {
  /** @type {Record<string, [number, number]>} */
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  return steps[event.key];
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
