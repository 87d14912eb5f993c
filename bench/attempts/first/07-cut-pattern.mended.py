def rotate(arr):
    return [list(x) for x in zip(*arr[::-1])]


def solution(key, lock):
    rows = []
    cols = []
    for i in range(len(lock)):
        for j in range(len(lock)):
            if lock[i][j] == 0:
                rows.append(i)
                cols.append(j)
    if not rows:
        return True

    # 자물쇠 전체를 뒤집기
    pattern = [[1 - v for v in line] for line in lock]
    n = len(lock)
    m = len(key)

    for _ in range(4):
        wide = [[0] * (m + 2 * n) for _ in range(m + 2 * n)]
        for i in range(m):
            wide[n + i][n:n + m] = key[i]
        for i in range(n + m):
            for j in range(n + m):
                part = [line[j:j + n] for line in wide[i:i + n]]
                if part == pattern:
                    return True
        key = rotate(key)
    return False
