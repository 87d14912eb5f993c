def turn(mat):
    size = len(mat)
    return [[mat[size - 1 - c][r] for c in range(size)] for r in range(size)]


def fits(k, lock, top, left):
    for r, row in enumerate(lock):
        for c, cell in enumerate(row):
            kr, kc = r - top, c - left
            if 0 <= kr < len(k) and 0 <= kc < len(k):
                cell += k[kr][kc]
            if cell != 1:
                return False
    return True


def solution(key, lock):
    keys = [key]
    while len(keys) < 4:
        keys.append(turn(key))

    offsets = range(1 - len(key), len(lock))
    return any(
        fits(k, lock, top, left)
        for k in keys
        for top in offsets
        for left in offsets
    )
