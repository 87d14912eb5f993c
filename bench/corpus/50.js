function solution(key, lock) {
  const len = key.length;
  const target = JSON.stringify(lock.map((r) => r.map((v) => (v ? 0 : 1))));

  const moveUp = (k) => [...k.slice(1), Array(len).fill(0)];
  const moveDown = (k) => [Array(len).fill(0), ...k.slice(0, -1)];
  const moveLeft = (k) => k.map((r) => [...r.slice(1), 0]);
  const moveRight = (k) => k.map((r) => [0, ...r.slice(0, -1)]);
  const rotate = (k) => k.map((r, i) => r.map((_, j) => k[len - 1 - j][i]));

  function search(k, vertical, horizontal) {
    let a = k;
    for (let i = 0; i < len; i++) {
      let b = a;
      for (let j = 0; j < len; j++) {
        if (JSON.stringify(b) === target) return true;
        b = horizontal(b);
      }
      a = vertical(a);
    }
    return false;
  }

  for (let i = 0; i < 4; i++) {
    // 왼쪽 위
    if (search(key, moveUp, moveLeft)) return true;
    // 오른쪽 위
    if (search(key, moveUp, moveRight)) return true;
    // 왼쪽 아래
    if (search(key, moveDown, moveLeft)) return true;
    // 오른쪽 아래
    if (search(key, moveDown, moveRight)) return true;
    key = rotate(key);
  }

  return false;
}
