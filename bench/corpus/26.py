from itertools import product


def put(key, lock, dr, dc):
    res = [r[:] for r in lock]
    for r, c in product(range(len(key)), repeat=2):
        try:
            res[r + dr][c + dc] += key[r][c]
        except IndexError:
            pass
    return res


def solution(key, lock):
    M = len(key)
    N = len(lock)
    goal = [[1] * N for _ in range(N)]

    for angle in (0, 90, 180, 270):
        for dr, dc in product(range(-M + 1, M), repeat=2):
            if put(key, lock, dr, dc) == goal:
                # print(angle, dr, dc)
                return True
        key = [[key[M - 1 - c][r] for c in range(M)] for r in range(M)]
    return False
