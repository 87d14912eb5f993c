// Lays out the verdict on each step of the code, and what shows each wrong one.

import { make, notice } from "../elements.js";
import { words } from "../strings.js";
import { mapsOf } from "./advice.js";
import { drawingOf, figuresOf } from "./drawing.js";

/** @import { Evidence, OnExplore, Report, Step } from "../types.js" */

/** @param {Step} step */
function rowOf({ name, verdict, place, word, sentence }) {
  return make(
    "li",
    { className: verdict },
    make("b", {}, name),
    make("span", { className: "word" }, word),
    make("span", {}, sentence, place && make("span", { className: "quiet" }, ` (${place})`)),
  );
}

/** @param {Step} step @param {Evidence} evidence @param {OnExplore} onExplore */
function cardOf({ name, place, sentence }, evidence, onExplore) {
  const { caption, keys, drawing, offsets, lesson, pair, replay } = evidence;
  const route = replay && { ...replay, name, sentence };
  const onclick = () => onExplore({ pair, at: drawing?.at, route });
  return make(
    "article",
    { className: "card evidence" },
    make("h3", {}, `${name}, ${place}`),
    ...(offsets ? mapsOf(offsets) : []),
    make("p", {}, caption),
    keys.length > 0 && figuresOf(keys),
    ...(drawing ? drawingOf(drawing) : []),
    ...(lesson ?? []).map((paragraph) => make("p", {}, paragraph)),
    make(
      "button",
      { className: "explore", onclick },
      route ? words().replay : words().openInViewer,
    ),
  );
}

/** @param {Report} report */
export function tableOf({ steps, afterSteps }) {
  if (steps.length === 0) return [];
  const table = make(
    "ul",
    { className: "card steps", ariaLabel: words().steps },
    ...steps.map(rowOf),
  );
  return afterSteps ? [table, notice(afterSteps, "warning")] : [table];
}

/** @param {Report} report @param {OnExplore} onExplore */
export function evidenceOf({ steps }, onExplore) {
  return steps.flatMap((step) => (step.evidence ? cardOf(step, step.evidence, onExplore) : []));
}
