// The tab that checks a solution.

import { traffic } from "../downloads.js";
import { byId } from "../elements.js";
import { keepReport, keptReport } from "../history/reports.js";
import { LANGUAGES } from "../languages.js";
import { ofThisTab } from "../storage.js";
import { words } from "../strings.js";
import { explained } from "../trouble.js";
import { Code } from "./code.js";
import { Output } from "./output.js";
import { prepare, runCheck } from "./run.js";
import { SelfTest } from "./self-test.js";
import { verdictToKeep } from "./versions.js";

/** @import { InBoth, OnExplore, Result } from "../types.js" */

/** In milliseconds. Typing has paused after this long. */
const PAUSE = 300;

/** It is set while the page reloads in the middle of a check. */
const IS_CHECK_DUE = "keyfit.is-check-due";

/** The code that the report on show is about, which may have been edited since. */
const REPORTED = "keyfit.reported";

const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

export class CheckTab {
  /** @type {AbortController | undefined} */
  running;
  /** The code that the output is about. */
  checked = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  pause;
  /** The search for an earlier report, unless it has been overtaken. @type {Promise<unknown> | undefined} */
  recalling;

  /** @param {OnExplore} onExplore */
  constructor(onExplore) {
    this.output = new Output(onExplore, (source) => this.apply(source));
    this.code = new Code(
      (isNew) => this.onChange(isNew),
      () => this.check(),
    );
    this.selfTest = new SelfTest(
      this.code,
      () => this.judge(),
      (work) => this.showAnyError(async () => (await work()).error),
    );
    // Two buttons, because a check may end just as Stop is pressed, and that press must not start another.
    button("run").onclick = () => this.check();
    button("stop").onclick = () => this.stop();
    button("start").onclick = () => this.showAnyError(() => this.code.startAfresh());
    const file = byId("file", HTMLInputElement);
    button("open").onclick = () => file.click();
    file.onchange = () => this.open([...(file.files ?? [])]).finally(() => (file.value = ""));
  }

  /** Goes on where the page was before it was loaded. */
  resume() {
    const isCheckDue = ofThisTab.get(IS_CHECK_DUE);
    ofThisTab.remove(IS_CHECK_DUE);
    if (isCheckDue) return this.check();
    if (this.selfTest.isOpen) this.judge();
    else this.recall(ofThisTab.get(REPORTED) ?? this.code.text);
    this.getReady(true);
  }

  /** Shows the report of an earlier check, if one is kept. @param {string} text */
  async recall(text) {
    if (!text.trim()) return;
    const recalling = (this.recalling = keptReport(text, this.code.select.value));
    const result = await recalling;
    if (!result || recalling !== this.recalling) return;
    this.checked = text;
    ofThisTab.set(REPORTED, text);
    this.output.setStatus(() => words().earlierReport);
    this.draw(result);
  }

  /** @param {{ code: string, language: string }} link */
  openLink({ code, language }) {
    this.code.replace({ text: code, language });
    this.output.setStatus(() => words().fromLink);
  }

  /** @param {File[]} files */
  async open(files) {
    if (files.length > 0) await this.showAnyError(() => this.code.open(files));
  }

