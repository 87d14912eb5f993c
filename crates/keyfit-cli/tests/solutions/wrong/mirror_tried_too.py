from itertools import product


def shapes(points, m):
    for _ in range(4):
        points = [(c, m - 1 - r) for r, c in points]
        yield points
        yield [(r, m - 1 - c) for r, c in points]


def solution(key, lock):
    m, n = len(key), len(lock)
    bumps = [(r, c) for r, c in product(range(m), repeat=2) if key[r][c]]
    holes = {(r, c) for r, c in product(range(n), repeat=2) if not lock[r][c]}

    for shape in shapes(bumps, m):
        for dr, dc in product(range(1 - m, n), repeat=2):
            landed = set()
            for r, c in shape:
                if 0 <= r + dr < n and 0 <= c + dc < n:
                    landed.add((r + dr, c + dc))
            if landed == holes:
                return True

    return False
