var bumps = [];
let holes = 0;

function count(lock, dr, dc) {
  let filled = 0;
  for (const [r, c] of bumps) {
    const cell = (lock[r + dr] || [])[c + dc];
    if (cell === 1) return -1;
    if (cell === 0) filled++;
  }
  return filled;
}

function solution(key, lock) {
  M = key.length;
  N = lock.length;
  key.forEach((row, r) => row.forEach((v, c) => v && bumps.push([r, c])));
  lock.forEach((row) => row.forEach((v) => (holes += 1 - v)));

  for (turn = 0; turn < 4; turn++) {
    for (let dr = 1 - M; dr < N; dr++) {
      for (let dc = 1 - M; dc < N; dc++) {
        if (count(lock, dr, dc) === holes) return true;
      }
    }
    bumps = bumps.map(([r, c]) => [c, M - 1 - r]);
  }
  return false;
}
