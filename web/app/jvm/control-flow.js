// Turns a method's jumps into JavaScript, which has no goto.

import { markOf } from "./types.js";

/** @import { Code } from "./class-file.js" */

/**
 * @typedef {{ from: number, to: number }} Jump
 * @typedef {{ start: number, end: number, isLoop: boolean, depth: number }} Region
 *
 * @typedef {object} Flow
 * @property {Set<number>} joins The offsets at which the operands must be in their variables.
 * @property {(offset: number) => string} before The code ahead of an instruction.
 * @property {(jump: Jump) => string} jump
 * @property {(body: string, line: string) => string} around `line` is the code for the current line.
 */

/** A browser's parser recurses into each block. */
const MOST_DEPTH = 200;

/** @param {Code} code @param {Jump[]} jumps @returns {Flow} */
export function flowOf(code, jumps) {
  const regions = code.handlers.length === 0 ? nestedRegions(jumps) : undefined;
  return regions ? structured(regions, jumps) : dispatched(code, jumps);
}

/**
 * A loop for each target of a jump back, and a block that ends at each target of a jump ahead,
 * widened until they nest. There are none if a jump leads into the middle of a loop.
 * @param {Jump[]} jumps In the order of the code.
 */
function nestedRegions(jumps) {
  /** @type {Map<number, Region>[]} */
  const [loops, blocks] = [new Map(), new Map()];
  for (const { from, to } of jumps) {
    if (to <= from) loops.set(to, { start: to, end: from + 1, isLoop: true, depth: 1 });
    else if (!blocks.has(to)) blocks.set(to, { start: from, end: to, isLoop: false, depth: 1 });
  }
  const lastFirst = [...loops.values()].sort((a, b) => b.start - a.start);
  for (const loop of lastFirst)
    for (const { start, end } of lastFirst)
      if (loop.start < start && start < loop.end) loop.end = Math.max(loop.end, end);

  const regions = [...lastFirst, ...blocks.values()].sort((a, b) => a.end - b.end);
  /** @type {Region[]} */
  const outermost = [];
  for (const region of regions) {
    while (outermost.length > 0 && outermost[outermost.length - 1].end > region.start) {
      const inner = /** @type {Region} */ (outermost.pop());
      if (region.isLoop && inner.start < region.start) return undefined;
      region.start = Math.min(region.start, inner.start);
      region.depth = Math.max(region.depth, inner.depth + 1);
    }
    if (region.depth > MOST_DEPTH) return undefined;
    outermost.push(region);
  }
  return regions;
}

/** Labelled blocks and loops, which a browser optimises well. @param {Region[]} regions Inner ones first. @param {Jump[]} jumps @returns {Flow} */
function structured(regions, jumps) {
  const openings = new Map();
  for (const { start, end, isLoop } of regions) {
    const opening = isLoop ? `loop${start}:for(;;){` : `to${end}:{`;
    openings.set(start, opening + (openings.get(start) ?? ""));
  }
  let closed = 0;
  const closeUpTo = (/** @type {number} */ offset) => {
    let code = "";
    while (closed < regions.length && regions[closed].end <= offset)
      code += regions[closed++].isLoop ? "break}" : "}";
    return code;
  };
  return {
    joins: new Set(jumps.map(({ to }) => to)),
    before: (offset) => closeUpTo(offset) + (openings.get(offset) ?? ""),
    jump: ({ from, to }) => (to <= from ? `continue loop${to};` : `break to${to};`),
    around: (body) => body + closeUpTo(Infinity),
  };
}

/** One switch in a loop, which can express any jump and any handler. @param {Code} code @param {Jump[]} jumps @returns {Flow} */
function dispatched({ handlers }, jumps) {
  const edges = handlers.flatMap(({ start, end, target }) => [start, end, target]);
  const joins = new Set([0, ...edges, ...jumps.map(({ to }) => to)]);
  const catches = handlers.map(({ start, end, target, caught }) => {
    const matches = caught ? `&&s0[${JSON.stringify(markOf(caught))}]` : "";
    return `if(at>=${start}&&at<${end}${matches}){at=${target};continue}`;
  });
  return {
    joins,
    before: (offset) => (joins.has(offset) ? `case ${offset}:at=${offset};` : ""),
    jump: ({ to }) => `at=${to};continue;`,
    around: (body, line) =>
      `for(var at=0;;)try{switch(at){${body}}}` +
      `catch(thrown){s0=machine.throwable(thrown,${line});${catches.join("")}throw s0}`,
  };
}
