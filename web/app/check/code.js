// The learner's code: its editor, its language, and its history. All that replaces it goes through here.

import example from "../../../examples/wrong_solution.py";
import { draft, keep } from "../draft.js";
import { byId, copy, make, notice } from "../elements.js";
import { quickJob } from "../engine/client.js";
import { showHistory } from "../history/dialog.js";
import { History } from "../history/entries.js";
import { forgetReport } from "../history/reports.js";
import { LANGUAGES } from "../languages.js";
import { linkToCode } from "../links.js";
import { lasting } from "../storage.js";
import { inBoth, language, words } from "../strings.js";
import { Editor } from "./editor.js";
import { needsUnwrapping, openFirst, openPost } from "./opening.js";
import { previewOf } from "./versions.js";

/** @import { Choice, Description, InBoth } from "../types.js" */
/** @import { Edit } from "./editor.js" */
/** @import { Opened } from "./opening.js" */

/**
 * @typedef {{ text: string, language?: string }} Version Without a language, that is told from the text.
 * @typedef {{ choices?: Choice[], notes?: InBoth<string[]> }} Origin What is known of its file or post.
 */

/** Before an edit erases more characters than this, the text is kept in the history. */
const SMALL_EDIT = 100;

const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

export class Code {
  history = new History("code");
  select = byId("language", HTMLSelectElement);
  /** @type {Description} */
  description = {};
  /** @type {Origin} */
  origin = {};
  /** What the page has last put other code in place of. @type {Version | undefined} */
  replaced;
  /** The last one that was put in the editor. @type {string | undefined} */
  skeleton;

  /** @param {(isNew: boolean) => void} onChange @param {() => void} onCheck */
  constructor(onChange, onCheck) {
    this.onChange = onChange;
    const onEdit = (/** @type {Edit} */ edit) => this.onEdit(edit);
    this.editor = new Editor(byId("editor", HTMLElement), draft.code, onEdit, onCheck);
    this.select.append(
      ...Object.entries(LANGUAGES).map(([name, { title }]) => new Option(title, name)),
    );
    this.select.value = draft.language;
    this.select.onchange = () => {
      this.save(true);
      // A skeleton that is still untouched follows the language.
      if (this.text === this.skeleton) button("start").click();
    };
    button("example").onclick = () =>
      this.replace({ text: example.slice(example.indexOf("def ")) });
    button("restore").onclick = () => this.replaced && this.replace(this.replaced);
    button("code-history").onclick = () => this.showHistory();
    button("share-code").onclick = async () =>
      copy(button("share-code"), await linkToCode(this.text, this.select.value));
    this.adoptDraft();
  }

  get text() {
    return this.editor.text;
  }

  /** A draft of release 0.2 has no history beside it. */
  adoptDraft() {
    if (draft.beforeLink) {
      const { code, language } = draft.beforeLink;
      this.replaced = { text: code, language };
      this.history.keep(code, { language });
      if (lasting.isSaving) keep({ beforeLink: null });
    }
    this.history.keep(draft.code, { language: draft.language });
  }

  /** Shows other code, without running it. @param {Version} version @param {Origin} origin */
  replace({ text, language = "" }, origin = {}) {
    const current = { text: this.text, language: this.select.value };
    this.history.keep(current.text, { language: current.language });
    this.select.value = Object.hasOwn(LANGUAGES, language) ? language : "";
    this.editor.replace(text);
    this.history.keep(this.text);
    this.origin = origin;
    if (current.text.trim() && current.text !== text) this.replaced = current;
    this.draw();
  }

  /** Returns why, if it can't. @param {File[]} files @returns {Promise<InBoth<string> | undefined>} */
  async open(files) {
    return this.take(await openFirst(files));
  }

