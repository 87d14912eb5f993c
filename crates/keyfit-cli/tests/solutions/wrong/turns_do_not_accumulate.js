function rotate(matrix) {
  const size = matrix.length;
  const result = matrix.map(() => []);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) result[i][j] = matrix[size - 1 - j][i];
  }
  return result;
}

function solution(key, lock) {
  const pad = key.length - 1;
  const size = lock.length + pad * 2;

  for (let count = 0; count < 4; count++) {
    const turned = rotate(key);
    for (let x = 0; x < size - pad; x++) {
      for (let y = 0; y < size - pad; y++) {
        const board = Array.from({ length: size }, () => new Array(size).fill(0));
        turned.forEach((row, i) => board[x + i].splice(y, row.length, ...row));
        // 자물쇠 영역이 전부 1이면 열린다
        if (lock.every((row, i) => row.every((v, j) => v + board[pad + i][pad + j] === 1))) {
          return true;
        }
      }
    }
  }
  return false;
}
