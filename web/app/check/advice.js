// Lays out what follows the findings: a fix, which stays folded, or maps of what the solution does.

import { make } from "../elements.js";
import { words } from "../strings.js";

/** @import { Change, Leads, MapGroup } from "../types.js" */

const SIGNS = { kept: " ", removed: "−", added: "+" };

/** @type {Record<string, string>} */
const MARKS = { always: "○", sometimes: "△", never: "✕", "no-answer": "!", untested: "·" };

/** @param {Change["hunks"][0][0]} line */
export function diffLineOf([kind, number, code]) {
  const margin = make("span", {}, `${number ?? ""}`.padStart(3) + ` ${SIGNS[kind]} `);
  return make("div", { className: kind }, margin, code);
}

/** @param {Change} change @param {() => void} onApply */
export function changeOf({ title, reasons, hunks, proof }, onApply) {
  const diff = (/** @type {Change["hunks"][0]} */ hunk) =>
    make("pre", { className: "diff", tabIndex: 0 }, make("div", {}, ...hunk.map(diffLineOf)));
  const folded = make(
    "details",
    {},
    make("summary", {}, words().showFix),
    ...reasons.map((reason) => make("p", {}, reason)),
    ...hunks.map(diff),
    proof && make("p", { className: "quiet" }, proof),
    make("button", { className: "primary apply", onclick: onApply }, words().apply),
  );
  return make(
    "section",
    { className: "card fix" },
    make("h3", {}, title),
    make("p", { className: "if-marked" }, words().tryFirst),
    folded,
  );
}

/** For a fix of several changes. @param {string} proof @param {() => void} onApply */
export function togetherOf(proof, onApply) {
  return make(
    "section",
    { className: "card fix" },
    make("p", {}, proof),
    make("button", { className: "primary apply-all", onclick: onApply }, words().applyAll),
  );
}

/** @param {MapGroup} group */
export function mapsOf({ question, firstIndex, maps, legend }) {
  const names = Object.fromEntries(legend);
  const number = (/** @type {number} */ index, /** @type {string} */ scope) =>
    make("th", { scope }, String(firstIndex + index));
  const cell = (/** @type {string} */ mark) =>
    make(
      "td",
      { className: mark },
      make("span", { role: "img", ariaLabel: names[mark] }, MARKS[mark]),
    );
  const table = (/** @type {MapGroup["maps"][0]} */ { title, marks }) =>
    make(
      "table",
      { className: "map" },
      title && make("caption", {}, title),
      make("tr", {}, make("td"), ...marks.map((_, col) => number(col, "col"))),
      ...marks.map((row, index) => make("tr", {}, number(index, "row"), ...row.map(cell))),
    );
  const key = legend.map(([mark, text]) =>
    make("li", {}, make("span", { className: mark }, MARKS[mark]), text),
  );
  return [
    make("p", {}, question),
    make("div", { className: "figures" }, ...maps.map(table)),
    make("ul", { className: "legend map" }, ...key),
  ];
}

/** @param {Leads} leads */
export function leadsOf({ title, paragraphs, maps }) {
  const text = paragraphs.map((paragraph) => make("p", {}, paragraph));
  return make(
    "section",
    { className: "card leads" },
    make("h3", {}, title),
    ...text,
    ...maps.flatMap(mapsOf),
  );
}
