// Lays out a report: the verdict, and each failing pair with its drawing.

import { Sheet } from "../../viewer/cells.js";
import { setAttributes, shape } from "../../viewer/dom.js";
import { copyButton, make, notice } from "../elements.js";
import { words } from "../strings.js";

/** @import { Cell } from "../../viewer/cells.js" */
/** @import { Finding, Report } from "../types.js" */

/** @param {Report} report @param {string[]} notes About the file. */
export function verdictOf(report, notes) {
  const badge = make("span", { className: report.isPass ? "badge pass" : "badge" }, report.verdict);
  return [
    make("h2", { className: "verdict" }, badge, " ", report.summary),
    ...report.warnings.map((warning) => notice(warning, "warning")),
    ...notes.map((note) => notice(note)),
    ...report.notes.map((note) => make("p", { className: "quiet" }, note)),
  ];
}

/** @param {(Cell | null)[][]} cells */
function drawn(cells) {
  const [height, width] = [cells.length, cells[0].length];
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  setAttributes(svg, {
    viewBox: `-0.1 -0.1 ${width + 0.2} ${height + 0.2}`,
    "aria-hidden": "true",
  });
  svg.classList.toggle("tiny", width > 16);
  svg.style.setProperty("--cells", String(width));
  new Sheet(svg, { height, width }).paint((row, col) => cells[row][col]);
  return svg;
}

/** @param {Finding} finding */
function figuresOf({ panels, keyOutline, lockOutline }) {
  const drawings = panels.map(({ cells }) => drawn(cells));
  const outline = (/** @type {number[]} */ [y, x, side], /** @type {string} */ name) =>
    shape(drawings[2], "rect", { class: name, x, y, width: side, height: side });
  outline(lockOutline, "outline");
  outline(keyOutline, "outline of-key");
  return panels.map(({ title }, index) =>
    make("figure", {}, drawings[index], make("figcaption", {}, title)),
  );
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

/** @param {Finding} finding @param {number} index @param {(finding: Finding) => void} onExplore */
export function cardOf(finding, index, onExplore) {
  const facts = finding.facts.flatMap(([name, text]) => [
    make("dt", {}, name),
    make("dd", {}, text),
  ]);
  const legend = finding.legend.map(({ cell, words }) => make("li", {}, drawn([[cell]]), words));
  return make(
    "article",
    { className: "card finding" },
    make("h3", {}, `${index + 1}. ${finding.title}`),
    make("dl", {}, ...facts),
    make("p", {}, finding.caption),
    make("div", { className: "figures" }, ...figuresOf(finding)),
    make("ul", { className: "legend" }, ...legend),
    make(
      "button",
      { className: "explore", onclick: () => onExplore(finding) },
      words().openInViewer,
    ),
    ...finding.toCopy.map(fieldsOf),
  );
}
