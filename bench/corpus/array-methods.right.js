const rotate = (matrix) =>
  matrix[0].map((_, col) => matrix.map((row) => row[col]).reverse());

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

const fits = (key, lock, top, left) =>
  lock.every((row, r) =>
    row.every((cell, c) => {
      const tooth = key[r - top]?.[c - left] ?? 0;
      return cell + tooth === 1;
    })
  );

function solution(key, lock) {
  const offsets = range(1 - key.length, lock.length - 1);
  const keys = [key];
  while (keys.length < 4) {
    keys.push(rotate(keys[keys.length - 1]));
  }

  for (const k of keys) {
    for (const top of offsets) {
      if (offsets.some((left) => fits(k, lock, top, left))) return true;
    }
  }
  return false;
}
