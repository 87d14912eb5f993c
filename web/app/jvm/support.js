// The functions that translated code calls by name.

import { PRIMITIVES, dotted } from "./descriptors.js";
import { Lacking } from "./stops.js";

/** @import { Machine } from "./machine.js" */
/** @import { Type } from "./types.js" */

const [LEAST_LONG, MOST_LONG] = [-(2n ** 63n), 2n ** 63n - 1n];

/** Few enough for slow rounds, and enough that reading the time costs nothing. */
const TICKS_BETWEEN_LOOKS = 2000;

/** @param {Machine} machine @returns {Record<string, unknown>} */
export function supportFor(machine) {
  /** @param {any[]} array @param {number} index */
  function badIndex({ length }, index) {
    const message = `Index ${index} out of bounds for length ${length}`;
    throw machine.error("ArrayIndexOutOfBoundsException", message);
  }

  /** @param {any} object @param {string} name */
  function badCast(object, name) {
    const message = `class ${dotted(object.type.name)} cannot be cast to class ${dotted(name)}`;
    throw machine.error("ClassCastException", message);
  }

  /** @param {Type} type @param {number[]} lengths @returns {any} */
  function filledArray(type, [length, ...inner]) {
    const array = machine.newArray(type, length);
    if (inner.length > 0 && type.component)
      for (let at = 0; at < length; at++) array[at] = filledArray(type.component, inner);
    return array;
  }

  return {
    machine,
    clock: machine.clock,
    badIndex,
    badCast,
    lookAtClock() {
      machine.clock.ticks = TICKS_BETWEEN_LOOKS;
      machine.clock.onTime();
    },
    lacks(/** @type {string} */ name) {
      throw new Lacking(name);
    },
    nullItem: (/** @type {any[]} */ array, /** @type {number} */ index) =>
      index >>> 0 < array.length ? null : badIndex(array, index),
    checkStore(/** @type {any} */ array, /** @type {any} */ item) {
      if (item !== null && !item.type.isA(array.type.component))
        throw machine.error("ArrayStoreException", dotted(item.type.name));
    },
    notNull(/** @type {any} */ object) {
      if (object === null) throw machine.error("NullPointerException");
      return object;
    },
    notZero(/** @type {number | bigint} */ divisor) {
      if (!divisor) throw machine.error("ArithmeticException", "/ by zero");
      return divisor;
    },
    /** @param {number} left @param {number} right @param {number} ifUnordered */
    compare: (left, right, ifUnordered) =>
      left < right ? -1 : left > right ? 1 : left === right ? 0 : ifUnordered,
    toInt: (/** @type {number} */ value) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0,
    toLong(/** @type {number} */ value) {
      if (Math.abs(value) >= 2 ** 63) return value < 0 ? LEAST_LONG : MOST_LONG;
      return BigInt(Math.trunc(value) || 0);
    },
    /** @param {Type} type @param {number[]} lengths */
    newArrays(type, lengths) {
      for (const length of lengths) machine.checkRoom(length, 0);
      const itemBytes = PRIMITIVES[type.name[lengths.length]]?.Array.BYTES_PER_ELEMENT ?? 4;
      const count = lengths.reduce((product, length) => product * length);
      machine.checkRoom(count, itemBytes);
      return filledArray(type, lengths);
    },
  };
}
