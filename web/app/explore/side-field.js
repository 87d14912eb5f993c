// The field and the two buttons that set a grid's size, and the notice that names its limits.

import { byId, notice } from "../elements.js";
import { words } from "../strings.js";

export const MAX_SIDE = 64;

const isAllowed = (/** @type {number} */ side) =>
  Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;

export class SideField {
  side = 1;
  isRefused = false;

  /** @param {"key" | "lock"} name @param {(side: number) => void} onResize */
  constructor(name, onResize) {
    const input = (this.input = byId(`${name}-side`, HTMLInputElement));
    this.limit = byId(`${name}-limit`, HTMLElement);
    const ask = (/** @type {number} */ side) => {
      if (isAllowed(side)) onResize(side);
      this.show(this.side, !isAllowed(side));
    };
    // Not while it is being typed, because 65 starts with a 6.
    input.onchange = () => ask(input.valueAsNumber);
    input.oninput = () => {
      this.isRefused = input.value !== "" && !isAllowed(input.valueAsNumber);
      this.redraw();
    };
    byId(`${name}-smaller`, HTMLButtonElement).onclick = () => ask(this.side - 1);
    byId(`${name}-larger`, HTMLButtonElement).onclick = () => ask(this.side + 1);
  }

  /** @param {number} side */
  show(side, isRefused = false) {
    this.side = this.input.valueAsNumber = side;
    this.isRefused = isRefused;
    this.redraw();
  }

  redraw() {
    const notices = this.isRefused ? [notice(words().sideLimit(MAX_SIDE), "warning")] : [];
    this.limit.replaceChildren(...notices);
  }
}
