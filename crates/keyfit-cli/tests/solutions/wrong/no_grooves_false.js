function find(grid, value) {
  const points = [];
  grid.forEach((row, r) => {
    row.forEach((cell, c) => {
      if (cell === value) points.push([r, c]);
    });
  });
  return points;
}

function solution(key, lock) {
  const n = lock.length;
  const holes = find(lock, 0);
  let bumps = find(key, 1);

  for (let turn = 0; turn < 4; turn++) {
    // 홈 하나에 돌기 하나를 맞추고 나머지를 확인
    for (const [hr, hc] of holes.slice(0, 1)) {
      for (const [br, bc] of bumps) {
        const inside = bumps
          .map(([r, c]) => [r - br + hr, c - bc + hc])
          .filter(([r, c]) => r >= 0 && c >= 0 && r < n && c < n);
        if (inside.length === holes.length && inside.every(([r, c]) => lock[r][c] === 0)) {
          return true;
        }
      }
    }
    bumps = bumps.map(([r, c]) => [c, -r]);
  }
  return false;
}
