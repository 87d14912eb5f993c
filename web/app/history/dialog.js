// Lists a history, and restores or deletes its entries.

import { byId, make } from "../elements.js";
import { language, words } from "../strings.js";

/** @import { Entry, History } from "./entries.js" */

/**
 * @typedef {object} Shelf
 * @property {History} history
 * @property {(entry: Entry, older: Entry[]) => Node[]} preview The older ones come newest first.
 * @property {(isPass: boolean) => string} badge
 * @property {(entry: Entry) => void} onRestore
 * @property {(entry: Entry) => void} [onDelete]
 */

/** Drawing hundreds of large pairs at once would be slow. */
const PAGE = 20;

/** How many older entries are searched for the one that an entry is an edit of. */
const LOOK_BACK = 10;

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
  const olderThan = (/** @type {number} */ index) =>
    entries.slice(index + 1, index + 1 + LOOK_BACK);
  const items = entries
    .slice(0, count)
    .map((entry, index) => itemOf(entry, olderThan(index), shelf));
  byId("versions", HTMLElement).replaceChildren(...items);
  byId("no-versions", HTMLElement).hidden = entries.length > 0;
  const older = byId("older", HTMLButtonElement);
  older.hidden = entries.length <= count;
  older.onclick = () => showHistory(shelf, count + PAGE);
  if (!dialog.open) dialog.showModal();
}

/** @param {Entry} entry */
export function whenOf({ time }) {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "medium" });
}

/** @param {Entry} entry @param {Entry[]} older @param {Shelf} shelf */
function itemOf(entry, older, { history, preview, badge, onRestore, onDelete }) {
  const { verdict, text } = entry;
  const when = whenOf(entry);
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
  const label = verdict
    ? make("span", { className: verdict.isPass ? "badge pass" : "badge" }, badge(verdict.isPass))
    : make("span", { className: "badge unchecked" }, words().notChecked);
  return make(
    "li",
    { className: "card" },
    make(
      "div",
      { className: "bar" },
      make("b", {}, label, " ", when),
      make(
        "span",
        { className: "tools" },
        button(words().delete, { className: "delete", onclick: remove }),
        button(words().restoreVersion, { className: "primary", onclick: restore }),
      ),
    ),
    verdict && make("p", {}, verdict.summary[language()]),
    ...preview(entry, older),
  );
}
