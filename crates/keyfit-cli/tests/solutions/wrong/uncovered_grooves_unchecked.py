def rotate(key):
    m = len(key)
    result = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            result[c][m - 1 - r] = key[r][c]
    return result


def match(key, lock, top, left):
    m, n = len(key), len(lock)
    for r in range(max(0, top), min(n, top + m)):
        for c in range(max(0, left), min(n, left + m)):
            if key[r - top][c - left] == lock[r][c]:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        for top in range(1 - m, n):
            for left in range(1 - m, n):
                if match(key, lock, top, left):
                    return True
        key = rotate(key)
    return False
