// How many times slower a runtime is here than the command's on the reference machine. The judge's
// time limit is multiplied by that. docs/site.md says how the references were measured.

/**
 * @typedef {object} Yardstick
 * @property {number} reference The milliseconds that its piece of work takes on the reference machine.
 * @property {number} usual A slowdown up to this is believed at once.
 * @property {number} warmUp For this many milliseconds after its start, the browser is optimising it.
 */

/** @type {Record<"python" | "javascript" | "java", Yardstick>} */
export const YARDSTICKS = {
  python: { reference: 0.069, usual: 2.5, warmUp: 2000 },
  javascript: { reference: 0.044, usual: 1, warmUp: 0 },
  // Java runs as JavaScript here, 2 to 10 times slower than on a JVM. It gets 4 times JavaScript's time.
  java: { reference: 0.044 / 4, usual: 4, warmUp: 0 },
};

/** In milliseconds: short enough that some rounds aren't interrupted, yet several ticks of a clock. */
const ROUND = 5;
const ROUNDS = 20;

/** A slowdown above the usual may be that of a busy moment, so it is measured at least this often. */
const TRIES = 3;

/** No case gets less time than at the judge, and an endless loop still ends soon enough. */
const [LEAST, MOST] = [1, 10];

/**
 * Call this as the runtime starts. What it returns gives the slowdown, to a tenth.
 * @param {() => unknown} work @param {Yardstick} yardstick
 */
export function gauge(work, { reference, usual, warmUp }, now = () => performance.now()) {
  const warmAt = now() + warmUp;
  return () => {
    let best = MOST;
    for (let tries = 0; best > usual && (tries < TRIES || now() < warmAt); tries++)
      best = Math.min(best, timeOf(work, now) / reference);
    return Math.max(Math.round(10 * best) / 10, LEAST);
  };
}

/** The milliseconds that `work` takes. @param {() => unknown} work */
export function timeOf(work, now = () => performance.now()) {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = now();
    let calls = 0;
    for (; now() - start < ROUND; calls++) work();
    return (now() - start) / calls;
  });
  // Slow rounds were interrupted. The very fastest may be an error of a coarse clock.
  return times.sort((a, b) => a - b)[2];
}

const [key, board] = [20, 60].map((side) =>
  Array.from({ length: side }, () => Array(side).fill(1)),
);

/** JavaScript's piece of work: a key slid along a row. */
export function work() {
  for (let left = 0; left < 40; left++)
    for (let row = 0; row < 20; row++)
      for (let col = 0; col < 20; col++) board[row][left + col] ^= key[col][19 - row];
}
