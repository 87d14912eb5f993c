function rotate(matrix) {
  return matrix[0].map((_, i) => matrix.map((row) => row[i]).reverse());
}

function makeBoard(lock) {
  const n = lock.length;
  const board = new Array(n * 3).fill(new Array(n * 3).fill(0));
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      board[i + n][j + n] = lock[i][j];
    }
  }
  return board;
}

function isAnswer(board, n) {
  for (let i = n; i < n * 2; i++) {
    for (let j = n; j < n * 2; j++) {
      if (board[i][j] !== 1) return false;
    }
  }
  return true;
}

function solution(key, lock) {
  const n = lock.length;
  const board = makeBoard(lock);

  for (let r = 0; r < 4; r++) {
    key = rotate(key);
    for (let x = 0; x <= board.length - key.length; x++) {
      for (let y = 0; y <= board.length - key.length; y++) {
        // 깊은 복사
        const copied = board.map((row) => [...row]);
        for (let i = 0; i < key.length; i++) {
          for (let j = 0; j < key.length; j++) {
            copied[x + i][y + j] += key[i][j];
          }
        }
        if (isAnswer(copied, n)) return true;
      }
    }
  }
  return false;
}
