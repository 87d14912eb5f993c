// Small helpers for elements.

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
