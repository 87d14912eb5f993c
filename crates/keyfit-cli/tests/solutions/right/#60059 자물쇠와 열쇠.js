function rotate(key) {
  key.reverse();
  for (let i = 0; i < key.length; i++) {
    for (let j = 0; j < i; j++) [key[i][j], key[j][i]] = [key[j][i], key[i][j]];
  }
}

// 자물쇠에 직접 더하고 뺀다
function press(key, lock, x, y, sign) {
  const n = lock.length;
  for (let r = Math.max(x, 0); r < Math.min(x + key.length, n); r++) {
    for (let c = Math.max(y, 0); c < Math.min(y + key.length, n); c++) {
      lock[r][c] += sign * key[r - x][c - y];
    }
  }
}

function solution(key, lock) {
  for (let t = 0; t < 4; t++) {
    rotate(key);
    for (let x = -key.length; x < lock.length; x++) {
      for (let y = -key.length; y < lock.length; y++) {
        press(key, lock, x, y, 1);
        if (lock.every((row) => row.every((v) => v === 1))) return true;
        press(key, lock, x, y, -1);
      }
    }
  }
  return false;
}
// 정확성 통과