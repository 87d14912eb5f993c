/**
 * @param {number[][]} key
 * @param {number[][]} lock
 * @return {boolean}
 */
function solution(key, lock) {
  const bumps = collect(key, 1);
  const slots = collect(lock, 0);

  if (slots.length === 0) return true;
  if (bumps.length < slots.length) return false;

  // distances stay the same however the key is turned or moved
  const pool = distances(bumps);
  for (const d of distances(slots)) {
    const at = pool.indexOf(d);
    if (at === -1) return false;
    pool.splice(at, 1);
  }
  return true;
}

function collect(grid, wanted) {
  return grid.flatMap((row, y) => row.flatMap((v, x) => (v === wanted ? [{ x, y }] : [])));
}

function distances(points) {
  const list = [];
  for (let a = 0; a < points.length; a += 1) {
    for (let b = a + 1; b < points.length; b += 1) {
      list.push((points[a].x - points[b].x) ** 2 + (points[a].y - points[b].y) ** 2);
    }
  }
  return list;
}
