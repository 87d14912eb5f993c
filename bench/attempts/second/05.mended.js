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

  let points = bumps;
  for (let turn = 0; turn < 4; turn += 1) {
    points = points.map(({ x, y }) => ({ x: -y, y: x }));
    for (const p of points) {
      const hit = landing(points, slots[0].x - p.x, slots[0].y - p.y, lock.length);
      if (hit.length === slots.length && hit.every(({ x, y }) => lock[y][x] === 0)) return true;
    }
  }
  return false;
}

function collect(grid, wanted) {
  return grid.flatMap((row, y) => row.flatMap((v, x) => (v === wanted ? [{ x, y }] : [])));
}

function landing(points, dx, dy, size) {
  return points
    .map(({ x, y }) => ({ x: x + dx, y: y + dy }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < size && y < size);
}
