// For each pose, a map of how many cells are wrong at each offset.

import { setAttributes } from "./dom.js";

/** @import { Parts } from "./dom.js" */
/** @import { Model, Position } from "./model.js" */
/** @import { Words } from "./strings.js" */

/** From few wrong cells to many. It darkens steadily, so it reads without colour too. */
const RAMP = [
  [255, 233, 69],
  [190, 176, 110],
  [124, 123, 120],
  [62, 76, 110],
  [0, 32, 77],
];

/** A map with more squares than this across has no room for numbers. */
const MAX_NUMBERED = 11;

/** A click within this many pixels of a better square goes there, if squares are smaller than this. */
const SNAP = 12;

/** @typedef {{ fewest: number, most: number }} Scale The range of wrong cells over all maps. */

/** @param {Model} model @returns {Scale} */
function scaleOf({ data }) {
  const totals = data.poses.flatMap(({ collisions, unfilled }) =>
    collisions.map((count, index) => count + unfilled[index]),
  );
  return {
    fewest: totals.reduce((a, b) => Math.min(a, b)),
    most: totals.reduce((a, b) => Math.max(a, b)),
  };
}

/**
 * From 0 to 1. The root spreads out the near misses, which matter most.
 * @param {number} wrong @param {Scale} scale
 */
function shadeOf(wrong, { fewest, most }) {
  return Math.sqrt((wrong - fewest) / Math.max(1, most - fewest));
}

/** @param {number} shade */
function colourOf(shade) {
  const along = shade * (RAMP.length - 1);
  const index = Math.min(Math.floor(along), RAMP.length - 2);
  const channels = RAMP[index].map(
    (from, channel) => from + (RAMP[index + 1][channel] - from) * (along - index),
  );
  return `rgb(${channels.map(Math.round).join(" ")})`;
}

/** @param {Model} model @param {number} pose @param {Scale} scale */
function paintMap(model, pose, scale) {
  const { top, left, rows, cols } = model.offsetsOf(pose);
  const canvas = document.createElement("canvas");
  const size = Math.ceil(480 / Math.max(rows, cols));
  [canvas.width, canvas.height] = [cols * size, rows * size];
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  Object.assign(pen, {
    font: `600 ${size / 2}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const { total } = model.wrongAt({ pose, row: top + y, col: left + x });
      pen.fillStyle = colourOf(shadeOf(total, scale));
      pen.fillRect(x * size, y * size, size, size);
      pen.fillStyle = shadeOf(total, scale) < 0.45 ? "#000" : "#fff";
      if (Math.max(rows, cols) <= MAX_NUMBERED)
        pen.fillText(String(total), (x + 0.5) * size, (y + 0.53) * size);
      // Without numbers, a fit needs a mark of its own among the near misses.
      else if (total === 0) pen.fillRect((x + 0.25) * size, (y + 0.25) * size, size / 2, size / 2);
    }
  }
  return canvas;
}

/**
 * Of a pose's wanted positions, the first with the fewest wrong cells.
 * @param {Model} model @param {number} pose @param {(position: Position) => boolean} isWanted
 */
function bestAmong(model, pose, isWanted) {
  const { top, left, cols } = model.offsetsOf(pose);
  const { collisions, unfilled } = model.data.poses[pose];
  let [best, fewest] = [{ pose, row: top, col: left }, Infinity];
  collisions.forEach((count, index) => {
    const position = { pose, row: top + Math.floor(index / cols), col: left + (index % cols) };
    if (count + unfilled[index] < fewest && isWanted(position))
      [best, fewest] = [position, count + unfilled[index]];
  });
  return best;
}

export class Maps {
  here = Object.assign(document.createElement("div"), { className: "here" });
  /** @type {{ map: HTMLElement, caption: HTMLElement }[]} */
  figures = [];

  /** @param {Parts} parts @param {Model} model @param {(position: Position) => void} onPick */
  constructor(parts, model, onPick) {
    this.parts = parts;
    this.model = model;
    this.scale = scaleOf(model);
    this.model.data.poses.forEach((_, pose) => {
      const [figure, map, caption] = ["figure", "div", "figcaption"].map((tag) =>
        document.createElement(tag),
      );
      const { top, left, rows, cols } = this.model.offsetsOf(pose);
      setAttributes(map, { class: "map", tabindex: 0, role: "button" });
      map.style.setProperty("--shape", String(cols / rows));
      map.append(paintMap(model, pose, this.scale));
      const best = bestAmong(model, pose, () => true);
      // On a large map a fit, or the closest placement, is less than a pixel.
      const isClosest = !model.data.opens && model.wrongAt(best).total === this.scale.fewest;
      if (Math.max(rows, cols) > MAX_NUMBERED && (model.opensAt(best) || isClosest)) {
        const ring = Object.assign(document.createElement("div"), { className: "fit" });
        Object.assign(ring.style, this.centreOf(best));
        map.append(ring);
      }
      figure.append(map, caption);
      parts.get("maps", HTMLElement).append(figure);
      this.figures.push({ map, caption });

      map.addEventListener("click", (event) => {
        const box = map.getBoundingClientRect();
        const [height, width] = [box.height / rows, box.width / cols];
        const row = top + (event.clientY - box.top) / height;
        const col = left + (event.clientX - box.left) / width;
        const isNear = (
          /** @type {number} */ index,
          /** @type {number} */ at,
          /** @type {number} */ size,
        ) => index === Math.floor(at) || (size < SNAP && Math.abs(index + 0.5 - at) * size <= SNAP);
        const pointed = model.onLock({ pose, row: Math.floor(row), col: Math.floor(col) });
        const near = bestAmong(
          model,
          pose,
          (mark) => isNear(mark.row, row, height) && isNear(mark.col, col, width),
        );
        onPick(model.wrongAt(near).total < model.wrongAt(pointed).total ? near : pointed);
      });
      // By keyboard, a map leads to its brightest square.
      map.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onPick(best);
      });
    });
    parts.get("ramp", HTMLElement).style.background =
      `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(colourOf).join()})`;
  }

  /** @param {Words} words */
  label(words) {
    this.figures.forEach(({ map, caption }, pose) => {
      caption.textContent = words.pose(
        this.model.data.poses[pose].rotation,
        this.model.data.poses[pose].mirrored,
      );
      map.ariaLabel = `${words.mapsTitle}: ${caption.textContent}`;
    });
    const hasRings = this.parts.root.querySelector(".map .fit");
    const ringed = this.model.data.opens ? words.ringedFit : words.ringedClosest;
    this.parts.setText("ringed", hasRings ? ringed : "");
    this.parts.setText("fewest", words.fewest(this.scale.fewest));
    this.parts.setText("most", words.most(this.scale.most));
  }

  /** @param {Position} position */
  centreOf({ pose, row, col }) {
    const { top, left, rows, cols } = this.model.offsetsOf(pose);
    return {
      top: `${((row - top + 0.5) / rows) * 100}%`,
      left: `${((col - left + 0.5) / cols) * 100}%`,
    };
  }

  /** @param {Position} position */
  draw(position) {
    const { rows, cols } = this.model.offsetsOf(position.pose);
    const size = { height: `${100 / rows}%`, width: `${100 / cols}%` };
    Object.assign(this.here.style, this.centreOf(position), size);
    this.here.hidden = !this.model.touches(position);
    this.figures[position.pose].map.append(this.here);
  }
}
