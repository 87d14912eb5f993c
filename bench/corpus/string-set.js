const toId = (r, c) => `${r}${c}`;

const pick = (grid, value) =>
  grid.flatMap((row, r) => row.flatMap((v, c) => (v === value ? [[r, c]] : [])));

const solution = (key, lock) => {
  const m = key.length;
  const n = lock.length;
  const holes = new Set(pick(lock, 0).map(([r, c]) => toId(r, c)));
  let teeth = pick(key, 1);

  for (let turn = 0; turn < 4; turn += 1) {
    for (let dr = -m; dr < n; dr += 1) {
      for (let dc = -m; dc < n; dc += 1) {
        const inside = teeth
          .map(([r, c]) => [r + dr, c + dc])
          .filter(([r, c]) => r >= 0 && c >= 0 && r < n && c < n);

        if (inside.length === holes.size && inside.every(([r, c]) => holes.has(toId(r, c)))) {
          return true;
        }
      }
    }
    teeth = teeth.map(([r, c]) => [c, m - 1 - r]);
  }

  return false;
};
