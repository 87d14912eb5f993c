// What the history says of a version of the code.

import { inBoth } from "../strings.js";

/** @import { Details } from "../history/entries.js" */
/** @import { Result } from "../types.js" */

/** @param {Result} result @returns {Details["verdict"]} */
export function verdictToKeep({ report }) {
  return (
    report && { isPass: report.en.isPass, summary: inBoth(({ lang }) => report[lang].summary) }
  );
}
