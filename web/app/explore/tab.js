// The tab in which a pair is pasted or drawn, and the viewer follows.

import { mount } from "../../viewer/index.js";
import { draft, keep } from "../draft.js";
import { byId, make } from "../elements.js";
import { quickJob } from "../engine/client.js";
import { language, words } from "../strings.js";
import { explained } from "../trouble.js";
import { readDropped } from "./dropped.js";
import embedded from "./embedded.css";
import { CONTEST_EXAMPLE, DrawnPair } from "./pair.js";
import { Paste } from "./paste.js";

/** @import { Data, Position } from "../../viewer/model.js" */
/** @import { View } from "../../viewer/viewer.js" */
/** @import { Pair } from "../types.js" */

/** Of the search in the contest's example. @type {Position} */
const FIRST_STEP = { pose: 0, row: -2, col: -2 };

export class ExploreTab {
  viewer = byId("viewer", HTMLElement);
  /** @type {Data | undefined} */
  data;
  /** @type {number[] | undefined} */
  at;
  /** What the next viewer does not take over from the one on show. @type {Partial<View>} */
  anew = {};
  isOutdated = true;
  isUpdating = false;
  /** @type {() => Partial<View>} */
  unmount = () => ({});

  constructor() {
    const onEdit = () => {
      this.paste.say();
      this.onChange();
    };
    this.pair = new DrawnPair(onEdit, (pair) => this.open(pair));
    if (this.pair.isTheExample) this.anew = { position: FIRST_STEP };
    this.paste = new Paste(this.pair, () => this.startAnew());
    byId("contest-example", HTMLButtonElement).onclick = () => {
      this.open(CONTEST_EXAMPLE);
      this.anew = { position: FIRST_STEP };
    };
    this.viewer.addEventListener("input", (event) => {
      const [field] = event.composedPath();
      if (field instanceof HTMLSelectElement && field.id === "speed") keep({ speed: field.value });
    });
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isForThePair = !byId("explore", HTMLElement).hidden && event.target !== this.paste.field;
    if (!isForThePair || !(event.ctrlKey || event.metaKey)) return;
    if (event.code === "KeyZ" && !event.shiftKey) this.pair.undo();
    else if (event.code === "KeyZ" || event.code === "KeyY") this.pair.redo();
    else return;
    event.preventDefault();
  }

  /** @param {Pair} pair @param {number[]} [at] */
  open(pair, at) {
    this.pair.replace(pair);
    this.paste.say();
    this.startAnew(at);
  }

  /** @param {number[]} [at] */
  startAnew(at) {
    this.anew = { position: undefined, isZoomed: undefined, speed: undefined };
    this.onChange(at);
  }

  /** @param {File[]} files */
  read(files) {
    this.paste.take(readDropped(files));
  }

  /** @param {number[]} [at] */
  onChange(at) {
    [this.at, this.isOutdated] = [at, true];
    this.update();
  }

  /** While one survey is being made, later changes wait, and only the last of them is surveyed. */
  async update() {
    if (this.isUpdating) return;
    for (this.isUpdating = true; this.isOutdated;) {
      this.isOutdated = false;
      this.drawBusy();
      const job = { job: "explore", ...this.pair.value, at: this.at };
      const { data, error } = await quickJob(job).catch(explained);
      if (error) this.paste.say({ error });
      if (!this.isOutdated) this.show(data);
    }
    // One that has failed is tried again when the tab is next shown.
    [this.isUpdating, this.isOutdated] = [false, !this.data];
    this.drawBusy();
  }

  drawBusy() {
    this.viewer.ariaBusy = String(this.isUpdating);
    byId("working", HTMLElement).textContent = this.isUpdating ? words().working : "";
  }

  /** @param {Data | undefined} data */
  show(data) {
    this.data = data;
    this.drawViewer(this.anew);
    if (!data) return;
    this.anew = {};
    const verdict = { isPass: data.opens, summary: data.summary };
    this.pair.history.annotate(this.pair.text, { verdict });
  }

  /** @param {Partial<View>} anew */
  drawViewer(anew) {
    const view = { ...this.unmount(), ...anew };
    view.speed = draft.speed ?? view.speed;
    if (!this.data) return;
    const theme = document.documentElement.dataset.theme ?? "light";
    const data = { ...this.data, lang: language() };
    this.unmount = mount(this.viewer, data, { theme, view });
    this.viewer.shadowRoot?.append(make("style", {}, embedded));
  }

  redraw() {
    this.pair.draw();
    this.paste.draw();
    if (!this.isUpdating) this.drawViewer({});
  }
}
