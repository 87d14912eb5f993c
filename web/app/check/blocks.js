// Lays out the blocks of a report.

import { asSentence, copyButton, make, notice } from "../elements.js";
import { words } from "../strings.js";
import { drawingOf, figuresOf } from "./drawing.js";

/** @import { Block, DiffLine, OnExplore } from "../types.js" */

/**
 * @typedef {object} Actions
 * @property {OnExplore} explore
 * @property {(source: string) => void} apply
 * @property {(position: number) => (() => void) | undefined} watcher Nothing if that run isn't at hand.
 */

const SIGNS = { kept: " ", removed: "−", added: "+" };

/** @param {DiffLine} line */
export function diffLineOf([kind, number, code]) {
  const margin = make("span", {}, `${number ?? ""}`.padStart(3) + ` ${SIGNS[kind]} `);
  return make("div", { className: kind }, margin, code);
}

/** @param {Block[]} blocks @param {Actions} actions @returns {HTMLElement[]} */
export function elementsOf(blocks, actions) {
  return blocks.flatMap((block) => elementOf(block, actions));
}

/** @param {Block} block @param {Actions} actions @returns {HTMLElement | HTMLElement[]} */
function elementOf(block, actions) {
  switch (block.is) {
    case "verdict": {
      const badge = make("span", { className: block.isPass ? "badge pass" : "badge" }, block.word);
      return make("h2", { className: "verdict" }, badge, " ", block.summary);
    }
    case "steps": {
      const step = (/** @type {string[]} */ [name, verdict, word]) =>
        make("li", { className: verdict }, name, make("span", { className: "word" }, word));
      const unknown = block.unknown && make("li", { className: "quiet" }, block.unknown);
      const properties = { className: "steps", ariaLabel: words().steps };
      return make("ul", properties, ...block.steps.map(step), unknown);
    }
    case "text":
      if (block.tone === "warning") return notice(block.text, "warning");
      return make("p", { className: block.tone }, block.text);
    case "card": {
      const inner = elementsOf(block.blocks, actions);
      if (block.topic === "hint") return foldOf(block.title, inner);
      const tryFirst = make("p", { className: "if-marked" }, words().tryFirst);
      const shown = block.topic === "fix" ? [tryFirst, foldOf(words().showFix, inner)] : inner;
      const title = make("h3", {}, block.title);
      return make("article", { className: `card ${block.topic}` }, title, ...shown);
    }
    case "fold":
      return foldOf(block.title, elementsOf(block.blocks, actions));
    case "quote": {
      const line = (/** @type {typeof block.lines[0]} */ [number, before, underlined, after]) => {
        const margin = make("span", {}, `${number}`.padStart(3) + " │ ");
        return make("div", {}, margin, before, underlined && make("mark", {}, underlined), after);
      };
      const label = block.label ? [make("p", { className: "label" }, asSentence(block.label))] : [];
      return [codeOf("quote", block.lines.map(line)), ...label];
    }
    case "drawing": {
      const onclick = () => actions.explore(block.drawing);
      const explore = make("button", { className: "explore", onclick }, words().openInViewer);
      return [...drawingOf(block.drawing), explore];
    }
    case "keys":
      return figuresOf(block.keys);
    case "form":
      return formOf(block);
    case "diff":
      return codeOf("diff", block.lines.map(diffLineOf));
    case "watch": {
      const onclick = actions.watcher(block.position);
      return onclick ? make("button", { className: "primary watch", onclick }, words().watch) : [];
    }
    case "apply": {
      const className = block.isAll ? "primary apply-all" : "primary apply";
      const onclick = () => actions.apply(block.source);
      return make("button", { className, onclick }, block.isAll ? words().applyAll : words().apply);
    }
  }
}

/** @param {string} title @param {HTMLElement[]} inner */
function foldOf(title, inner) {
  return make("details", {}, make("summary", {}, title), ...inner);
}

/** @param {string} className @param {HTMLElement[]} lines */
function codeOf(className, lines) {
  return make("pre", { className, tabIndex: 0 }, make("div", {}, ...lines));
}

/** @param {Extract<Block, { is: "form" }>} block */
function formOf({ heading, fields, got }) {
  const field = (/** @type {[string, string]} */ [name, text]) =>
    make(
      "div",
      { className: "field" },
      name && make("b", {}, name),
      make("code", {}, text),
      copyButton(text, name || heading),
    );
  const yours = got && make("p", { className: "quiet" }, asSentence(got));
  return make(
    "div",
    { className: "snippet" },
    make("h4", {}, heading),
    ...fields.map(field),
    yours,
  );
}
