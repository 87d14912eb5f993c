// The buttons and the keys that change a viewer.

import { arrowStep } from "./dom.js";

/** @import { Viewer } from "./viewer.js" */

/** @param {Viewer} viewer @param {number} down @param {number} right */
function moveBy(viewer, down, right) {
  const { pose, row, col } = viewer.position;
  viewer.goTo({ pose, row: row + down, col: col + right });
}

/** @param {Viewer} viewer @param {"clockwise" | "anticlockwise" | "flipped"} change */
function changePose(viewer, change) {
  viewer.goTo({ ...viewer.position, pose: viewer.pose[change] });
}

/**
 * By the id of the button that does it.
 * @param {Viewer} viewer
 * @returns {Record<string, () => void>}
 */
function actionsOf(viewer) {
  const { model, settings } = viewer;
  return {
    language: () => viewer.change({ lang: settings.lang === "en" ? "ko" : "en" }),
    theme: () => viewer.change({ theme: settings.theme === "dark" ? "light" : "dark" }),
    board: () => viewer.change({ method: "board" }),
    overlap: () => viewer.change({ method: "overlap" }),
    zoom: () => viewer.change({ isZoomed: !settings.isZoomed }),
    restart: () => viewer.goToStep(0),
    back: () => viewer.goToStep(model.stepOf(viewer.position) - 1),
    forward: () => viewer.goTo(model.after(viewer.position)),
    play: () => viewer.playOrPause(),
    best: () => viewer.goTo(model.data.best),
    turn: () => changePose(viewer, "clockwise"),
    mirror: () => changePose(viewer, "flipped"),
    left: () => moveBy(viewer, 0, -1),
    up: () => moveBy(viewer, -1, 0),
    down: () => moveBy(viewer, 1, 0),
    right: () => moveBy(viewer, 0, 1),
  };
}

/** @param {Viewer} viewer @param {EventTarget} target Of a key press. */
function isForTheViewer({ parts, stage }, target) {
  if (!(target instanceof Element) || target.getRootNode() === parts.root) return true;
  if (target === parts.root.host) return true;
  const { top, bottom } = stage.svg.getBoundingClientRect();
  const isInSight = bottom > 0 && top < innerHeight;
  return isInSight && !target.closest("input, textarea, select, dialog");
}

/** @param {Viewer} viewer @param {KeyboardEvent} event */
function onKey(viewer, event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  // Seen from outside the shadow root, `event.target` is the viewer as a whole.
  const [target] = event.composedPath();
  if (!isForTheViewer(viewer, target)) return;
  const usesArrows = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  const usesSpace = target instanceof HTMLButtonElement || target instanceof HTMLSelectElement;
  const actions = actionsOf(viewer);
  // By the key's place, so that the letters also work while typing Korean.
  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    KeyR: () => changePose(viewer, event.shiftKey ? "anticlockwise" : "clockwise"),
    KeyN: actions.forward,
    KeyP: actions.back,
    KeyF: actions.best,
    Space: usesSpace ? undefined : actions.play,
  };
  const step = arrowStep(event);
  const action = step && !usesArrows ? () => moveBy(viewer, ...step) : shortcuts[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * @param {Viewer} viewer
 * @param {HTMLElement} element Keys pressed within it reach the viewer.
 * @param {AbortSignal} signal Stops that.
 */
export function connect(viewer, element, signal) {
  for (const [id, action] of Object.entries(actionsOf(viewer))) {
    viewer.parts.get(id, HTMLButtonElement).addEventListener("click", (event) => {
      action();
      // After a pointer's click, Space should play and not repeat the button.
      if (event.detail > 0) viewer.stage.svg.focus({ preventScroll: true });
    });
  }
  viewer.scrub.addEventListener("input", () => viewer.goToStep(viewer.scrub.valueAsNumber));
  element.addEventListener("keydown", (event) => onKey(viewer, event), { signal });
}
