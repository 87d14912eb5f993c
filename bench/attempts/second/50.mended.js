function solution(key, lock) {
  const len = key.length;
  const target = JSON.stringify(lock.map((r) => r.map((v) => (v ? 0 : 1))));

  const move = (k, dy, dx) => lock.map((r, i) => r.map((_, j) => (k[i - dy] || [])[j - dx] || 0));
  const rotate = (k) => k.map((r, i) => r.map((_, j) => k[len - 1 - j][i]));

  function search(k) {
    for (let i = 1 - len; i < lock.length; i++) {
      for (let j = 1 - len; j < lock.length; j++) {
        if (JSON.stringify(move(k, i, j)) === target) return true;
      }
    }
    return false;
  }

  for (let i = 0; i < 4; i++) {
    if (search(key)) return true;
    key = rotate(key);
  }

  return false;
}
