def rotate90(key):
    return [list(row) for row in zip(*key)]


def try_key(key, lock, dx, dy):
    m, n = len(key), len(lock)
    for x in range(n):
        for y in range(n):
            kx, ky = x - dx, y - dy
            bump = key[kx][ky] if 0 <= kx < m and 0 <= ky < m else 0
            if bump + lock[x][y] != 1:
                return False
    return True


def solution(key, lock):
    answer = False
    m, n = len(key), len(lock)
    for _ in range(4):
        key = rotate90(key)
        for dx in range(-m, n + 1):
            for dy in range(-m, n + 1):
                if try_key(key, lock, dx, dy):
                    answer = True
    return answer
