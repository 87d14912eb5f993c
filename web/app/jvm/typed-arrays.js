// Makes the arrays of primitives. A buffer of its own costs each about a microsecond, and many
// solutions copy a board for every placement. So rows are cut from a buffer that they share.

/** In bytes. A browser keeps smaller arrays with its objects, which is quick. */
const [LEAST_SHARED, MOST_SHARED] = [65, 1024];

/** Small, because one row that lives on keeps it all. */
const BUFFER_BYTES = 16 << 10;

let buffer = new ArrayBuffer(BUFFER_BYTES);
let used = 0;

/** @param {any} Typed Such as Int32Array. @param {number} length */
export function newTypedArray(Typed, length) {
  const bytes = length * Typed.BYTES_PER_ELEMENT;
  if (bytes < LEAST_SHARED || bytes > MOST_SHARED) return new Typed(length);
  if (used + bytes > BUFFER_BYTES) [buffer, used] = [new ArrayBuffer(BUFFER_BYTES), 0];
  const array = new Typed(buffer, used, length);
  // An array of longs must start at a multiple of eight.
  used += (bytes + 7) & ~7;
  return array;
}

/** @param {any} array */
export function copyOfTypedArray(array) {
  const copy = newTypedArray(array.constructor, array.length);
  copy.set(array);
  return copy;
}
