// The field for pasting, and the choice among the tests that it holds. Both stay, whatever becomes
// of the grids.

import { asSentence, byId, make, notice } from "../elements.js";
import { fileJob } from "../engine/client.js";
import { ofThisTab } from "../storage.js";
import { language, words } from "../strings.js";
import { explained } from "../trouble.js";

/** @import { InBoth, Pair } from "../types.js" */
/** @import { DrawnPair } from "./pair.js" */

/**
 * @typedef {{ error?: InBoth<string>, notes?: InBoth<string[]> }} Messages
 * @typedef {Pair & Messages} Test With an error, it has no grids.
 * @typedef {Messages & { pairs?: Test[] }} Reading
 */

const KEY = "keyfit.paste";

/** @param {Event} event */
function isKeystroke(event) {
  if (!(event instanceof InputEvent) || event.inputType.startsWith("insertFrom")) return false;
  return (event.data ?? "").length <= 1;
}

export class Paste {
  field = byId("paste", HTMLTextAreaElement);
  picker = byId("tests", HTMLSelectElement);
  /** @type {Test[]} */
  tests = [];
  /** The index of the test that was last chosen. */
  chosen = 0;
  /** About the pasted text or the dropped files, and about the chosen test. @type {Messages[]} */
  messages = [];
  /** Any other that is under way has been overtaken. @type {Promise<Reading> | undefined} */
  latest;

  /** @param {DrawnPair} pair @param {() => void} onPick */
  constructor(pair, onPick) {
    this.pair = pair;
    this.onPick = onPick;
    this.field.oninput = (event) => {
      ofThisTab.set(KEY, this.field.value);
      this.take(this.readField(), isKeystroke(event));
    };
    this.picker.onchange = () => {
      this.messages = [];
      this.pick(Number(this.picker.value));
    };
    this.field.value = ofThisTab.get(KEY) ?? "";
    // After a reload the grids may have edits, so no test is put in their place.
    if (this.field.value) this.offer(this.readField());
  }

  /** @returns {Promise<Reading>} */
  async readField() {
    const text = this.field.value;
    return text.trim() ? fileJob("read", new Blob([text])) : {};
  }

  /** Offers the tests, and shows the first. @param {Promise<Reading>} reading */
  async take(reading, isTyped = false) {
    if (await this.offer(reading)) this.pick(0, isTyped);
  }

  /** Returns whether there are tests in it to choose from. @param {Promise<Reading>} reading */
  async offer(reading) {
    this.latest = reading;
    /** @type {Reading} */
    const { pairs, ...messages } = await reading.catch(explained);
    if (reading !== this.latest) return false;
    // What is refused takes nothing away.
    if (pairs || !messages.error) this.tests = pairs ?? [];
    this.messages = [messages];
    this.draw();
    return Boolean(pairs?.length);
  }

  /** @param {number} index */
  pick(index, isTyped = false) {
    const test = this.tests[index];
    this.chosen = index;
    this.messages.push(test);
    if (!test.error) {
      this.pair.replace(test, isTyped ? "typing" : "replacing");
      this.onPick();
    }
    this.draw();
  }

  /** With none, it takes back what was said of a pair that has since changed. @param {Messages[]} messages */
  say(...messages) {
    this.messages = messages;
    this.draw();
  }

  draw() {
    const noticesOf = (/** @type {Messages} */ { error, notes }) => [
      ...(error
        ? [notice(`${asSentence(error[language()])} ${words().pairUnchanged}`, "warning")]
        : []),
      ...(notes?.[language()] ?? []).map((note) => notice(note)),
    ];
    byId("paste-messages", HTMLElement).replaceChildren(...this.messages.flatMap(noticesOf));
    this.drawPicker();
  }

  drawPicker() {
    const { tests, picker } = this;
    const isOnShow = (/** @type {Test | undefined} */ test) =>
      test && !test.error && this.pair.is(test);
    const shown = isOnShow(tests[this.chosen]) ? this.chosen : tests.findIndex(isOnShow);
    // While none is on show, none is selected, so that any of them can be chosen again.
    const prompt = make("option", { value: "-1", disabled: true }, words().chooseTest);
    picker.replaceChildren(
      ...(shown < 0 ? [prompt] : []),
      ...tests.map((_, index) => new Option(words().test(index + 1, tests.length), String(index))),
    );
    picker.value = String(shown);
    picker.hidden = picker.length < 2;
  }
}
