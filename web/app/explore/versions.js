// Draws a version of the pair for the history, with its changed cells outlined.

import { shape } from "../../viewer/dom.js";
import { figuresOf } from "../check/drawing.js";
import { make } from "../elements.js";
import { whenOf } from "../history/dialog.js";
import { pairOf } from "../links.js";
import { words } from "../strings.js";
import { cellOf } from "./grid-editor.js";

/** @import { Entry } from "../history/entries.js" */

const GRIDS = /** @type {const} */ (["key", "lock"]);

/** With more changes than this, it is another pair and no edit. */
const MAX_CHANGED = 24;

/** Nothing if their sizes differ. @param {number[][]} before @param {number[][]} after */
function changedCells(before, after) {
  if (before.length !== after.length || before[0].length !== after[0].length) return [];
  return after.flatMap((row, y) =>
    row.flatMap((value, x) => (value === before[y][x] ? [] : { x, y })),
  );
}

/** @param {Entry} entry @param {Entry[]} older */
export function previewOf({ text }, [earlier]) {
  const pair = pairOf(text);
  const figures = figuresOf(
    GRIDS.map((name) => ({
      title: words()[name],
      cells: pair[name].map((row) => row.map((value) => cellOf(name, value))),
    })),
  );
  if (!earlier) return [figures];
  const before = pairOf(earlier.text);
  const changes = GRIDS.map((name) => changedCells(before[name], pair[name]));
  const count = changes.flat().length;
  if (count === 0 || count > MAX_CHANGED) return [figures];
  figures.querySelectorAll("svg").forEach((svg, index) => {
    for (const cell of changes[index])
      shape(svg, "rect", { class: "outline changed", width: 1, height: 1, ...cell });
  });
  return [make("p", { className: "quiet" }, words().cellsChangedSince(whenOf(earlier))), figures];
}
