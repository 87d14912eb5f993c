def name(r, c):
    return str(r) + str(c)


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = set()
    for r in range(n):
        for c in range(n):
            if lock[r][c] == 0:
                holes.add(name(r, c))

    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c] == 1]

    for _ in range(4):
        for dr in range(-m + 1, n):
            for dc in range(-m + 1, n):
                filled = set()
                for r, c in bumps:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        filled.add(name(r + dr, c + dc))
                if filled == holes:
                    return True
        bumps = [(c, m - 1 - r) for r, c in bumps]
    return False
