// The column beside the editor: the line of progress, and whatever a check has come to.

import { asSentence, byId, copyButton, make, notice } from "../elements.js";
import { language, words } from "../strings.js";
import { elementsOf } from "./blocks.js";
import { watch } from "./watching.js";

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
    this.result = result;
    // For programs that drive the page: the same JSON as the command's.
    part("verdict").dataset.json = JSON.stringify(result.verdict ?? null);
    this.redraw();
    const fix = part("findings").querySelector(".fix h3");
    part("announcer").textContent =
      (fix ?? part("verdict").querySelector("h2.verdict"))?.textContent ?? "";
  }

  redraw() {
    const { error, report, notes, markdown, watches } = this.result;
    part("status-text").textContent = this.status();
    const wereOpen = [...part("findings").querySelectorAll("details")].map((fold) => fold.open);
    const watcher = (/** @type {number} */ position) => {
      const run = watches?.find((other) => other.position === position);
      return run && (() => watch(run));
    };
    const actions = { explore: this.onExplore, apply: this.onApply, watcher };
    const blocks = report?.[language()] ?? [];
    const firstCard = blocks.findIndex((block) => block.is === "card");
    const head = firstCard < 0 ? blocks : blocks.slice(0, firstCard);
    part("verdict").replaceChildren(
      ...elementsOf(head, actions),
      ...(notes?.[language()] ?? []).map((note) => notice(note)),
      ...(error ? [errorOf(error[language()])] : []),
    );
    const share =
      markdown && copyButton(markdown[language()], words().report, words().copyMarkdown);
    part("findings").replaceChildren(
      ...elementsOf(blocks.slice(head.length), actions),
      ...(share ? [make("p", { className: "share" }, share)] : []),
    );
    const folds = part("findings").querySelectorAll("details");
    if (folds.length === wereOpen.length)
      folds.forEach((fold, index) => (fold.open = wereOpen[index]));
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
