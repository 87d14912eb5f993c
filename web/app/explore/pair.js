// The visitor's pair: its two grids, undo, and its history. All that replaces it goes through here.

import { draft, keep } from "../draft.js";
import { byId, copy } from "../elements.js";
import { showHistory } from "../history/dialog.js";
import { History } from "../history/entries.js";
import { linkToPair, pairOf, textOf } from "../links.js";
import { words } from "../strings.js";
import { GridEditor } from "./grid-editor.js";
import { previewOf } from "./versions.js";

/** @import { OffGrid, Pair } from "../types.js" */

/** @typedef {Pair & { offGrid?: Record<keyof Pair, OffGrid> | null }} Snapshot */

/** As the history has it. */
const written = (/** @type {Pair} */ { key, lock }) => `${textOf(key)} ${textOf(lock)}`;

const EXAMPLE = "000/100/011 111/110/101";

export const CONTEST_EXAMPLE = pairOf(EXAMPLE);

const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

export class DrawnPair {
  history = new History("pair");
  /** @type {Snapshot[]} */
  undoable = [];
  /** @type {Snapshot[]} */
  redoable = [];
  /** When another kind of change begins, what the last kind has made is kept in the history. */
  lastKind = "";
  /** What the page has last put another pair in place of. @type {Snapshot | undefined} */
  replaced;

  /** @param {() => void} onEdit @param {(pair: Snapshot) => void} onRestore */
  constructor(onEdit, onRestore) {
    this.onEdit = onEdit;
    const listener = {
      beforeEdit: (/** @type {string} */ kind) => this.beforeEdit(kind),
      onChange: () => (this.save(), onEdit()),
    };
    this.key = new GridEditor("key", listener);
    this.lock = new GridEditor("lock", listener);
    this.set(draft.pair ? { ...draft.pair, offGrid: draft.offGrid } : CONTEST_EXAMPLE);
    if (draft.pair) this.history.keep(this.text);
    button("undo").onclick = () => this.undo();
    button("redo").onclick = () => this.redo();
    button("restore-pair").onclick = () => this.replaced && onRestore(this.replaced);
    button("share-pair").onclick = () => copy(button("share-pair"), linkToPair(this.value));
    button("pair-history").onclick = () =>
      showHistory({
        history: this.history,
        preview: previewOf,
        badge: (opens) => (opens ? words().opens : words().staysShut),
        onRestore: ({ text }) => onRestore(pairOf(text)),
      });
    this.draw();
  }

  get value() {
    return { key: this.key.cells, lock: this.lock.cells };
  }

  get offGrid() {
    return { key: this.key.offGrid, lock: this.lock.offGrid };
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { ...structuredClone(this.value), offGrid: this.offGrid };
  }

  get text() {
    return written(this.value);
  }

  /** @param {Pair} pair */
  is(pair) {
    return written(pair) === this.text;
  }

  get isTheExample() {
    return this.text === EXAMPLE;
  }

  /**
   * @param {Snapshot} pair
   * @param {"replacing" | "typing"} kind Typing a pair passes through others, which nobody wants back.
   */
  replace(pair, kind = "replacing") {
    if (this.is(pair)) return;
    if (kind !== "typing" || this.lastKind !== kind) {
      this.replaced = this.isTheExample ? undefined : this.snapshot();
      this.lastKind = "";
      this.beforeEdit(kind);
    }
    this.set(pair);
    this.save();
  }

  undo() {
    this.travel(this.undoable, this.redoable);
  }

  redo() {
    this.travel(this.redoable, this.undoable);
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    this.begin("undoing");
    to.push(this.snapshot());
    this.replaced = undefined;
    this.set(snapshot);
    this.save();
    this.onEdit();
  }

  /** @param {string} kind */
  beforeEdit(kind) {
    // Several steps of size in a row are undone as one.
    if (kind !== "resizing" || this.lastKind !== kind) this.undoable.push(this.snapshot());
    this.redoable.length = 0;
    this.begin(kind);
  }

  /** @param {string} kind */
  begin(kind) {
    if (kind !== this.lastKind && !this.isTheExample) this.history.keep(this.text);
    this.lastKind = kind;
  }

  /** @param {Snapshot} snapshot */
  set({ key, lock, offGrid }) {
    this.key.set(key, offGrid?.key);
    this.lock.set(lock, offGrid?.lock);
  }

  save() {
    keep({ pair: this.value, offGrid: this.offGrid });
    this.history.follow(this.text);
    this.draw();
  }

  draw() {
    for (const grid of [this.key, this.lock]) grid.side.redraw();
    button("undo").ariaDisabled = String(this.undoable.length === 0);
    button("redo").ariaDisabled = String(this.redoable.length === 0);
    byId("pair-replaced", HTMLElement).hidden = !this.replaced;
  }
}
