// Keeps work from being erased with the browser's storage: asks the browser not to erase it, and
// exports and imports it.

import { byId, make, notice } from "../elements.js";
import { namesOf } from "../files.js";
import { pairOf } from "../links.js";
import { lasting } from "../storage.js";
import { words } from "../strings.js";
import { readBackup, writeBackup } from "./backup.js";
import { redrawHistory } from "./dialog.js";

/** @import { Code } from "../check/code.js" */
/** @import { ExploreTab } from "../explore/tab.js" */
/** @import { Entry } from "./entries.js" */

/** In milliseconds. Safari reads a download's address only once the user has allowed it. */
const TIME_TO_SAVE = 10 * 60_000;

export class Safekeeping {
  hasAsked = false;

  /** @param {Code} code @param {ExploreTab} explore */
  constructor(code, explore) {
    this.code = code;
    this.explore = explore;
    for (const button of document.querySelectorAll(".export"))
      button.addEventListener("click", () => this.export());
    const file = byId("backup-file", HTMLInputElement);
    byId("import", HTMLButtonElement).onclick = () => file.click();
    file.onchange = () => this.import([...(file.files ?? [])]).finally(() => (file.value = ""));
    byId("history", HTMLDialogElement).onclose = () => say();
  }

  /** Only once there is something to lose, because Firefox puts the question to the user. */
  async askToPersist() {
    const histories = [this.code.history, this.explore.pair.history];
    if (this.hasAsked || histories.every((history) => history.isEmpty)) return;
    this.hasAsked = true;
    // Over plain HTTP there is no `storage`. The user may never answer, so the warning doesn't wait.
    for (const ask of /** @type {const} */ (["persisted", "persist"])) {
      const isGranted = await navigator.storage?.[ask]?.().catch(() => false);
      for (const warning of document.querySelectorAll(".may-be-erased"))
        warning.toggleAttribute("hidden", Boolean(isGranted));
      if (isGranted) return;
    }
  }

  export() {
    const { code, explore } = this;
    const { pair } = explore;
    const file = writeBackup({
      draft: {
        code: code.text,
        language: code.select.value,
        pair: pair.isTheExample ? null : pair.text,
      },
      history: { code: code.history.entries(), pair: pair.history.entries() },
    });
    const href = URL.createObjectURL(file);
    make("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
  }

  /** @param {File[]} files */
  async import(files) {
    const notices = [];
    for (const file of files) {
      const { text, isWarning } = await this.merge(file);
      const name = files.length > 1 ? `${namesOf(file)}: ` : "";
      notices.push(notice(name + text, isWarning ? "warning" : ""));
    }
    say(...notices);
  }

  /**
   * The file's draft joins the history, and is shown only where it replaces no work.
   * @param {File} file @returns {Promise<{ text: string, isWarning?: boolean }>} What to say of it.
   */
  async merge(file) {
    const backup = await readBackup(file);
    if (typeof backup === "string")
      return { text: `${words()[backup]} ${words().nothingImported}`, isWarning: true };

    const { code, explore } = this;
    const { draft, history } = backup;
    const [draftCode, draftPair] = [
      { text: draft.code, language: draft.language, time: Date.now() },
      { text: draft.pair ?? "", time: Date.now() },
    ];
    const added =
      code.history.merge(withDraft(history.code, draftCode)) +
      explore.pair.history.merge(withDraft(history.pair, draftPair));
    if (draft.code.trim() && !code.text.trim()) code.replace(draftCode);
    if (draft.pair && explore.pair.isTheExample) explore.open(pairOf(draft.pair));
    redrawHistory();
    if (!lasting.isSaving) return { text: words().notSaving, isWarning: true };
    return { text: words().imported(added) };
  }
}

/** @param {Entry[]} entries @param {Entry} draft */
function withDraft(entries, draft) {
  return entries.some(({ text }) => text === draft.text) ? entries : [...entries, draft];
}

/** @param {Node[]} notices */
function say(...notices) {
  byId("import-result", HTMLElement).replaceChildren(...notices);
}
