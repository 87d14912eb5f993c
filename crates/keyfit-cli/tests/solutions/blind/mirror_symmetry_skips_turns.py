# Bug: a key that is symmetric both left-right and top-bottom is assumed to look the same after a quarter turn.
def views(key):
    yield key
    if key == key[::-1] and all(row == row[::-1] for row in key):
        return
    for _ in range(3):
        key = [list(col) for col in zip(*reversed(key))]
        yield key


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if not lock[r][c]}
    for view in views(key):
        for a in range(1 - m, n):
            for b in range(1 - m, n):
                if all(0 <= r - a < m and 0 <= c - b < m for r, c in holes) and holes == {
                    (r, c)
                    for r in range(max(a, 0), min(a + m, n))
                    for c in range(max(b, 0), min(b + m, n))
                    if view[r - a][c - b]
                }:
                    return True
    return False
