// The tab that checks a solution.

import example from "../../../examples/wrong_solution.py";
import { draft, keep } from "../draft.js";
import { byId, copy } from "../elements.js";
import { bytesOf, quickJob } from "../engine/client.js";
import { LANGUAGES } from "../languages.js";
import { linkToCode } from "../links.js";
import { inBoth, words } from "../strings.js";
import { Editor } from "./editor.js";
import { Output } from "./output.js";
import { runCheck } from "./run.js";
import { stepsOf } from "./self-test.js";

/** @import { OnExplore, Result } from "../types.js" */

const DETECT_DELAY = 300;

const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

export class CheckTab {
  select = byId("language", HTMLSelectElement);
  detected = "";
  /** @type {AbortController | undefined} */
  running;
  /** The code that the output is about. */
  checked = "";
  /** @type {{ program: string, output: string, language: string } | undefined} */
  selfTest;
  /** The code before a fix was applied, and after. @type {[string, string] | undefined} */
  applied;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  detection;

  /** @param {OnExplore} onExplore */
  constructor(onExplore) {
    this.output = new Output(onExplore, (source) => this.apply(source));
    this.editor = new Editor(
      byId("editor", HTMLElement),
      draft.code,
      () => this.onEdit(),
      () => this.check(),
    );
    this.select.append(
      ...Object.entries(LANGUAGES).map(([name, { title }]) => new Option(title, name)),
    );
    this.select.value = draft.language;
    this.select.onchange = () => this.onEdit();
    // Two buttons, because a check may end just as Stop is pressed, and that press must not start another.
    button("run").onclick = () => this.check();
    button("stop").onclick = () => this.stop();
    button("example").onclick = () => this.put(example.slice(example.indexOf("def ")), "");
    button("undo").onclick = () => this.applied && this.put(this.applied[0], this.select.value);
    button("restore").onclick = () => this.restore();
    button("share-code").onclick = async () =>
      copy(button("share-code"), await linkToCode(this.editor.text, this.select.value));
    const file = byId("file", HTMLInputElement);
    button("open").onclick = () => file.click();
    file.onchange = () => this.open(file.files?.[0]).finally(() => (file.value = ""));
    if (draft.code) this.detect();
  }

  /** Shows code without running it. @param {string} code @param {string} language */
  put(code, language) {
    this.clear();
    this.select.value = Object.hasOwn(LANGUAGES, language) ? language : "";
    this.editor.replace(code);
    this.drawControls();
  }

  /** @param {{ code: string, language: string }} link */
  openLink({ code, language }) {
    const current = { code: this.editor.text, language: this.select.value };
    if (current.code.trim() && current.code !== code && !draft.beforeLink)
      keep({ beforeLink: current });
    this.put(code, language);
    this.output.setStatus(() => words().fromLink);
  }

  restore() {
    if (draft.beforeLink) this.put(draft.beforeLink.code, draft.beforeLink.language);
    keep({ beforeLink: null });
    this.drawControls();
    this.editor.view.focus();
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    await this.guarded(async () => {
      const opened = await quickJob({ job: "open", name: file.name, bytes: await bytesOf(file) });
      this.clear();
      if (opened.error) return this.show(opened);
      // A language that is chosen would also hold for whatever is pasted next.
      const { language } = await quickJob({ job: "detect", text: opened.text });
      this.put(opened.text, language === opened.language ? "" : opened.language);
    });
  }

  onEdit() {
    keep({ code: this.editor.text, language: this.select.value });
    clearTimeout(this.detection);
    this.detection = setTimeout(() => this.detect(), DETECT_DELAY);
    this.drawControls();
  }

  async detect() {
    const { text } = this.editor;
    // Offline without the engine, Check will say so.
    this.detected = (await quickJob({ job: "detect", text }).catch(() => ({}))).language ?? "";
    this.editor.highlight(this.select.value || this.detected);
    this.drawControls();
  }

  clear() {
    this.running?.abort();
    [this.running, this.selfTest] = [undefined, undefined];
    this.output.setStatus(() => "");
    this.show({});
    this.drawSelfTest();
  }

  stop() {
    if (!this.running) return;
    this.running.abort();
    this.running = undefined;
    this.output.setStatus(() => words().stopped);
    this.drawControls();
  }

