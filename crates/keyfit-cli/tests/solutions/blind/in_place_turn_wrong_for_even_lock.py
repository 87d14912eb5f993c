# Bug: the in-place turn of the lock uses n // 2 + 1 for the ceiling of n / 2, so on even sides some cells turn twice.
def spin(g):
    n = len(g)
    for i in range(n // 2):
        for j in range(n // 2 + 1):
            g[i][j], g[j][~i], g[~i][~j], g[~j][i] = g[~j][i], g[i][j], g[j][~i], g[~i][~j]


def solution(key, lock):
    m, n = len(key), len(lock)
    teeth = [int(''.join(map(str, row)), 2) for row in key]
    full = (1 << n) - 1
    for _ in range(4):
        want = [full ^ int(''.join(map(str, row)), 2) for row in lock]
        for s in range(n + m - 1):
            strip = [0] * (n - 1) + [(t << s >> (m - 1)) & full for t in teeth] + [0] * (n - 1)
            if any(strip[k:k + n] == want for k in range(n + m - 1)):
                return True
        spin(lock)
    return False
