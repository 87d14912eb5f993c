# Bug: the depth-first walk over placements recurses once per position and passes Python's recursion limit on big grids.
def solution(key, lock):
    m, n = len(key), len(lock)

    def fits(k, y, x):
        for i in range(n):
            for j in range(n):
                over = k[i - y][j - x] if 0 <= i - y < m and 0 <= j - x < m else 0
                if over == lock[i][j]:
                    return False
        return True

    def walk(k, y, x, seen):
        if not (-m < y < n and -m < x < n) or (y, x) in seen:
            return False
        seen.add((y, x))
        return (fits(k, y, x) or walk(k, y, x + 1, seen) or walk(k, y, x - 1, seen)
                or walk(k, y + 1, x, seen) or walk(k, y - 1, x, seen))

    for _ in range(4):
        if walk(key, 1 - m, 1 - m, set()):
            return True
        key = list(zip(*key[::-1]))
    return False
