//////////////////////////////////////////////////////////////////////////////// // // // //
let opened = false;

const solution = (key, lock) => {
  const m = key.length, n = lock.length;
  for (let turn = 0; turn < 4; turn++) {
    key = key.map((_, i) => key.map((_, j) => key[m - 1 - j][i]));
    for (let y = 1 - m; y < n; y++)
      for (let x = 1 - m; x < n; x++)
        if (lock.every((row, i) => row.every((cell, j) => cell + (key[i - y]?.[j - x] ?? 0) === 1))) opened = true;
  }
  return opened;
};

for (const [key, lock] of [[[[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]]]) {
  const result = solution(key, lock);
  require("assert").strictEqual(result, true);
}
