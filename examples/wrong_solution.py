# It passes the contest's example and has one mistake. Try: keyfit check examples/wrong_solution.py
def opens(key, lock, top, left):
    m, n = len(key), len(lock)
    for i in range(n):
        for j in range(n):
            y, x = i - top, j - left
            over = key[y][x] if 0 <= y < m and 0 <= x < m else 0
            if lock[i][j] + over != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = [list(row) for row in zip(*key[::-1])]
        for top in range(1 - m, n - 1):
            for left in range(1 - m, n - 1):
                if opens(key, lock, top, left):
                    return True
    return False
