# Bug: the bitboard's gutter is one column too narrow, so at the furthest overhang a key column wraps into the next row.
def solution(key, lock):
    m, n = len(key), len(lock)
    stride = n + m - 2

    def pack(grid, want):
        return sum(1 << (r * stride + c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == want)

    origin = (m - 1) * stride + m - 1
    holes = pack(lock, 0) << origin
    area = holes | pack(lock, 1) << origin
    for _ in range(4):
        key = list(zip(*key[::-1]))
        bits = pack(key, 1)
        for r in range(n + m - 1):
            for c in range(n + m - 1):
                if (bits << (r * stride + c)) & area == holes:
                    return True
    return False
