// Bug: rows are added as decimal numbers and compared with 11...1, which doubles cannot hold exactly on wide locks.
function solution(key, lock) {
  const m = key.length, n = lock.length;
  const goal = Number('1'.repeat(n));
  const base = lock.map(row => Number(row.join('')));
  const pad = '0'.repeat(n - 1);
  for (let t = 0; t < 4; t++) {
    const lines = key.map(row => pad + row.join('') + pad);
    for (let x = 0; x < n + m - 1; x++) {
      const add = lines.map(line => Number(line.slice(x, x + n)));
      for (let y = 1 - m; y < n; y++) {
        if (base.every((v, i) => v + (add[i - y] ?? 0) === goal)) return true;
      }
    }
    key = key[0].map((_, c) => key.map(row => row[c]).reverse());
  }
  return false;
}