  /** Puts a skeleton in place of the code, in the language that is chosen or was detected. */
  async startAfresh() {
    const chosen = this.select.value || this.description.language || "python";
    const name = Object.hasOwn(LANGUAGES, chosen) ? chosen : "python";
    const before = this.text;
    const text = (await quickJob({ job: "skeleton", language: name }))[language()];
    // What was typed while the engine loaded stays.
    if (this.text !== before) return undefined;
    this.skeleton = text;
    const notes = inBoth((strings) => [
      LANGUAGES[name].runtime ? strings.started(LANGUAGES[name].title) : strings.startedUnjudged,
    ]);
    this.replace({ text, language: this.select.value }, { notes });
    return undefined;
  }

  /** Whether it is a post that the engine would take for a program. */
  get isWrapped() {
    return needsUnwrapping(this.text);
  }

  /** Puts the post's solution in its place. Returns why, if it can't. */
  async unwrap() {
    const post = this.text;
    const opened = await openPost(post);
    return opened && post === this.text ? this.take(opened) : undefined;
  }

  /** @param {Opened} opened @returns {Promise<InBoth<string> | undefined>} */
  async take({ error, text = "", language, choices, notes }) {
    if (error) return error;
    // A language that is chosen would also hold for whatever is pasted next.
    const isTold = (await quickJob({ job: "describe", text })).language === language;
    this.replace({ text, language: isTold ? "" : language }, { choices, notes });
  }

  /** @param {Edit} edit */
  onEdit({ before, erased, isWhole }) {
    if (isWhole || erased > SMALL_EDIT) this.history.keep(before);
    if (isWhole) [this.origin, this.description, this.replaced] = [{}, {}, undefined];
    this.save(isWhole);
  }

  /** @param {boolean} isNew */
  save(isNew) {
    const language = this.select.value;
    keep({ code: this.text, language });
    this.history.follow(this.text, { language });
    this.draw();
    this.onChange(isNew);
  }

  /** Asks the engine what the code is. @returns {Promise<Description>} */
  async describe() {
    const [text, chosen] = [this.text, this.select.value];
    const description = await quickJob({ job: "describe", text, language: chosen || null });
    if (text !== this.text || chosen !== this.select.value) return this.describe();
    if (description.withoutSelfTest) {
      const notes = inBoth((strings) => [strings.selfTestRemoved]);
      this.replace({ text: description.withoutSelfTest, language: chosen }, { notes });
      return this.describe();
    }
    this.description = description;
    this.editor.highlight(description.language ?? chosen);
    this.draw();
    return description;
  }

  showHistory() {
    showHistory({
      history: this.history,
      preview: previewOf,
      badge: (isPass) => (isPass ? words().passed : words().failed),
      onRestore: (entry) => this.replace(entry),
      onDelete: ({ text }) => forgetReport(text),
    });
  }

  draw() {
    const detected = this.select.value ? undefined : LANGUAGES[this.description.language ?? ""];
    this.select.options[0].text = words().automatic(detected?.title);
    byId("replaced", HTMLElement).hidden = !this.replaced;
    const notes = (this.origin.notes?.[language()] ?? []).map((note) => notice(note));
    const choices = this.description.choices?.length
      ? this.description.choices
      : (this.origin.choices ?? []);
    const picker = choices.length > 0 ? [this.pickerOf(choices)] : [];
    byId("origin", HTMLElement).replaceChildren(...picker, ...notes);
  }

  /** @param {Choice[]} choices */
  pickerOf(choices) {
    const choose = (/** @type {Choice} */ { text }) => {
      this.replace({ text }, { ...this.origin, choices });
      button("run").focus({ preventScroll: true });
    };
    const titleOf = (/** @type {Choice} */ { language }) => LANGUAGES[language]?.title ?? language;
    const buttons = choices.map((choice, index) =>
      make(
        "button",
        { ariaPressed: String(choice.text === this.text), onclick: () => choose(choice) },
        choice.line === null
          ? words().nthChoice(index + 1, titleOf(choice))
          : words().choice(choice.line, titleOf(choice)),
      ),
    );
    return make(
      "p",
      { id: "choices", className: "notice warning" },
      make("span", {}, words().severalSolutions(choices.length)),
      make("span", { className: "tools" }, ...buttons),
    );
  }

  redraw() {
    this.editor.label(words().editor, words().placeholder);
    this.draw();
  }
}
