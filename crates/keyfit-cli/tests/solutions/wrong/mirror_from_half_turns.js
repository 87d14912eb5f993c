const transpose = (grid) => grid.map((_, i) => grid.map((row) => row[i]));
const flip = (grid) => grid.map((row) => [...row].reverse());

function slide(key, lock) {
  const m = key.length;
  const n = lock.length;
  for (let top = -m; top <= n; top++) {
    for (let left = -m; left <= n; left++) {
      const open = lock.every((row, r) =>
        row.every((cell, c) => cell + (key[r - top]?.[c - left] ?? 0) === 1)
      );
      if (open) return true;
    }
  }
  return false;
}

function solution(key, lock) {
  for (let i = 0; i < 4; i++) {
    key = transpose(key);
    if (slide(key, lock)) return true;
    key = flip(key);
    if (slide(key, lock)) return true;
  }
  return false;
}
