# Bug: a solid key is said to fill any rectangle of grooves no larger than itself, even one away from the lock's edges.
from itertools import product


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {p for p in product(range(n), repeat=2) if lock[p[0]][p[1]] == 0}
    bumps = {p for p in product(range(m), repeat=2) if key[p[0]][p[1]] == 1}
    if not holes:
        return not bumps >= set(product((0, m - 1), repeat=2))
    if len(bumps) == m * m:
        h, w = (max(axis) - min(axis) + 1 for axis in zip(*holes))
        return h <= m and w <= m and h * w == len(holes)
    hy, hx = min(holes)
    for _ in range(4):
        for by, bx in bumps:
            moved = ((y - by + hy, x - bx + hx) for y, x in bumps)
            if {(y, x) for y, x in moved if 0 <= y < n and 0 <= x < n} == holes:
                return True
        bumps = {(x, -y) for y, x in bumps}
    return False