  /** @param {boolean} isNew It is other code, and no edit of what was there. */
  onChange(isNew) {
    const { error, lines } = this.output.result;
    if (isNew) {
      this.clear();
      this.recall(this.code.text);
    }
    // An error that has lines stays while they are being mended.
    if (error && !lines?.length) this.output.show({});
    // Otherwise the marks move with the text.
    if (isNew || this.code.text === this.checked) this.mark();
    if (!this.running) this.output.setStatus(() => "");
    this.drawControls();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.getReady(isNew), isNew ? 0 : PAUSE);
  }

  /** Does what a check needs before Check is pressed. @param {boolean} isNew */
  async getReady(isNew) {
    if (!this.code.text.trim()) return;
    try {
      const { language = "", program = "" } = await this.code.describe();
      const runtime = LANGUAGES[language]?.runtime;
      if (runtime && !this.running) prepare({ text: program, language, runtime }, isNew);
      if (this.selfTest.isOpen) await this.selfTest.refresh();
    } catch {
      // Check will meet the same trouble, and say so.
    }
  }

  /** Ends any check, and takes away what is on show. */
  clear() {
    this.running?.abort();
    this.running = undefined;
    this.recalling = undefined;
    ofThisTab.remove(REPORTED);
    this.selfTest.close();
    this.output.setStatus(() => "");
    this.output.show({});
    this.drawControls();
  }

  stop() {
    if (!this.running) return;
    this.running.abort();
    this.running = undefined;
    this.output.setStatus(() => words().stopped);
    this.drawControls();
  }

  async check() {
    // A pasted self-test or post is about to be replaced, which would end this check.
    if (this.code.text.includes("KeyfitSelfTest")) await this.getReady(false);
    if (this.code.isWrapped && !(await this.showAnyError(() => this.code.unwrap()))) return;
    this.clear();
    this.mark();
    const { output, code } = this;
    if (!code.text.trim()) return output.setStatus(() => words().nothingToCheck);
    const { signal } = (this.running = new AbortController());
    output.setStatus(() => words().starting, NaN);
    this.drawControls();
    byId("output", HTMLElement).scrollIntoView({ block: "nearest", behavior: "smooth" });

    const result = await this.resultOf(signal).catch((error) =>
      signal.aborted ? {} : explained(error, () => ofThisTab.set(IS_CHECK_DUE, true)),
    );
    if (signal.aborted) return;
    this.running = undefined;
    output.setStatus(() => "");
    this.show(result);
  }

  /** @param {AbortSignal} signal @returns {Promise<Result>} */
  async resultOf(signal) {
    const { output, code } = this;
    const { language = "", error } = await code.describe();
    signal.throwIfAborted();
    this.checked = code.text;
    code.history.keep(code.text);
    if (error) return { error };
    const { title, runtime } = LANGUAGES[language] ?? {};
    if (!runtime) return this.selfTest.open();

    traffic.onProgress = () => {
      const { files, done, total } = traffic;
      if (signal !== this.running?.signal) return;
      if (files === 0) return output.setStatus(() => words().building(title), NaN);
      output.setStatus(() => words().downloading(title, Math.ceil(total / 1e6)), done / total);
    };
    traffic.onProgress();
    const onNews = (/** @type {import("./run.js").News} */ { progress, findings }) => {
      if (progress) output.setStatus(() => progress[words().lang], NaN);
      if (findings) this.show(findings);
    };
    const result = await runCheck({ text: code.text, language, runtime }, onNews, signal);
    if (result.isOurLimit && runtime.hasSelfTest) await this.selfTest.open();
    return result;
  }

  async judge() {
    const { code, selfTest } = this;
    const [text, pasted] = [code.text, selfTest.field.value];
    const result = await selfTest.judge().catch(explained);
    if (pasted !== selfTest.field.value) return;
    this.checked = text;
    this.output.show({});
    this.show(result);
  }

  /** Returns whether all went well. @param {() => Promise<InBoth<string> | undefined>} work Gives its error. */
  async showAnyError(work) {
    const error = await work().catch(async (thrown) => (await explained(thrown)).error);
    if (!error) return true;
    this.stop();
    this.checked = this.code.text;
    this.show({ error });
    return false;
  }

  /** @param {Result} result */
  show(result) {
    this.recalling = undefined;
    this.draw(result);
    const verdict = verdictToKeep(result);
    if (!verdict) return;
    this.code.history.keep(this.checked, { verdict });
    // A run to watch is a hundred times as large as the rest.
    keepReport(this.checked, this.code.select.value, { ...result, watches: null });
    ofThisTab.set(REPORTED, this.checked);
  }

  /** @param {Result} result */
  draw(result) {
    this.output.show(result);
    this.code.editor.scrollTo(this.mark()[0]);
    this.drawControls();
  }

  /** Marks the lines of the faults, and returns them. */
  mark() {
    const { lines = [] } = this.output.result;
    const marked = this.code.text === this.checked ? lines : [];
    this.code.editor.mark(marked);
    return marked;
  }

  /** @param {string} source */
  apply(source) {
    this.code.replace({ text: source, language: this.code.select.value });
    button("run").focus({ preventScroll: true });
    this.check();
  }

  drawControls() {
    const { report, error } = this.output.result;
    const isStale = this.code.text !== this.checked && Boolean(report || error);
    // `disabled` would take the keyboard's focus away when the check ends.
    button("stop").setAttribute("aria-disabled", String(!this.running));
    const isBusy = this.running || report || error || this.selfTest.isOpen;
    byId("welcome", HTMLElement).hidden = Boolean(isBusy);
    byId("stale", HTMLElement).hidden = !isStale;
    for (const claim of document.querySelectorAll(".if-marked"))
      claim.toggleAttribute("hidden", isStale);
    // A fix is for the code that was checked, and would overwrite any later edit.
    for (const apply of document.querySelectorAll(".apply, .apply-all"))
      apply.toggleAttribute("disabled", isStale);
  }

  redraw() {
    this.code.redraw();
    this.output.redraw();
    this.drawControls();
  }
}
