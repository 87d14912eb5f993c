// For a language that can't run here: the steps of running a copy of the code elsewhere, and bringing
// one line back.

import { draft, keep } from "../draft.js";
import { byId, copy } from "../elements.js";
import { quickJob } from "../engine/client.js";

/** @import { Result } from "../types.js" */
/** @import { Code } from "./code.js" */

export class SelfTest {
  panel = byId("self-test", HTMLElement);
  listing = byId("self-test-program", HTMLTextAreaElement);
  field = byId("self-test-output", HTMLTextAreaElement);
  /** The code that `listing` was made of. */
  madeOf = "";

  /** @param {Code} code @param {() => void} onOutput @param {(work: () => Promise<Result>) => void} guarded */
  constructor(code, onOutput, guarded) {
    this.code = code;
    this.panel.hidden = draft.selfTestOutput === null;
    this.field.value = draft.selfTestOutput ?? "";
    this.field.oninput = () => {
      keep({ selfTestOutput: this.field.value });
      onOutput();
    };
    const copier = byId("copy-self-test", HTMLButtonElement);
    copier.onclick = () =>
      guarded(async () => {
        const { error } = await this.refresh();
        if (!error) await copy(copier, this.listing.value);
        return { error };
      });
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  /** @returns {Promise<Result>} */
  async open() {
    const { error } = await this.refresh();
    if (error) return { error };
    this.panel.hidden = false;
    keep({ selfTestOutput: this.field.value });
    return {};
  }

  close() {
    if (this.isOpen) keep({ selfTestOutput: null });
    [this.panel.hidden, this.field.value] = [true, ""];
  }

  /** Makes the copy anew if the code has changed. @returns {Promise<Result>} */
  async refresh() {
    const { text } = this.code;
    if (text === this.madeOf) return {};
    const made = await this.job("selfTest");
    [this.madeOf, this.listing.value] = made.error ? ["", ""] : [text, made.text];
    return { error: made.error };
  }

  /** @returns {Promise<Result>} */
  async judge() {
    return this.field.value.trim() ? this.job("judge") : {};
  }

  /** @param {string} job */
  job(job) {
    const { text, select } = this.code;
    return quickJob({ job, text, language: select.value || null, output: this.field.value });
  }
}
