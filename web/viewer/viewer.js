// The viewer's state, and how it is drawn. `controls.js` changes it.

import { addCell } from "./cells.js";
import { Parts, clamp, setAttributes } from "./dom.js";
import { drawLesson } from "./lesson.js";
import { Maps } from "./maps.js";
import { Model } from "./model.js";
import { Origin } from "./origin.js";
import { Stage } from "./stage.js";
import { wordsIn } from "./strings.js";
import { drawTrace } from "./trace.js";

/** @import { Data, Method, Position } from "./model.js" */

/** @typedef {{ position: Position, method: Method, isZoomed: boolean, speed: string }} View */

/** Below this many pixels a cell, the sums would be too small to read, so the viewer zooms in. */
const READABLE_CELL = 14;

export class Viewer {
  /** The animation frame that is due, or 0 while paused. */
  frame = 0;

  /**
   * @param {ShadowRoot} root It already holds the markup.
   * @param {Data} data
   * @param {Partial<View> & { theme?: string }} start
   * @param {(viewer: Viewer) => void} onSettings Called when the language or the theme may have changed.
   */
  constructor(root, data, { theme, position, method, isZoomed, speed }, onSettings) {
    this.parts = new Parts(root);
    this.model = new Model(data);
    this.onSettings = onSettings;
    this.position = data.start;
    // The grids may have shrunk since, or lost their mirrored poses.
    if (position && position.pose < data.poses.length) this.position = this.model.onLock(position);
    this.lastStep = this.model.lastStep;
    this.scrub = this.parts.get("scrub", HTMLInputElement);
    this.speed = this.parts.get("speed", HTMLSelectElement);

    this.origin = new Origin(this.parts, data);
    this.maps = new Maps(this.parts, this.model, (position) => this.goTo(position));
    this.stage = new Stage(
      this.parts,
      this.model,
      (row, col) => this.goTo({ ...this.position, row, col }),
      (i, j) => this.origin.point(i, j),
    );
    const cellSize =
      Math.min(innerWidth, 0.65 * innerHeight) / (data.lock.length + 2 * data.key.length);
    this.settings = {
      method: method ?? data.method,
      lang: data.lang,
      theme: theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
      isZoomed: this.stage.canZoom && (isZoomed ?? cellSize < READABLE_CELL),
    };
    this.drawFixedParts();
    if (speed) this.speed.value = speed;
    this.change({});
  }

  /** @returns {View} */
  get view() {
    const { method, isZoomed } = this.settings;
    return { position: this.position, method, isZoomed, speed: this.speed.value };
  }

  get words() {
    return wordsIn[this.settings.lang];
  }

  get pose() {
    return this.model.data.poses[this.position.pose];
  }

  drawFixedParts() {
    const { parts, lastStep } = this;
    const { data } = this.model;
    this.scrub.max = String(lastStep);
    this.speed.value = lastStep < 200 ? "2" : lastStep < 1500 ? "10" : "60";
    for (const sample of parts.root.querySelectorAll("[data-sample]")) {
      sample.setAttribute("viewBox", "0 0 1 1");
      addCell(
        sample,
        0,
        0,
        sample.getAttribute("data-sample") ?? "",
        Number(sample.getAttribute("data-sum")),
      );
    }
    parts.get("verdict", HTMLElement).classList.toggle("opens", data.opens);
    parts.get("zoom", HTMLElement).hidden = !this.stage.canZoom;
    parts.get("mirror", HTMLElement).hidden = !data.poses.some((pose) => pose.mirrored);
    parts.setText("name", data.name);
  }

  /** @param {Partial<Viewer["settings"]>} settings */
  change(settings) {
    Object.assign(this.settings, settings);
    setAttributes(this.parts.root.host, {
      lang: this.settings.lang,
      "data-theme": this.settings.theme,
    });
    this.drawWords();
    this.draw();
    this.onSettings(this);
  }

