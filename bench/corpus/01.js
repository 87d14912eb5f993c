const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

const rotateCW = grid => grid.map((row, y) => row.map((_, x) => grid[grid.length - 1 - x][y]));

const overlay = (lock, key, offsetY, offsetX) =>
  lock.map((row, y) =>
    row.map((cell, x) => {
      const tooth = key[y - offsetY]?.[x - offsetX] ?? 0;
      return cell | tooth;
    }),
  );

const isUnlocked = grid => grid.flat().every(cell => cell === 1);

const solution = (key, lock) => {
  const keys = range(0, 3).reduce(acc => [...acc, rotateCW(acc[acc.length - 1])], [key]);
  const offsets = range(1 - key.length, lock.length);

  return keys.some(k =>
    offsets.some(offsetY => offsets.some(offsetX => isUnlocked(overlay(lock, k, offsetY, offsetX)))),
  );
};

console.log(
  solution(
    [[0, 0, 0], [1, 0, 0], [0, 1, 1]],
    [[1, 1, 1], [1, 1, 0], [1, 0, 1]],
  ),
); // true
