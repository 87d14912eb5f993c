// A time limit for a promise.

/**
 * What `promise` gives, or `late` if that takes longer than `milliseconds`.
 * @template T, L
 * @param {Promise<T>} promise @param {number} milliseconds @param {L} late
 * @returns {Promise<T | L>}
 */
export function within(promise, milliseconds, late) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(late), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
