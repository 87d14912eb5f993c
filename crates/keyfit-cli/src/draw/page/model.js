// What keyfit computed, and ways to look it up. Nothing is solved here.

import { byId, clamp } from "./dom.js";

/**
 * @typedef {{ pose: number, row: number, col: number }} Position
 * @typedef {{ name: "i" | "j", reversed: boolean }} Index
 * @typedef {"board" | "overlap"} Method
 *
 * @typedef {object} Pose
 * @property {number} rotation
 * @property {boolean} mirrored
 * @property {number[][]} cells
 * @property {[Index, Index]} origin
 * @property {number[]} collisions
 * @property {number[]} unfilled
 *
 * @typedef {object} Data
 * @property {"en" | "ko"} lang
 * @property {string} name
 * @property {Method} method
 * @property {boolean} opens
 * @property {{ en: string, ko: string }} summary
 * @property {number[][]} key
 * @property {number[][]} lock
 * @property {Pose[]} poses
 * @property {number} searched
 * @property {Position} best
 * @property {Position} start
 */

/** @type {Data} */
export const data = JSON.parse(byId("data", HTMLScriptElement).text);

/** @param {number[][]} grid */
export function sizeOf(grid) {
  return { height: grid.length, width: grid[0].length };
}

export const lockSize = sizeOf(data.lock);

/**
 * The offsets at which the key in a pose touches the lock: the first, and how many each way.
 * @param {number} pose
 */
export function offsetsOf(pose) {
  const { height, width } = sizeOf(data.poses[pose].cells);
  return { top: 1 - height, left: 1 - width, rows: height + lockSize.height - 1, cols: width + lockSize.width - 1 };
}

/**
 * The nearest position at which the key touches the lock.
 * @param {Position} position
 * @returns {Position}
 */
export function onLock({ pose, row, col }) {
  const { top, left } = offsetsOf(pose);
  return { pose, row: clamp(row, top, lockSize.height - 1), col: clamp(col, left, lockSize.width - 1) };
}

/** @param {Position} position */
function offsetIndex({ pose, row, col }) {
  const { top, left, cols } = offsetsOf(pose);
  return (row - top) * cols + col - left;
}

/** @param {Position} position */
export function wrongAt(position) {
  const [pose, index] = [data.poses[position.pose], offsetIndex(position)];
  return {
    collisions: pose.collisions[index],
    unfilled: pose.unfilled[index],
    total: pose.collisions[index] + pose.unfilled[index],
  };
}

/**
 * The steps of the search before a pose begins.
 * @param {number} pose
 */
export function stepsBefore(pose) {
  return data.poses.slice(0, pose).reduce((steps, { collisions }) => steps + collisions.length, 0);
}

/** @param {Position} position */
export function stepOf(position) {
  return stepsBefore(position.pose) + offsetIndex(position);
}

/**
 * @param {number} step
 * @returns {Position}
 */
export function positionAt(step) {
  const pose = data.poses.findLastIndex((_, index) => stepsBefore(index) <= step);
  const [{ top, left, cols }, index] = [offsetsOf(pose), step - stepsBefore(pose)];
  return { pose, row: top + Math.floor(index / cols), col: left + (index % cols) };
}

/**
 * The lock's rows and columns under the key, each as [first, last].
 * @param {Position} position
 */
export function clipped({ pose, row, col }) {
  const { height, width } = sizeOf(data.poses[pose].cells);
  return {
    rows: [Math.max(row, 0), Math.min(row + height, lockSize.height) - 1],
    cols: [Math.max(col, 0), Math.min(col + width, lockSize.width) - 1],
  };
}
