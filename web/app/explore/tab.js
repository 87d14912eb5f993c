// The tab in which a pair is pasted or drawn, and the viewer follows.

import { mount } from "../../viewer/index.js";
import { draft, keep } from "../draft.js";
import { byId, copy, notice } from "../elements.js";
import { bytesOf, quickJob } from "../engine/client.js";
import { linkToPair } from "../links.js";
import { inBoth, language, words } from "../strings.js";
import { GridEditor } from "./grid-editor.js";

/** @import { Data } from "../../viewer/model.js" */
/** @import { InBoth, Pair, Route } from "../types.js" */

// prettier-ignore
const FIRST_PAIR = {
  key: [[1, 1, 0], [0, 0, 0], [0, 0, 1]],
  lock: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 0], [1, 1, 1, 0]],
};

export class ExploreTab {
  paste = byId("paste", HTMLTextAreaElement);
  /** @type {{ error?: InBoth<string>, notes?: InBoth<string[]> }} */
  messages = {};
  /** @type {Data | undefined} */
  data;
  /** @type {number[] | undefined} */
  at;
  /** The learner's own search, which the viewer then follows. @type {Route | undefined} */
  route;
  isOutdated = true;
  isUpdating = false;
  unmount = () => {};

  constructor() {
    const onDraw = () => {
      this.paste.value = "";
      this.say({});
      this.onChange();
    };
    this.key = new GridEditor("key", onDraw);
    this.lock = new GridEditor("lock", onDraw);
    this.key.set((draft.pair ?? FIRST_PAIR).key);
    this.lock.set((draft.pair ?? FIRST_PAIR).lock);
    this.paste.oninput = () =>
      this.paste.value.trim() ? this.read(new Blob([this.paste.value])) : this.say({});
    const share = byId("share-pair", HTMLButtonElement);
    share.onclick = () => copy(share, linkToPair(this.pair));
  }

  get pair() {
    return { key: this.key.cells, lock: this.lock.cells };
  }

  /** @param {Pair} pair @param {number[]} [at] @param {Route | null} [route] */
  open({ key, lock }, at, route) {
    this.key.set(key);
    this.lock.set(lock);
    this.say({});
    // The survey has the mirrored poses only if it is asked for one.
    const mirrored = route?.placements.find(([, , , isMirrored]) => isMirrored);
    this.onChange(mirrored ?? at, route ?? undefined);
  }

  /** @param {Blob} file */
  async read(file) {
    const result = await bytesOf(file)
      .then((bytes) => quickJob({ job: "read", bytes }))
      .catch(asResult);
    if (!result.error) this.open(result);
    this.say(result);
  }

  /** @param {number[]} [at] @param {Route} [route] */
  onChange(at, route) {
    keep({ pair: this.pair });
    [this.at, this.route, this.isOutdated] = [at, route, true];
    this.update();
  }

  /** While one survey is being made, later changes wait, and only the last of them is surveyed. */
  async update() {
    if (this.isUpdating) return;
    for (this.isUpdating = true; this.isOutdated;) {
      this.isOutdated = false;
      const result = await quickJob({ job: "explore", ...this.pair, at: this.at }).catch(asResult);
      if (result.error) this.say(result);
      this.data = result.data;
      this.drawViewer();
    }
    this.isUpdating = false;
  }

  /** @param {ExploreTab["messages"]} messages */
  say(messages) {
    this.messages = messages;
    const error = messages.error
      ? [notice(`${messages.error[language()]} ${words().pairUnchanged}`, "warning")]
      : [];
    const notes = (messages.notes?.[language()] ?? []).map((note) => notice(note));
    byId("paste-messages", HTMLElement).replaceChildren(...error, ...notes);
  }

  drawViewer() {
    this.unmount();
    const theme = document.documentElement.dataset.theme ?? "light";
    if (this.data)
      this.unmount = mount(
        byId("viewer", HTMLElement),
        { ...this.data, lang: language(), route: this.route },
        { theme },
      );
  }

  redraw() {
    this.say(this.messages);
    this.drawViewer();
  }
}

/** @param {unknown} error */
function asResult(error) {
  return { error: inBoth((strings) => strings.broken(String(error))) };
}
