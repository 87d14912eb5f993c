def count_filled(key, lock, x, y):
    m, n = len(key), len(lock)
    filled = 0
    for i in range(m):
        for j in range(m):
            if key[i][j] == 0 or not (0 <= x + i < n and 0 <= y + j < n):
                continue
            if lock[x + i][y + j] == 1:
                return -1
            filled += 1
    return filled


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = sum(row.count(0) for row in lock)

    for _ in range(3):
        for x in range(1 - m, n):
            for y in range(1 - m, n):
                filled = count_filled(key, lock, x, y)
                if filled > 0 and filled == holes:
                    return True
        key = list(zip(*key[::-1]))
    return False
