# 자물쇠 리스트를 그대로 늘려서 쓴다
def expand(lock, pad):
    for row in lock:
        row[:0] = [0] * pad
        row.extend([0] * pad)
    width = len(lock[0])
    for _ in range(pad):
        lock.insert(0, [0] * width)
        lock.append([0] * width)


def toggle(lock, key, x, y):
    for i, row in enumerate(key):
        for j, value in enumerate(row):
            lock[x + i][y + j] ^= value


def solution(key, lock):
    n, pad = len(lock), len(key) - 1
    expand(lock, pad)
    for _ in range(4):
        key[:] = [list(row) for row in zip(*key[::-1])]
        for x in range(n + pad):
            for y in range(n + pad):
                toggle(lock, key, x, y)
                if all(all(row[pad:pad + n]) for row in lock[pad:pad + n]):
                    return True
                toggle(lock, key, x, y)
    return False
