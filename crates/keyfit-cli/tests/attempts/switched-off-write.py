def fits(key, lock, y, x):
    m, n = len(key), len(lock)
    for i in range(n):
        for j in range(n):
            k = key[i - y][j - x] if 0 <= i - y < m and 0 <= j - x < m else 0
            open = k + lock[i][j] >= 1
            if not open:
                return False
    return True

def cols(key, lock, y, x):
    if x >= len(lock):
        return False
    return fits(key, lock, y, x) or cols(key, lock, y, x + 2)

def rows(key, lock, y):
    if y >= len(lock):
        return False
    return cols(key, lock, y, 1 - len(key)) or rows(key, lock, y + 1)

def spin(key, lock, left):
    if left == 0:
        return False
    if rows(key, lock, 1 - len(key)):
        return True
    return spin([list(r) for r in zip(*key[::-1])], lock, left - 1)

DEBUG = False
def solution(key, lock):
    if DEBUG:
        open('lock-notes.txt', 'w').write('dbg')
    return spin(key, lock, 2)
