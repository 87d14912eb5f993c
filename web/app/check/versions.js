// What the history says of a version of the code: its verdict, and what is new in it.

import { asSentence, make } from "../elements.js";
import { changedLines } from "../history/changes.js";
import { whenOf } from "../history/dialog.js";
import { inBoth, words } from "../strings.js";
import { diffLineOf } from "./blocks.js";

/** @import { Details, Entry } from "../history/entries.js" */
/** @import { Block, Result } from "../types.js" */

const MAX_LINES_SHOWN = 6;

/** The summaries of failures are all alike, so the faults themselves come first. @param {Block[]} report */
function gistOf(report) {
  const faults = report.flatMap((block) =>
    block.is === "card" && block.topic === "fault" ? block.title : [],
  );
  const summaries = report.flatMap((block) => (block.is === "verdict" ? block.summary : []));
  return (faults.length > 0 ? faults : summaries).map(asSentence).join(" ");
}

/** Nothing if the result doesn't judge the code. @param {Result} result @returns {Details["verdict"]} */
export function verdictToKeep({ report, error, lines }) {
  const isPass = Boolean(report?.en.some((block) => block.is === "verdict" && block.isPass));
  if (report) return { isPass, summary: inBoth(({ lang }) => gistOf(report[lang])) };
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