  async check() {
    this.clear();
    const { output } = this;
    const text = (this.checked = this.editor.text);
    if (!text.trim()) return output.setStatus(() => words().nothingToCheck);
    const { signal } = (this.running = new AbortController());
    output.setStatus(() => words().starting, NaN);
    this.drawControls();
    byId("output", HTMLElement).scrollIntoView({ block: "nearest", behavior: "smooth" });

    await this.guarded(async () => {
      const language = this.select.value || (await quickJob({ job: "detect", text })).language;
      const result = language
        ? await this.checkAs(language, signal)
        : { error: inBoth((strings) => strings.unknownLanguage) };
      if (!signal.aborted) this.show(result);
    }, signal);
    if (signal.aborted) return;
    this.running = undefined;
    output.setStatus(() => "");
    this.drawControls();
  }

  /** @param {string} language @param {AbortSignal} signal @returns {Promise<Result>} */
  async checkAs(language, signal) {
    const { output, checked: text } = this;
    if (!Object.hasOwn(LANGUAGES, language))
      return { error: inBoth((strings) => strings.onlyInTheCommand) };
    const { title, runtime } = LANGUAGES[language];
    if (!runtime) {
      const made = await quickJob({ job: "selfTest", text, language });
      if (made.text && !signal.aborted)
        this.selfTest = { program: made.text, output: "", language };
      this.drawSelfTest();
      return { error: made.error };
    }
    return runCheck(
      { text, language, runtime },
      {
        onDownload: (done, total) =>
          output.setStatus(() => words().downloading(title, Math.ceil(total / 1e6)), done / total),
        onBuild: () => output.setStatus(() => words().building(title), NaN),
        onNews: ({ progress, findings }) => {
          if (progress) output.setStatus(() => progress[words().lang], NaN);
          if (findings) this.show(findings);
        },
      },
      signal,
    );
  }

  /** @param {string} pasted */
  async judge(pasted) {
    const { selfTest, checked: text } = this;
    if (!selfTest) return;
    selfTest.output = pasted;
    await this.guarded(async () => {
      const result = pasted.trim()
        ? await quickJob({ job: "judge", text, language: selfTest.language, output: pasted })
        : {};
      if (this.selfTest !== selfTest || selfTest.output !== pasted) return;
      this.show({});
      this.show(result);
    });
  }

  /** Shows what goes wrong with the page itself. @param {() => Promise<void>} work @param {AbortSignal} [signal] */
  async guarded(work, signal) {
    try {
      await work();
    } catch (error) {
      if (!signal?.aborted)
        this.show({ error: inBoth((strings) => strings.broken(String(error))) });
    }
  }

  /** @param {Result} result */
  show(result) {
    this.output.show(result);
    const fixed = result.advice?.patches.flatMap((patch) => patch.lines) ?? [];
    const lines = fixed.length > 0 ? fixed : (result.lines ?? []);
    this.editor.mark(this.editor.text === this.checked ? [...new Set(lines)] : []);
    this.drawControls();
  }

  /** @param {string} source */
  apply(source) {
    const before = this.editor.text;
    this.editor.replace(source);
    this.applied = [before, this.editor.text];
    button("run").focus({ preventScroll: true });
    this.check();
  }

  drawSelfTest() {
    const steps =
      this.selfTest &&
      stepsOf(this.selfTest.program, this.selfTest.output, (pasted) => this.judge(pasted));
    byId("self-test", HTMLElement).replaceChildren(steps ?? "");
  }

  drawControls() {
    const { text } = this.editor;
    const { report, error } = this.output.result;
    const isStale = text !== this.checked && Boolean(report || this.selfTest);
    // `disabled` would take the keyboard's focus away when the check ends.
    button("stop").setAttribute("aria-disabled", String(!this.running));
    this.select.options[0].text = words().automatic(LANGUAGES[this.detected]?.title);
    byId("welcome", HTMLElement).hidden = Boolean(this.running || report || error || this.selfTest);
    byId("stale", HTMLElement).hidden = !isStale;
    byId("applied", HTMLElement).hidden = text !== this.applied?.[1];
    byId("displaced", HTMLElement).hidden = !draft.beforeLink;
    // A fix is for the code that was checked, and would overwrite any later edit.
    for (const apply of document.querySelectorAll("button.apply"))
      apply.toggleAttribute("disabled", isStale);
  }

  redraw() {
    this.editor.label(words().editor, words().placeholder);
    this.output.redraw();
    this.drawSelfTest();
    this.drawControls();
  }
}
