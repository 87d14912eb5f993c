function rotate(matrix) {
  return matrix[0].map((_, i) => matrix.map((row) => row[i]).reverse());
}

function makeBoard(lock) {
  const len = lock.length;
  return Array.from({ length: len * 3 }, (_, i) =>
    Array.from({ length: len * 3 }, (_, j) => lock[i - len]?.[j - len] ?? 0)
  );
}

function isAnswer(board, len) {
  const center = board.slice(len, len * 2).map((row) => row.slice(len, len * 2));
  center.flat().forEach((cell) => {
    if (cell !== 1) return false;
  });
  return true;
}

function solution(key, lock) {
  const len = lock.length;
  const board = makeBoard(lock);

  for (let r = 0; r < 4; r++) {
    key = rotate(key);
    for (let i = 0; i < len * 2; i++) {
      for (let j = 0; j < len * 2; j++) {
        const copied = board.map((row) => [...row]);
        key.forEach((row, a) => row.forEach((v, b) => (copied[i + a][j + b] += v)));
        if (isAnswer(copied, len)) return true;
      }
    }
  }
  return false;
}

console.log(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]));
