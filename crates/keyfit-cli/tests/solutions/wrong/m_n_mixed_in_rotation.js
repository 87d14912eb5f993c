function solution(key, lock) {
  const M = key.length;
  const N = lock.length;
  const holes = lock.flat().filter((v) => v === 0).length;
  if (holes === 0) return true;

  let bumps = [];
  for (let r = 0; r < M; r++) {
    for (let c = 0; c < M; c++) {
      if (key[r][c]) bumps.push([r, c]);
    }
  }

  for (let t = 0; t < 4; t++) {
    for (let dr = 1 - M; dr < N; dr++) {
      for (let dc = 1 - M; dc < N; dc++) {
        const under = bumps.map(([r, c]) => lock[r + dr]?.[c + dc]);
        if (under.includes(1)) continue;
        if (under.filter((v) => v === 0).length === holes) return true;
      }
    }
    // 90도 회전
    bumps = bumps.map(([r, c]) => [c, N - 1 - r]);
  }
  return false;
}
