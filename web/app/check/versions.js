// What the history says of a version of the code: its verdict, and what is new in it.

import { asSentence, make } from "../elements.js";
import { changedLines } from "../history/changes.js";
import { whenOf } from "../history/dialog.js";
import { inBoth, words } from "../strings.js";
import { diffLineOf } from "./advice.js";

/** @import { Details, Entry } from "../history/entries.js" */
/** @import { Report, Result } from "../types.js" */

const MAX_LINES_SHOWN = 6;

/** The summaries of failures are all alike, so the fault itself comes first. @param {Report} report */
function gistOf({ steps, findings, summary }) {
  const wrong = steps.filter(({ verdict }) => verdict === "wrong");
  const faults = wrong.map(({ name, sentence }) => asSentence(`${name}: ${sentence}`));
  return faults.join(" ") || (findings[0]?.title ?? summary);
}

/** Nothing if the result doesn't judge the code. @param {Result} result @returns {Details["verdict"]} */
export function verdictToKeep({ report, error, lines }) {
  if (report)
    return { isPass: report.en.isPass, summary: inBoth(({ lang }) => gistOf(report[lang])) };
  // An error without lines may be the page's own trouble.
  if (!error || !lines?.length) return undefined;
  return { isPass: false, summary: inBoth(({ lang }) => asSentence(error[lang].split("\n")[0])) };
}

/** Its changes since the latest version that it is an edit of, or else all of it. @param {Entry} entry @param {Entry[]} older */
export function previewOf({ text }, older) {
  const whole = make("pre", { tabIndex: 0 }, text);
  for (const earlier of older) {
    const changes = changedLines(earlier.text, text);
    if (!changes) continue;
    const more = changes.length - MAX_LINES_SHOWN;
    return [
      make("p", { className: "quiet" }, words().changedSince(whenOf(earlier))),
      make("div", { className: "diff" }, ...changes.slice(0, MAX_LINES_SHOWN).map(diffLineOf)),
      ...(more > 0 ? [make("p", { className: "quiet" }, words().moreLines(more))] : []),
      make("details", {}, make("summary", {}, words().wholeCode), whole),
    ];
  }
  return [whole];
}