  drawWords() {
    const { parts, words } = this;
    const { data } = this.model;
    const word = (/** @type {string | null} */ name) =>
      String(words[/** @type {keyof typeof words} */ (name)]);
    for (const element of parts.root.querySelectorAll("[data-text]")) {
      element.textContent = word(element.getAttribute("data-text"));
    }
    for (const element of parts.root.querySelectorAll("[data-label]")) {
      const label = word(element.getAttribute("data-label"));
      setAttributes(element, { "aria-label": label, title: label });
    }
    parts.setText("verdict", data.opens ? words.opens : words.staysShut);
    parts.setText("summary", data.summary[this.settings.lang]);
    parts.setText("best", data.opens ? words.toFit : words.toClosest);
    drawLesson(parts, data, words);
    this.maps.label(words);
  }

  draw() {
    const { parts, model, position, pose, words } = this;
    const { method, isZoomed } = this.settings;
    this.stage.draw(position, method, isZoomed);
    this.maps.draw(position);
    this.origin.draw(position.pose);
    drawTrace(parts, model, position, method, words);

    const poseName = words.pose(pose.rotation, pose.mirrored);
    // The maps repeat these, as on a phone the status is far above them.
    for (const prefix of ["", "readout-"]) {
      parts.setText(`${prefix}outcome`, this.outcome());
      parts.setText(`${prefix}position`, words.position(poseName, position.row, position.col));
    }
    parts.setText("zoom", isZoomed ? words.zoomOut : words.zoomIn);
    parts.setText("axes", method === "board" ? words.bothAxes : words.lockAxes);
    parts.setText("turned-caption", poseName);
    const step = model.touches(position) ? model.stepOf(position) : -1;
    parts.setText("step", `${step < 0 ? "–" : step + 1} / ${this.lastStep + 1}`);
    parts.setText("play", this.frame ? words.pause : words.play);
    // A screen reader can't keep up with playing.
    setAttributes(parts.get("status", HTMLElement), {
      class: model.opensAt(position) ? "fits" : "",
      "aria-live": this.frame ? "off" : "polite",
    });
    this.scrub.valueAsNumber = model.stepOf(position);
    const pressed = {
      board: method === "board",
      overlap: method === "overlap",
      mirror: pose.mirrored,
    };
    for (const [id, isPressed] of Object.entries(pressed)) {
      parts.get(id, HTMLElement).ariaPressed = String(isPressed);
    }
  }

  outcome() {
    const { model, position, words } = this;
    const { collisions, unfilled, total } = model.wrongAt(position);
    if (!model.touches(position))
      return model.opensAt(position) ? words.opensOffLock : words.offLock;
    if (total) return words.wrong(collisions, unfilled);
    return model.opensAt(position) ? words.fits : words.onlyMirrored;
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  /**
   * Pauses, and moves the key. Only the first fit may lead it off the lock.
   * @param {Position} position
   */
  goTo(position) {
    this.pause();
    const mayBeOff = position === this.model.data.best;
    this.position = mayBeOff ? position : this.model.onLock(position);
    this.draw();
  }

  /** @param {number} step */
  goToStep(step) {
    this.goTo(this.model.positionAt(clamp(step, 0, this.lastStep)));
  }

  /** Plays as the search runs: on to the next fit or the end, and from either of those anew. */
  playOrPause() {
    if (this.frame) return this.goTo(this.position);
    const { model } = this;
    const isOver = () => model.endsAt(this.position);
    if (isOver()) this.position = model.positionAt(0);
    let [before, due] = [performance.now(), 0];
    const advance = (/** @type {number} */ now) => {
      // A hidden tab gets no frames, and should not race ahead when it is shown again.
      due += (clamp(now - before, 0, 250) / 1000) * Number(this.speed.value);
      before = now;
      for (; due >= 1 && !isOver(); due--) this.position = model.after(this.position);
      this.frame = isOver() ? 0 : requestAnimationFrame(advance);
      this.draw();
    };
    this.frame = requestAnimationFrame(advance);
    this.draw();
  }
}
