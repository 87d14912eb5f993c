// What the runtimes share. Each answers `started`, `slowdown`, `load`, `ask` and `printed`.

import { expose } from "comlink";

import { YARDSTICKS, gauge, work } from "./pace.js";

/** @param {(files: Record<string, ArrayBuffer>) => Record<string, (details: any) => unknown>} makeHandlers */
export function serve(makeHandlers, yardstick = YARDSTICKS.javascript) {
  self.onmessage = ({ data, ports }) => {
    self.onmessage = null;
    // C++ goes by JavaScript's speed too, as compiling a piece of work for it would take seconds.
    const slowdown = gauge(work, yardstick);
    expose({ started() {}, slowdown, ...makeHandlers(data) }, ports[0]);
  };
}

/** Counts what a solution prints, and ends it once that has gone on long enough. */
export class Meter {
  bytes = 0;
  deadline = Infinity;
  now = performance.now.bind(performance);

  get isOn() {
    return this.deadline < Infinity;
  }

  /** @param {number} bytes */
  add(bytes) {
    this.bytes += bytes;
    if (this.isOn && this.now() > this.deadline) throw new Error("enough has been printed");
  }

  /** @param {number} limit @param {() => unknown} run */
  measure(limit, run) {
    [this.bytes, this.deadline] = [0, this.now() + limit];
    run();
    this.deadline = Infinity;
    return String(this.bytes);
  }
}
