def turn(key):
    m = len(key)
    return [[key[m - 1 - j][i] for j in range(m)] for i in range(m)]


def solution(key, lock):
    m, n = len(key), len(lock)
    rows = [i for i in range(n) if 0 in lock[i]]
    cols = [j for j in range(n) if any(lock[i][j] == 0 for i in range(n))]
    if not rows:
        return True

    # the shape that the key has to have
    pattern = []
    for i in range(rows[0], rows[-1] + 1):
        pattern.append([1 - v for v in lock[i][cols[0]:cols[-1] + 1]])
    h, w = len(pattern), len(pattern[0])

    for _ in range(4):
        for r in range(m - h + 1):
            for c in range(m - w + 1):
                window = [row[c:c + w] for row in key[r:r + h]]
                if window == pattern:
                    return True
        key = turn(key)
    return False
