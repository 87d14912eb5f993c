# Bug: failed key patches are memoised by their content alone, so the same patch is never tried at another position.
def solution(key, lock):
    m, n = len(key), len(lock)
    rows = [i for i in range(n) if 0 in lock[i]]
    cols = [j for j in range(n) if any(line[j] == 0 for line in lock)]
    if not rows:
        return not (key[0][0] and key[0][-1] and key[-1][0] and key[-1][-1])
    failed = set()
    for _ in range(4):
        key = tuple(zip(*key[::-1]))
        for y in range(rows[-1] - m + 1, rows[0] + 1):
            for x in range(cols[-1] - m + 1, cols[0] + 1):
                patch = tuple(line[max(0, -x):n - x] for line in key[max(0, -y):n - y])
                if patch in failed:
                    continue
                if all(v != lock[i][j] for i, line in enumerate(patch, max(0, y)) for j, v in enumerate(line, max(0, x))):
                    return True
                failed.add(patch)
    return False
