def rotate(key):
    return [list(reversed(col)) for col in zip(*key)]


def fits(key, lock, x, y):
    m = len(key)
    for i, row in enumerate(lock):
        for j, value in enumerate(row):
            if x <= i < x + m and y <= j < y + m:
                value += key[i - x][j - y]
            if value != 1:
                return False
    return True


def solution(key, lock):
    m, n = len(key), len(lock)
    if all(all(row) for row in lock):
        return True

    for _ in range(4):
        for x in range(n - m + 1):
            for y in range(n - m + 1):
                if fits(key, lock, x, y):
                    return True
        key = rotate(key)
    return False
