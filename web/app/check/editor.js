// The code editor, and the marks on its faulty lines.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { LANGUAGES } from "../languages.js";

/** @import { StateEffectType } from "@codemirror/state" */

/** @type {StateEffectType<number[]>} */
const setMarks = StateEffect.define();

/** They move with the text as it is edited. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(setMarks))?.value;
    if (!lines) return old.map(changes);
    const mark = (/** @type {number} */ line) =>
      Decoration.line({ class: "faulty" }).range(newDoc.line(line).from);
    return Decoration.set(
      lines.filter((/** @type {number} */ line) => line >= 1 && line <= newDoc.lines).map(mark),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @typedef {object} Edit
 * @property {string} before The text that it was made to.
 * @property {number} erased How many characters of that are gone.
 * @property {boolean} isWhole It has left nothing of that, and is no mere keystroke.
 */

/** @param {import("@codemirror/view").ViewUpdate} update @returns {Edit} */
function editOf({ startState, changes, state }) {
  let erased = 0;
  changes.iterChangedRanges((from, to) => (erased += to - from));
  const isWhole = erased === startState.doc.length && erased + state.doc.length > 1;
  return { before: startState.doc.toString(), erased, isWhole };
}

export class Editor {
  grammar = new Compartment();
  labels = new Compartment();

  /** @param {HTMLElement} parent @param {string} text @param {(edit: Edit) => void} onChange @param {() => void} onCheck */
  constructor(parent, text, onChange, onCheck) {
    const check = { key: "Mod-Enter", run: () => (onCheck(), true) };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [lineNumbers(), history(), highlightSpecialChars(), bracketMatching(), indentOnInput()],
        [indentUnit.of("    "), syntaxHighlighting(classHighlighter), marks],
        keymap.of([check, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        // A dropped file replaces the code, which the page sees to.
        EditorView.lineWrapping,
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(editOf(update))),
        [this.grammar.of([]), this.labels.of([])],
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** One step that can be undone. @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({
      changes,
      effects: setMarks.of([]),
      annotations: isolateHistory.of("full"),
    });
  }

  /** @param {string} language */
  highlight(language) {
    this.view.dispatch({ effects: this.grammar.reconfigure(LANGUAGES[language]?.grammar ?? []) });
  }

  /** @param {string} name @param {string} hint */
  label(name, hint) {
    const attributes = { "aria-label": name, "aria-describedby": "editor-keys", tabindex: "0" };
    this.view.dispatch({
      effects: this.labels.reconfigure([
        placeholder(hint),
        EditorView.contentAttributes.of(attributes),
      ]),
    });
  }

  /** @param {number[]} lines */
  mark(lines) {
    this.view.dispatch({ effects: setMarks.of(lines) });
  }

  /** Scrolls the editor, and not the page. @param {number} line */
  scrollTo(line) {
    const { view } = this;
    if (!(line >= 1 && line <= view.state.doc.lines)) return;
    const { top } = view.lineBlockAt(view.state.doc.line(line).from);
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }
}
