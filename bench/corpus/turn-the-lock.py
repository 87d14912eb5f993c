from itertools import product


def rotate_lock(lock):
    n = len(lock)
    return [[lock[j][n - 1 - i] for j in range(n)] for i in range(n)]


def compare(key, lock, a, b):
    m = len(key)
    n = len(lock)
    hit = 0
    for i, j in product(range(m), repeat=2):
        x, y = a + i, b + j
        if not (0 <= x < m and 0 <= y < m):
            continue
        if key[i][j] == lock[x][y]:  # 둘 다 홈이거나 둘 다 돌기
            return False
        hit += key[i][j]
    return hit > 0


def solution(key, lock):
    if all(all(row) for row in lock):
        return True
    start = -(len(key) - 1)
    # 열쇠 대신 자물쇠를 돌린다
    for _ in range(4):
        lock = rotate_lock(lock)
        for a, b in product(range(start, len(lock)), repeat=2):
            if compare(key, lock, a, b):
                return True
    return False
