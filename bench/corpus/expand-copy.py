def expand(lock, pad):
    width = len(lock) + 2 * pad
    top = [[0] * width for _ in range(pad)]
    mid = [[0] * pad + row + [0] * pad for row in lock]
    bottom = [[0] * width for _ in range(pad)]
    return top + mid + bottom

def rot(k):
    return [list(r) for r in zip(*k)][::-1]

def is_open(field, pad, n):
    for row in field[pad:pad + n]:
        if row[pad:pad + n] != [1] * n:
            return False
    return True

def solution(k, l):
    pad = len(k) - 1
    n = len(l)
    base = expand(l, pad)

    for a in range(n + pad):
        for b in range(n + pad):
            for d in range(4):
                k = rot(k)
                field = base.copy()
                for i in range(len(k)):
                    for j in range(len(k)):
                        field[a + i][b + j] += k[i][j]
                # print(a, b, d, field)
                if is_open(field, pad, n):
                    return True
    return False


if __name__ == "__main__":
    key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
    lock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
    print(solution(key, lock))
