# Bug: the 2D prefix-sum query does not add back the corner that it subtracts twice.
def solution(key, lock):
    m, n = len(key), len(lock)
    holes = [(i, j) for i in range(n) for j in range(n) if lock[i][j] == 0]
    for _ in range(4):
        acc = [[0] * (m + 1) for _ in range(m + 1)]
        for i in range(m):
            for j in range(m):
                acc[i + 1][j + 1] = key[i][j] + acc[i][j + 1] + acc[i + 1][j] - acc[i][j]
        for y in range(1 - m, n):
            top, bottom = max(0, -y), min(m, n - y)
            for x in range(1 - m, n):
                left, right = max(0, -x), min(m, n - x)
                inside = acc[bottom][right] - acc[top][right] - acc[bottom][left]
                if inside != len(holes):
                    continue
                if all(0 <= i - y < m and 0 <= j - x < m and key[i - y][j - x] for i, j in holes):
                    return True
        key = [[key[m - 1 - j][i] for j in range(m)] for i in range(m)]
    return False
