// Lays out a report: the verdict, and each failing pair with its drawing.

import { copyButton, make, notice } from "../elements.js";
import { words } from "../strings.js";
import { drawingOf } from "./drawing.js";
import { tableOf } from "./steps.js";

/** @import { Finding, OnExplore, Report } from "../types.js" */

/** @param {Report} report @param {string[]} notes About the file. */
export function verdictOf(report, notes) {
  const badge = make("span", { className: report.isPass ? "badge pass" : "badge" }, report.verdict);
  return [
    make("h2", { className: "verdict" }, badge, " ", report.summary),
    ...tableOf(report),
    ...report.warnings.map((warning) => notice(warning, "warning")),
    ...notes.map((note) => notice(note)),
    ...report.notes.map((note) => make("p", { className: "quiet" }, note)),
  ];
}

/** @param {Finding["toCopy"][number]} snippet */
function fieldsOf({ heading, fields }) {
  const field = (/** @type {[string, string]} */ [name, text]) =>
    make(
      "div",
      { className: "field" },
      name && make("b", {}, name),
      make("code", {}, text),
      copyButton(text, name || heading),
    );
  return make("div", { className: "snippet" }, make("h4", {}, heading), ...fields.map(field));
}

/** @param {Finding} finding @param {number} index @param {OnExplore} onExplore */
export function cardOf(finding, index, onExplore) {
  const facts = finding.facts.flatMap(([name, text]) => [
    make("dt", {}, name),
    make("dd", {}, text),
  ]);
  return make(
    "article",
    { className: "card finding" },
    make("h3", {}, `${index + 1}. ${finding.title}`),
    make("dl", {}, ...facts),
    ...(finding.needsNoDrawing
      ? []
      : [make("p", {}, finding.caption), ...drawingOf(finding.drawing)]),
    make(
      "button",
      { className: "explore", onclick: () => onExplore(finding.drawing) },
      words().openInViewer,
    ),
    ...finding.toCopy.map(fieldsOf),
  );
}
