// Bug: the column offset returned by find() is tested for truth, so a fit at offset 0 counts as none.
function solution(key, lock) {
  const m = key.length, n = lock.length;
  const offsets = Array.from({ length: n + m - 1 }, (_, i) => i - m + 1);
  const turn = g => g.map((_, i) => g.map(row => row[i]).reverse());
  const fits = (k, y, x) => lock.every((row, i) => row.every((v, j) => v + (k[i - y]?.[j - x] ?? 0) === 1));
  const search = (k, left) =>
    left > 0 && (offsets.some(y => offsets.find(x => fits(k, y, x))) || search(turn(k), left - 1));
  return search(key, 4);
}
