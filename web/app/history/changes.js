// The lines in which one version of the code differs from another.

/** @typedef {["removed" | "added", number, string]} ChangedLine With its number in its own version. */

/** Two versions that would need a larger table than this are taken to have nothing in common. */
const MAX_TABLE = 250_000;

/**
 * Nothing if most of the lines differ, for then it is other code and no edit.
 * @param {string} before @param {string} after @returns {ChangedLine[] | undefined}
 */
export function changedLines(before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end++;
  const [oldPart, newPart] = [old, now].map((lines) => lines.slice(start, lines.length - end));
  if (oldPart.length * newPart.length > MAX_TABLE) return undefined;
  const changes = differences(oldPart, newPart, start + 1);
  return 2 * changes.length <= old.length + now.length ? changes : undefined;
}

/** By their longest common subsequence. @param {string[]} old @param {string[]} now @param {number} firstNumber */
function differences(old, now, firstNumber) {
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--)
    for (let j = now.length - 1; j >= 0; j--)
      common[i][j] =
        old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);

  /** @type {ChangedLine[]} */
  const changes = [];
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (old[i] === now[j]) [i, j] = [i + 1, j + 1];
    else if (j === now.length || (i < old.length && common[i + 1][j] >= common[i][j + 1]))
      changes.push(["removed", firstNumber + i, old[i++]]);
    else changes.push(["added", firstNumber + j, now[j++]]);
  }
  return changes;
}
