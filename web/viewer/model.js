// What keyfit computed, and ways to look it up. Nothing is solved here.

import { clamp } from "./dom.js";

/**
 * @typedef {{ pose: number, row: number, col: number }} Position
 * @typedef {{ name: "i" | "j", reversed: boolean }} Index
 * @typedef {{ start: number, end: number }} Offsets `end` is one past the last.
 * @typedef {"board" | "overlap"} Method
 * @typedef {string} CellState The class that styles a cell, such as "filled".
 *
 * @typedef {object} Pose
 * @property {number} rotation
 * @property {boolean} mirrored
 * @property {number} clockwise
 * @property {number} anticlockwise
 * @property {number} flipped
 * @property {number[][]} cells
 * @property {[Index, Index]} origin
 * @property {Offsets} rows
 * @property {Offsets} cols
 * @property {number[]} collisions
 * @property {number[]} unfilled
 * @property {number[]} uncovered
 *
 * @typedef {object} Data `ViewerData` in keyfit-report, which describes the fields.
 * @property {"en" | "ko"} lang
 * @property {string} name
 * @property {Method} method
 * @property {boolean} opens
 * @property {{ en: string, ko: string }} summary
 * @property {number[][]} key
 * @property {number[][]} lock
 * @property {{ over: CellState[][], beyond: CellState[] }} states
 * @property {Pose[]} poses
 * @property {number} searched
 * @property {number} grooves
 * @property {boolean} opensOutside
 * @property {Position} best
 * @property {Position} start
 */

/** @param {number[][]} grid */
export function sizeOf(grid) {
  return { height: grid.length, width: grid[0].length };
}

/** Then their sides are called M and N. @param {Data} data */
export function areSquares({ key, lock }) {
  return [key, lock].every((grid) => grid.length === grid[0].length);
}

export class Model {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.lockSize = sizeOf(data.lock);
    this.lastStep = this.stepsBefore(data.poses.length) - 1;
    this.lastSearchedStep = this.stepsBefore(data.searched) - 1;
  }

  /**
   * The offsets at which the key in a pose touches the lock: the first, and how many each way.
   * @param {number} pose
   */
  offsetsOf(pose) {
    const { rows, cols } = this.data.poses[pose];
    return {
      top: rows.start,
      left: cols.start,
      rows: rows.end - rows.start,
      cols: cols.end - cols.start,
    };
  }

  /**
   * The nearest position at which the key touches the lock.
   * @param {Position} position
   * @returns {Position}
   */
  onLock({ pose, row, col }) {
    const { rows, cols } = this.data.poses[pose];
    return {
      pose,
      row: clamp(row, rows.start, rows.end - 1),
      col: clamp(col, cols.start, cols.end - 1),
    };
  }

  /** @param {Position} position */
  touches(position) {
    const { row, col } = this.onLock(position);
    return row === position.row && col === position.col;
  }

  /**
   * Off the lock, that of the nearest position on it.
   * @param {Position} position
   */
  offsetIndex(position) {
    const { pose, row, col } = this.onLock(position);
    const { top, left, cols } = this.offsetsOf(pose);
    return (row - top) * cols + col - left;
  }

  /** @param {Position} position */
  wrongAt(position) {
    const [pose, index] = [this.data.poses[position.pose], this.offsetIndex(position)];
    const { grooves } = this.data;
    const [collisions, unfilled, uncovered] = this.touches(position)
      ? [pose.collisions[index], pose.unfilled[index], pose.uncovered[index]]
      : [0, grooves, grooves];
    return { collisions, unfilled, uncovered, total: collisions + unfilled };
  }

  /**
   * Whether the lock opens there. A placement without a wrong cell may still be against the rules.
   * @param {Position} position
   */
  opensAt(position) {
    const isAllowed =
      position.pose < this.data.searched && (this.touches(position) || this.data.opensOutside);
    return isAllowed && this.wrongAt(position).total === 0;
  }

  /**
   * The steps of the search before a pose begins.
   * @param {number} pose
   */
  stepsBefore(pose) {
    return this.data.poses
      .slice(0, pose)
      .reduce((steps, { collisions }) => steps + collisions.length, 0);
  }

  /** @param {Position} position */
  stepOf(position) {
    return this.stepsBefore(position.pose) + this.offsetIndex(position);
  }

  /**
   * @param {number} step
   * @returns {Position}
   */
  positionAt(step) {
    const pose = this.data.poses.findLastIndex((_, index) => this.stepsBefore(index) <= step);
    const { top, left, cols } = this.offsetsOf(pose);
    const index = step - this.stepsBefore(pose);
    return { pose, row: top + Math.floor(index / cols), col: left + (index % cols) };
  }

  /**
   * The search's next position. Where the key may lie off the lock, that comes after all the others.
   * @param {Position} position
   */
  after(position) {
    const step = this.stepOf(position);
    if (position === this.data.best && !this.touches(position)) return position;
    if (step === this.lastSearchedStep && this.data.opensOutside) return this.data.best;
    return this.positionAt(Math.min(step + 1, this.lastStep));
  }

  /** Whether the search stops there. @param {Position} position */
  endsAt(position) {
    const step = this.stepOf(position);
    const goesOffTheLock = step === this.lastSearchedStep && this.data.opensOutside;
    return this.wrongAt(position).total === 0 || (step >= this.lastSearchedStep && !goesOffTheLock);
  }

  /**
   * The lock's rows and columns under the key.
   * @param {Position} position
   */
  clipped({ pose, row, col }) {
    const { height, width } = sizeOf(this.data.poses[pose].cells);
    return {
      rows: { start: Math.max(row, 0), end: Math.min(row + height, this.lockSize.height) },
      cols: { start: Math.max(col, 0), end: Math.min(col + width, this.lockSize.width) },
    };
  }
}
