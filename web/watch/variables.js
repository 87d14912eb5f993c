// Draws the variables of one moment: numbers in a row, and grids as grids.

import { fromEitherEnd, isAGrid } from "./run.js";

/** @import { Held, Value } from "./run.js" */
/** @typedef {typeof import("./strings.js").wordsIn.en} Words */

/** A record has no more of a list. */
const MOST_ITEMS = 16;

/** Its children are text, and never markup. @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {Held[]} variables @param {Words} words */
export function drawn(variables, words) {
  const plain = variables.filter(({ value }) => gridsIn(value).length === 0).map(chipOf);
  const figures = variables.flatMap((held) =>
    gridsIn(held.value).map(([index, grid]) => figureOf(held, index, grid, words)),
  );
  return [element("div", "chips", ...plain), element("div", "grids", ...figures)];
}

/** Itself, or each grid of a list with its index. @param {Value} value @returns {[string, number[][]][]} */
function gridsIn(value) {
  if (isAGrid(value)) return [["", value]];
  const isAList = Array.isArray(value) && value.every(isAGrid);
  return isAList ? value.map((grid, index) => [`[${index}]`, grid]) : [];
}

/** @param {Held} held */
function chipOf({ name, value, isNew, isOfACaller }) {
  const more = Array.isArray(value) && value.length === MOST_ITEMS ? " …" : "";
  const text = `${name} = ${JSON.stringify(value).replaceAll(",", ", ")}${more}`;
  return element("code", isNew ? "new" : isOfACaller ? "of-a-caller" : "", text);
}

/** @param {Held} held @param {string} index @param {number[][]} grid @param {Words} words */
function figureOf({ name, cells }, index, grid, words) {
  const touches = cells.map(([, row, col, written]) => {
    const isInside = grid.at(row)?.at(col) !== undefined;
    const kind = written === null ? "read" : "written";
    const at = isInside && [fromEitherEnd(row, grid.length), fromEitherEnd(col, grid[0].length)];
    const mayBeUnrecorded = grid.length === MOST_ITEMS && Math.min(row, col) >= 0;
    const what = isInside || mayBeUnrecorded ? words[kind] : words.outside;
    return { at: String(at), kind, place: `[${row}][${col}]`, what };
  });
  // To add to a cell is to read it and then to write it, and the later one shows.
  const latest = [...new Map(touches.map((touch) => [touch.place, touch])).values()];
  const cell = (/** @type {number} */ value, /** @type {number[]} */ at) => {
    const kind = latest.find((touch) => touch.at === String(at))?.kind ?? "";
    const shade = ["zero", "one"][Number(value)] ?? "other";
    return element("td", `${shade} ${kind}`, String(Number(value)));
  };
  const number = (/** @type {number} */ value) => element("th", "", String(value));
  const table = element(
    "table",
    "",
    element("tr", "", element("td", ""), ...grid[0].map((_, col) => number(col))),
    ...grid.map((line, row) =>
      element("tr", "", number(row), ...line.map((value, col) => cell(value, [row, col]))),
    ),
  );
  const notes = latest.map(({ place, what }) => `${place} ${what}`);
  if (grid.length === MOST_ITEMS) notes.push(words.large);
  const caption = element("figcaption", "", element("code", "", name + index));
  return element("figure", "", caption, table, element("p", "note", notes.join(", ")));
}
