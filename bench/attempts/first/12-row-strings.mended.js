const rotate90 = arr => arr.map((_, c) => arr.map(r => r[c]).reverse());

// 0 <-> 1
const invert = row => row.map(v => 1 - v).join('');

function solution(key, lock) {
  const patterns = lock.map(invert);
  const n = lock.length;
  const blank = '0'.repeat(n);

  let cur = key;
  for (let t = 0; t < 4; t++) {
    const lines = cur.map(r => blank + r.join('') + blank);

    for (let s = -n; s < lines.length; s++) {
      for (let x = 0; x < n + lines.length; x++) {
        const found = patterns.every((p, i) => (lines[s + i] ? lines[s + i].slice(x, x + n) : blank) === p);
        if (found) return true;
      }
    }
    cur = rotate90(cur);
  }

  return false;
}
