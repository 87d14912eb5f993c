def to_bits(row):
    bits = 0
    for i, value in enumerate(row):
        bits |= value << i
    return bits


def solution(key, lock):
    m, n = len(key), len(lock)
    full = (1 << n) - 1
    need = [to_bits(row) ^ full for row in lock]

    for _ in range(4):
        rows = [to_bits(row) for row in key]
        for shift in range(n + m - 2):
            moved = [(bits << shift >> (m - 1)) & full for bits in rows]
            column = [0] * (n - 1) + moved + [0] * (n - 1)
            for start in range(n + m - 1):
                if column[start:start + n] == need:
                    return True
        key = [
            [key[m - 1 - j][i] for j in range(m)]
            for i in range(m)
        ]
    return False
