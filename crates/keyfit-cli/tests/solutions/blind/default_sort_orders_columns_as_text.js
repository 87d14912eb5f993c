// Bug: groove columns are sorted without a comparator, so 10 comes before 9 and the grooves' extent is wrong.
const solution = (key, lock) => {
  const m = key.length, n = lock.length, ys = [], xs = [];
  lock.forEach((row, y) => row.forEach((v, x) => { if (!v) { ys.push(y); xs.push(x); } }));
  if (!ys.length) return [0, m - 1].some(y => !key[y][0] || !key[y][m - 1]);
  xs.sort();
  const top = ys[0], bottom = ys[ys.length - 1], left = xs[0], right = xs[xs.length - 1];
  if (Math.abs(right - left) >= m) return false;
  for (let t = 0; t < 4; t++) {
    key = key.map((row, i) => row.map((_, j) => key[m - 1 - j][i]));
    for (let y = bottom - m + 1; y <= top; y++)
      for (let x = right - m + 1; x <= left; x++)
        if (key.every((row, i) => row.every((v, j) => lock[y + i]?.[x + j] !== v))) return true;
  }
  return false;
};
