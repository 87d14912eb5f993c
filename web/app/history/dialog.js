// Lists a history, and restores or deletes its entries.

import { byId, make } from "../elements.js";
import { language, words } from "../strings.js";

/** @import { Entry, History } from "./entries.js" */

/**
 * @typedef {object} Shelf
 * @property {History} history
 * @property {(entry: Entry) => Node} preview
 * @property {(isPass: boolean) => string} badge
 * @property {(entry: Entry) => void} onRestore
 * @property {(entry: Entry) => void} [onDelete]
 */

/** Drawing hundreds of large pairs at once would be slow. */
const PAGE = 20;

const dialog = byId("history", HTMLDialogElement);
byId("close-history", HTMLButtonElement).onclick = () => dialog.close();

/** Shows the last list again. */
let showAgain = () => {};

/** For when the entries have changed. */
export function redrawHistory() {
  if (dialog.open) showAgain();
}

/** @param {Shelf} shelf */
export function showHistory(shelf, count = PAGE) {
  showAgain = () => showHistory(shelf, count);
  const entries = shelf.history.entries();
  const items = entries.slice(0, count).map((entry) => itemOf(entry, shelf));
  byId("versions", HTMLElement).replaceChildren(...items);
  byId("no-versions", HTMLElement).hidden = entries.length > 0;
  const older = byId("older", HTMLButtonElement);
  older.hidden = entries.length <= count;
  older.onclick = () => showHistory(shelf, count + PAGE);
  if (!dialog.open) dialog.showModal();
}

/** @param {Entry} entry @param {Shelf} shelf */
function itemOf(entry, { history, preview, badge, onRestore, onDelete }) {
  const { time, verdict, text } = entry;
  const when = new Date(time).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const restore = () => {
    dialog.close();
    onRestore(entry);
  };
  const remove = () => {
    if (!confirm(words().reallyDelete)) return;
    history.remove(text);
    onDelete?.(entry);
    redrawHistory();
  };
  const button = (/** @type {string} */ label, /** @type {object} */ properties) =>
    make("button", { ariaLabel: `${label}: ${when}`, ...properties }, label);
  const className = verdict?.isPass ? "badge pass" : "badge";
  return make(
    "li",
    { className: "card" },
    make(
      "div",
      { className: "bar" },
      make("b", {}, verdict && make("span", { className }, badge(verdict.isPass)), " ", when),
      make(
        "span",
        { className: "tools" },
        button(words().delete, { className: "delete", onclick: remove }),
        button(words().restoreVersion, { className: "primary", onclick: restore }),
      ),
    ),
    verdict && make("p", { className: "quiet" }, verdict.summary[language()]),
    preview(entry),
  );
}
