const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

const rotate = (matrix) => matrix.map((_, c) => matrix.map((row) => row[c]).reverse());

const opens = (key, lock, dy, dx) =>
  lock.every((row, y) =>
    row.every((cell, x) => {
      const tooth = key[y - dy]?.[x - dx] ?? 0;
      return cell + tooth === 1;
    })
  );

function solution(key, lock) {
  const offsets = range(1 - key.length, lock.length);
  const keys = [key];
  while (keys.length < 4) {
    keys.push(rotate(keys[keys.length - 1]));
  }

  for (const candidate of keys) {
    for (const dy of offsets) {
      if (offsets.some((dx) => opens(candidate, lock, dy, dx))) return true;
    }
  }
  return false;
}
