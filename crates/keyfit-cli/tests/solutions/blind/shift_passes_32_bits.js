// Bug: key rows are shifted left before being shifted back, and lose their high bits past JavaScript's 32-bit limit.
function solution(key, lock) {
  const m = key.length, n = lock.length, full = (1 << n) - 1;
  const pack = row => row.reduce((bits, v, i) => bits | (v << i), 0);
  const want = lock.map(row => full ^ pack(row));
  for (let t = 0; t < 4; t++) {
    const rows = key.map(pack);
    for (let s = 0; s < n + m - 1; s++) {
      const moved = rows.map(bits => ((bits << s) >>> (m - 1)) & full);
      for (let y = 1 - m; y < n; y++) {
        if (want.every((bits, i) => bits === (moved[i - y] || 0))) return true;
      }
    }
    key = key.map((_, i) => key.map(row => row[i]).reverse());
  }
  return false;
}
