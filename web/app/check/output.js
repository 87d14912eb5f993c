// The column beside the editor: the line of progress, and whatever a check has come to.

import { asSentence, byId, copyButton, make } from "../elements.js";
import { language, words } from "../strings.js";
import { changeOf, leadsOf, togetherOf } from "./advice.js";
import { cardOf, verdictOf } from "./findings.js";
import { evidenceOf } from "./steps.js";

/** @import { OnExplore, Result } from "../types.js" */

const part = (/** @type {string} */ id) => byId(id, HTMLElement);

export class Output {
  /** @type {Result} */
  result = {};
  /** @type {() => string} */
  status = () => "";

  /** @param {OnExplore} onExplore @param {(source: string) => void} onApply */
  constructor(onExplore, onApply) {
    this.onExplore = onExplore;
    this.onApply = onApply;
  }

  /**
   * @param {() => string} status A function, so that it can be said again in another language.
   * @param {number} [share] How much is done. Without it, there is no bar; with NaN, a moving one.
   */
  setStatus(status, share) {
    this.status = status;
    part("status-text").textContent = status();
    const bar = byId("progress", HTMLProgressElement);
    bar.hidden = share === undefined;
    if (share === undefined || Number.isNaN(share)) bar.removeAttribute("value");
    else bar.value = share;
  }

  /** @param {Result} result */
  show(result) {
    // Findings that are on show already stay, with whatever has the focus in them.
    const hasFindings = this.result.report && result.advice;
    this.result = result;
    // For programs that drive the page: the same JSON as the command's.
    part("verdict").dataset.json = JSON.stringify(result.verdict ?? null);
    if (!hasFindings) this.drawFindings();
    this.drawAdvice();
    const report = result.report?.[language()];
    const change = result.advice?.words[language()].changes[0];
    part("announcer").textContent =
      change?.title ?? (report ? `${report.verdict} ${report.summary}` : "");
  }

  redraw() {
    part("status-text").textContent = this.status();
    this.drawFindings();
    this.drawAdvice();
  }

  drawFindings() {
    const { error, report, notes } = this.result;
    const shown = report?.[language()];
    part("verdict").replaceChildren(...(shown ? verdictOf(shown, notes?.[language()] ?? []) : []));
    if (error) part("verdict").append(errorOf(error[language()]));
    part("findings").replaceChildren(
      ...(shown ? evidenceOf(shown, this.onExplore) : []),
      ...(shown?.findings ?? []).map((finding, index) => cardOf(finding, index, this.onExplore)),
    );
  }

  drawAdvice() {
    const { advice } = this.result;
    const { changes = [], together, leads } = advice?.words[language()] ?? {};
    const wasOpen = [...part("fixes").querySelectorAll("details")].map((details) => details.open);
    const apply = (/** @type {number} */ index) => () =>
      advice && this.onApply(advice.patches[index].source);
    part("fixes").replaceChildren(
      ...changes.map((change, index) => changeOf(change, apply(index))),
      ...(together ? [togetherOf(together, apply(changes.length))] : []),
    );
    part("fixes")
      .querySelectorAll("details")
      .forEach((details, index) => (details.open = wasOpen[index] ?? false));
    const markdown =
      (this.result.markdown?.[language()] ?? "") + (advice?.markdown[language()] ?? "");
    part("leads").replaceChildren(
      ...(leads ? [leadsOf(leads)] : []),
      ...(markdown
        ? [
            make(
              "p",
              { className: "share" },
              copyButton(markdown, words().report, words().copyMarkdown),
            ),
          ]
        : []),
    );
  }
}

/** A compiler's words follow the first line. @param {string} text */
function errorOf(text) {
  const [first, ...rest] = text.split("\n");
  const more = rest.length > 0 && make("pre", { tabIndex: 0 }, rest.join("\n"));
  return make(
    "div",
    { className: "card error", role: "alert" },
    make("h2", {}, words().cannotCheck),
    make("p", {}, asSentence(first)),
    more,
  );
}
