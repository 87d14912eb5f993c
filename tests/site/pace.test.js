// The measuring of a runtime's speed, against a clock that is made up.

import assert from "node:assert/strict";
import { test } from "node:test";

import { gauge } from "../../web/app/sandbox/pace.js";

const YARDSTICK = { reference: 0.125, usual: 2.5, warmUp: 2000 };

/** Measures work that is `slowness(time)` times slower than the reference, on a clock with that tick. */
function measure(slowness, tick = 0.125) {
  let time = 0;
  const work = () => (time += YARDSTICK.reference * slowness(time));
  const slowdown = gauge(work, YARDSTICK, () => Math.floor(time / tick) * tick)();
  return { slowdown, took: time };
}

test("a usual runtime is measured in a moment, however coarse the clock", () => {
  for (const tick of [0.125, 1, 16]) {
    const { slowdown, took } = measure(() => 2, tick);
    assert.equal(slowdown, 2);
    assert.ok(took < 400);
  }
});

test("a runtime is not taken for slow while it warms up or is interrupted", () => {
  assert.equal(measure((time) => (time < 1500 ? 7 : 2)).slowdown, 2);
  assert.equal(measure((time) => (time % 20 < 1 ? 80 : 2)).slowdown, 2);
});

test("the limit is in whole seconds, from the judge's own to ten times that", () => {
  const limits = [0.2, 4.32, 50].map((slowness) => 10 * measure(() => slowness).slowdown);
  assert.deepEqual(limits, [10, 43, 100]);
});
