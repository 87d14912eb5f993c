# Bug: the "too many grooves" early exit uses >= where it needs >, rejecting a solid key in a hole of exactly its size.
def solution(key, lock):
    m, n = len(key), len(lock)
    if n * n - sum(map(sum, lock)) >= m * m:
        return False
    want = [''.join('#' if v == 0 else '.' for v in row) for row in lock]
    gap = '.' * (n - 1)
    blank = ['.' * (m + 2 * n - 2)] * (n - 1)
    for _ in range(4):
        key = list(zip(*key))[::-1]
        sheet = blank + [gap + ''.join('.#'[v] for v in row) + gap for row in key] + blank
        for y in range(n + m - 1):
            for x in range(n + m - 1):
                if all(sheet[y + i].startswith(line, x) for i, line in enumerate(want)):
                    return True
    return False
