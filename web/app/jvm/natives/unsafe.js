// The library's atomic access to fields and arrays. With one thread, plain access is atomic.

import { OBJECT } from "../descriptors.js";

/** @import { Machine, Natives } from "../machine.js" */

const nothing = () => {};

/** @param {any} object @param {string | number} key @param {unknown} expected @param {unknown} value */
function exchange(object, key, expected, value) {
  const found = object[key];
  if (found === expected) object[key] = value;
  return found;
}

/** @param {Machine} machine @returns {Natives} */
export function unsafeNatives(machine) {
  /** The "offset" of a field is its place here, and that of an array's item is its index. @type {string[]} */
  const fieldKeys = [];
  const keyAt = (/** @type {any} */ object, /** @type {bigint} */ offset) =>
    object.type.component ? Number(offset) : fieldKeys[Number(offset)];
  const keyOf = (/** @type {any} */ mirror, /** @type {any} */ name) =>
    mirror.mirrored.field(machine.text(name)).key;

  /** @type {Natives[string]} */
  const unsafe = {
    registerNatives: nothing,
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: () => 1,
    objectFieldOffset0: ({ field }) => BigInt(fieldKeys.push(field.key) - 1),
    objectFieldOffset1: (mirror, name) => BigInt(fieldKeys.push(keyOf(mirror, name)) - 1),
    ensureClassInitialized0: ({ mirrored }) => machine.initialise(mirrored),
    loadFence: nothing,
    storeFence: nothing,
    fullFence: nothing,
  };
  for (const [kind, type] of Object.entries({ Int: "I", Long: "J", Reference: OBJECT })) {
    for (const manner of ["", "Volatile"]) {
      unsafe[`get${kind}${manner}(${OBJECT}J)${type}`] = (object, at) => object[keyAt(object, at)];
      unsafe[`put${kind}${manner}(${OBJECT}J${type})V`] = (object, at, value) =>
        void (object[keyAt(object, at)] = value);
    }
    unsafe[`compareAndExchange${kind}`] = (object, at, expected, value) =>
      exchange(object, keyAt(object, at), expected, value);
    unsafe[`compareAndSet${kind}`] = (object, at, expected, value) =>
      exchange(object, keyAt(object, at), expected, value) === expected;
  }

  return {
    "jdk/internal/misc/Unsafe": unsafe,
    "jdk/internal/misc/ScopedMemoryAccess": { registerNatives: nothing },
    // It would read several items at once. This answer leaves them all to its caller's own loop.
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch: (...values) => ~values[4] },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => true },
    "java/lang/invoke/MethodHandles": {
      "<clinit>": nothing,
      lookup: () => machine.allocate("java/lang/invoke/MethodHandles$Lookup"),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      findVarHandle: (mirror, name) =>
        machine.allocate("java/lang/invoke/VarHandle", { key: keyOf(mirror, name) }),
    },
    // What AtomicBoolean and AtomicReference use.
    "java/lang/invoke/VarHandle": {
      compareAndSet(object, expected, value) {
        return Number(exchange(object, this.key, expected, value) === expected);
      },
      getAndSet(object, value) {
        return exchange(object, this.key, object[this.key], value);
      },
    },
  };
}
