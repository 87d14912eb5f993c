// Bug: the regular expression that looks for a bad cell has the g flag, so each test resumes where the last one matched.
function solution(key, lock) {
  const m = key.length, n = lock.length, bad = /[02]/g;
  const holes = [];
  lock.forEach((row, y) => row.forEach((v, x) => v || holes.push([y, x])));
  for (let t = 0; t < 4; t++) {
    for (let y = 1 - m; y < n; y++) {
      for (let x = 1 - m; x < n; x++) {
        if (!holes.every(([i, j]) => key[i - y]?.[j - x])) continue;
        const text = lock.map((row, i) => row.map((v, j) => v + (key[i - y]?.[j - x] || 0)).join('')).join('');
        if (!bad.test(text)) return true;
      }
    }
    key = key.map((_, i) => key.map(row => row[i]).reverse());
  }
  return false;
}
