// Steps through one run of the learner's code. `mount` is the whole interface.

import colours from "../viewer/colours.css";
import { Parts, clamp } from "../viewer/dom.js";
import { Run } from "./run.js";
import { wordsIn } from "./strings.js";
import { drawn, element } from "./variables.js";
import style from "./watch.css";
import markup from "./watch.html";

/** @import { Data } from "./run.js" */
/** @typedef {"line" | "placement" | "turn"} Unit */

/** @type {Record<string, [Unit, number]>} */
const KEYS = {
  ArrowLeft: ["line", -1],
  ArrowRight: ["line", 1],
  ArrowUp: ["placement", -1],
  ArrowDown: ["placement", 1],
  PageUp: ["turn", -1],
  PageDown: ["turn", 1],
};

/**
 * Draws `data` in a shadow root of `host`, in place of any run that is there.
 * @param {HTMLElement} host @param {Data} data
 * @param {{ lang: "en" | "ko", theme: string, moment?: number }} settings
 */
export function mount(host, data, { lang, theme, moment = data.opensAt }) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${colours}${style}</style>${markup}`;
  host.dataset.theme = theme;
  const watch = new Watch(new Parts(root), new Run(data), lang);
  watch.goTo(moment);
  return watch;
}

class Watch {
  moment = 0;

  /** @param {Parts} parts @param {Run} run @param {"en" | "ko"} lang */
  constructor(parts, run, lang) {
    this.parts = parts;
    this.run = run;
    this.words = wordsIn[lang];
    this.starts = { placement: run.startsOf("placement"), turn: run.startsOf("turn") };
    this.slider = parts.get("slider", HTMLInputElement);
    this.rows = run.data.lines.map(([number, code]) =>
      element("div", "", element("span", "", String(number)), code),
    );
    parts.get("code", HTMLElement).firstElementChild?.replaceChildren(...this.rows);
    const pieces = run.data.sentence[lang].split(/`([^`]+)`/);
    const sentence = pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece));
    parts.get("sentence", HTMLElement).replaceChildren(...sentence);
    this.connect();
  }

  connect() {
    const { parts, run, words, slider } = this;
    parts.setText("to-the-fault", words.toTheFault);
    parts.setText("keys", words.keys);
    parts.get("code", HTMLElement).ariaLabel = words.code;
    parts.get("variables", HTMLElement).ariaLabel = words.variables;
    parts.get("to-the-fault", HTMLElement).onclick = () => this.goTo(run.data.opensAt);
    Object.assign(slider, { max: String(run.last), ariaLabel: words.moment });
    slider.oninput = () => this.goTo(slider.valueAsNumber);
    for (const unit of /** @type {Unit[]} */ (["line", "placement", "turn"])) {
      const [back, name, forward] = parts.get(unit, HTMLElement).children;
      parts.get(unit, HTMLElement).hidden = unit !== "line" && this.starts[unit].length === 0;
      name.textContent = words[unit];
      Object.assign(back, {
        ariaLabel: words.back(words[unit]),
        onclick: () => this.step(unit, -1),
      });
      Object.assign(forward, {
        ariaLabel: words.forward(words[unit]),
        onclick: () => this.step(unit, 1),
      });
    }
  }

  /** For the page to call while this is in sight. @param {KeyboardEvent} event */
  onKey(event) {
    const move = KEYS[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.step(...move);
  }

  /** @param {Unit} unit @param {number} direction */
  step(unit, direction) {
    if (unit === "line") return this.goTo(this.moment + direction);
    const starts = this.starts[unit];
    const next = starts.find((start) => start > this.moment) ?? this.run.last;
    this.goTo(direction > 0 ? next : (starts.findLast((start) => start < this.moment) ?? 0));
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const { parts, run, words } = this;
    const moment = (this.moment = clamp(wanted, 0, run.last));
    this.slider.valueAsNumber = moment;
    parts.setText("count", `${moment + 1} / ${run.last + 1}`);
    parts.setText("cut", !run.data.isCut ? "" : moment === run.last ? words.cut : words.isCut);
    parts.get("sentence", HTMLElement).classList.toggle("here", moment === run.data.opensAt);
    parts.get("variables", HTMLElement).replaceChildren(...drawn(run.variablesAt(moment), words));

    const [line] = run.data.moments[moment];
    this.rows.forEach((row, index) => (row.ariaCurrent = index + 1 === line ? "step" : null));
    // Only the pane scrolls, and only when it must, so that the code doesn't jump at each step.
    const [pane, row] = [parts.get("code", HTMLElement), this.rows[line - 1]];
    const below = (row?.offsetTop ?? 0) - pane.scrollTop;
    if (below < 0 || below > pane.clientHeight - 2 * (row?.offsetHeight ?? 0))
      pane.scrollTop += below - pane.clientHeight / 2;
  }
}
