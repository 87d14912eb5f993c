// The page's state, and the controls that change it.

import { addCell, arrowStep, byId, clamp, setAttributes, setText } from "./dom.js";
import { Maps } from "./maps.js";
import { data, onLock, positionAt, stepOf, stepsBefore, wrongAt } from "./model.js";
import { Origin } from "./origin.js";
import { Stage, canZoom } from "./stage.js";
import { wordsIn } from "./strings.js";
import { drawTrace } from "./trace.js";

/** @import { Look } from "./dom.js" */
/** @import { Position } from "./model.js" */

const root = document.documentElement;
const scrub = byId("scrub", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const lastStep = stepsBefore(data.poses.length) - 1;
const lastSearchedStep = stepsBefore(data.searched) - 1;

const state = {
  position: data.start,
  method: data.method,
  lang: data.lang,
  // On the whole board of a large pair, the sums would be too small to read.
  isZoomed: canZoom && Math.min(innerWidth, 0.65 * innerHeight) / (data.lock.length + 2 * data.key.length) < 14,
  /** The animation frame that is due, or 0 while paused. */
  frame: 0,
};

const originView = new Origin();
const maps = new Maps(goTo);
const stage = new Stage(
  (row, col) => goTo({ ...state.position, row, col }),
  (i, j) => originView.point(i, j),
);

function draw() {
  const { position, method, isZoomed } = state;
  const [words, pose, wrong] = [wordsIn[state.lang], data.poses[position.pose], wrongAt(position)];
  const poseName = words.pose(pose.rotation, pose.mirrored);
  stage.draw(position, method, isZoomed);
  maps.draw(position);
  originView.draw(position.pose);
  drawTrace(position, method, words);

  setText("outcome", wrong.total ? words.wrong(wrong.collisions, wrong.unfilled) : words.fits);
  setText("position", words.position(poseName, position.row, position.col));
  setText("turned-caption", poseName);
  setText("step", `${stepOf(position) + 1} / ${lastStep + 1}`);
  setText("play", state.frame ? words.pause : words.play);
  // A screen reader can't keep up with playing.
  setAttributes(byId("status", HTMLElement), {
    class: wrong.total ? "" : "fits",
    "aria-live": state.frame ? "off" : "polite",
  });
  scrub.valueAsNumber = stepOf(position);
  const pressed = { board: method === "board", overlap: method === "overlap", zoom: isZoomed, mirror: pose.mirrored };
  for (const [id, isPressed] of Object.entries(pressed)) byId(id, HTMLElement).ariaPressed = String(isPressed);
}

function drawWords() {
  const words = wordsIn[state.lang];
  const word = (/** @type {string | null} */ name) => String(words[/** @type {keyof typeof words} */ (name)]);
  root.lang = state.lang;
  document.title = [words.title, data.name].filter(Boolean).join(" · ");
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = word(element.getAttribute("data-text"));
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label"));
    setAttributes(element, { "aria-label": label, title: label });
  }
  setText("verdict", data.opens ? words.opens : words.staysShut);
  setText("summary", data.summary[state.lang]);
  setText("best", wrongAt(data.best).total ? words.toClosest : words.toFit);
  maps.label(words);
  draw();
}

/**
 * Pauses, and moves the key.
 * @param {Position} position
 */
function goTo(position) {
  cancelAnimationFrame(state.frame);
  state.frame = 0;
  state.position = onLock(position);
  draw();
}

/** @param {number} steps */
function stepBy(steps) {
  goTo(positionAt(clamp(stepOf(state.position) + steps, 0, lastStep)));
}

/** @param {number} down @param {number} right */
function moveBy(down, right) {
  goTo({ ...state.position, row: state.position.row + down, col: state.position.col + right });
}

/** @param {number} quarters */
function turnBy(quarters) {
  const { pose } = state.position;
  goTo({ ...state.position, pose: pose - (pose % 4) + ((pose + quarters) % 4) });
}

/** Plays as the search runs: on to the next fit or the end, and from either of those anew. */
function playOrPause() {
  if (state.frame) return goTo(state.position);
  const isOver = () => wrongAt(state.position).total === 0 || stepOf(state.position) >= lastSearchedStep;
  if (isOver()) state.position = positionAt(0);
  let [before, due] = [performance.now(), 0];
  const advance = (/** @type {number} */ now) => {
    // A hidden tab gets no frames, and should not race ahead when it is shown again.
    due += (clamp(now - before, 0, 250) / 1000) * Number(speed.value);
    before = now;
    for (; due >= 1 && !isOver(); due--) state.position = positionAt(stepOf(state.position) + 1);
    state.frame = isOver() ? 0 : requestAnimationFrame(advance);
    draw();
  };
  state.frame = requestAnimationFrame(advance);
  draw();
}

/** @param {Partial<typeof state>} change */
function set(change) {
  Object.assign(state, change);
  drawWords();
}

/** By the id of the button that does it. @type {Record<string, () => void>} */
const actions = {
  language: () => set({ lang: state.lang === "en" ? "ko" : "en" }),
  theme: () => (root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"),
  board: () => set({ method: "board" }),
  overlap: () => set({ method: "overlap" }),
  zoom: () => set({ isZoomed: !state.isZoomed }),
  restart: () => goTo(positionAt(0)),
  back: () => stepBy(-1),
  forward: () => stepBy(1),
  play: playOrPause,
  best: () => goTo(data.best),
  turn: () => turnBy(1),
  mirror: () => goTo({ ...state.position, pose: (state.position.pose + 4) % data.poses.length }),
  left: () => moveBy(0, -1),
  up: () => moveBy(-1, 0),
  down: () => moveBy(1, 0),
  right: () => moveBy(0, 1),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = arrowStep(event);
  const usesArrows = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  const usesSpace = event.target instanceof HTMLButtonElement || event.target instanceof HTMLSelectElement;
  // By the key's place, so that the letters also work while typing Korean.
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    KeyR: () => turnBy(event.shiftKey ? 3 : 1),
    KeyN: actions.forward,
    KeyP: actions.back,
    KeyF: actions.best,
    Space: usesSpace ? undefined : playOrPause,
  };
  const action = step && !usesArrows ? () => moveBy(...step) : shortcuts[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

for (const [id, action] of Object.entries(actions)) byId(id, HTMLButtonElement).addEventListener("click", action);
document.addEventListener("keydown", onKey);
scrub.max = String(lastStep);
scrub.addEventListener("input", () => goTo(positionAt(scrub.valueAsNumber)));
speed.value = lastStep < 200 ? "2" : lastStep < 1500 ? "10" : "60";

for (const sample of document.querySelectorAll("[data-sample]")) {
  const look = /** @type {Look} */ (sample.getAttribute("data-sample"));
  sample.setAttribute("viewBox", "0 0 1 1");
  addCell(sample, 0, 0, look, look === "collision" ? 2 : look === "unfilled" ? 0 : 1);
}
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
byId("verdict", HTMLElement).classList.toggle("opens", data.opens);
byId("zoom", HTMLElement).hidden = !canZoom;
byId("mirror", HTMLElement).hidden = data.poses.length === 4;
setText("name", data.name);
drawWords();
