/**
 * @param {number[][]} key
 * @param {number[][]} lock
 * @return {boolean}
 */
function solution(key, lock) {
  const need = lock.flat().filter((v) => !v).length;
  const shifts = range(-key.length + 1, key.length);

  return range(0, 4).some((times) => {
    const k = rotateTimes(key, times);
    return shifts.some((dy) => shifts.some((dx) => score(k, lock, dy, dx) === need));
  });
}

function range(from, to) {
  return [...Array(to - from).keys()].map((v) => v + from);
}

function rotateTimes(grid, times) {
  if (times === 0) return grid;
  const next = grid.map((_, i) => grid.map((row) => row[grid.length - 1 - i]));
  return rotateTimes(next, times - 1);
}

function score(k, lock, dy, dx) {
  let point = 0;
  for (const [i, row] of k.entries()) {
    for (const [j, bump] of row.entries()) {
      const y = i + dy;
      const x = j + dx;
      if (bump && y > 0 && x > 0 && y < lock.length && x < lock.length) {
        if (lock[y][x]) return -1;
        point++;
      }
    }
  }
  return point;
}
