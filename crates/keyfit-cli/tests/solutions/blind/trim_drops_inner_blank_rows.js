// Bug: trimming the key filters out every blank row, including those between bumps, which squeezes the key together.
function solution(key, lock) {
  const n = lock.length, last = key.length - 1;
  const holes = lock.flatMap((row, y) => row.flatMap((v, x) => (v ? [] : [y * n + x])));
  if (holes.length === 0) return key[0][0] + key[0][last] + key[last][0] + key[last][last] < 4;
  let teeth = key.filter(row => row.includes(1)).flatMap((row, y) => row.flatMap((v, x) => (v ? [[y, x]] : [])));
  const hy = Math.floor(holes[0] / n), hx = holes[0] % n;
  for (let t = 0; t < 4; t++) {
    for (const [py, px] of teeth) {
      const on = teeth.map(([y, x]) => [y - py + hy, x - px + hx]).filter(p => p.every(v => v >= 0 && v < n));
      if (on.length === holes.length && on.every(([y, x]) => lock[y][x] === 0)) return true;
    }
    teeth = teeth.map(([y, x]) => [x, -y]);
  }
  return false;
}
