# Bug: re.finditer yields only non-overlapping matches, so a candidate that overlaps an earlier near fit is skipped.
import re


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = [(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0]
    if not holes:
        return 0 in (key[0][0], key[0][-1], key[-1][0], key[-1][-1])
    r0, c0 = holes[0]
    needle = ''.join('10'[v] for v in lock[r0]).strip('0')
    for _ in range(4):
        for i, line in enumerate(key):
            for hit in re.finditer(needle, ''.join(map(str, line))):
                dy, dx = r0 - i, c0 - hit.start()
                landed = [(y + dy, x + dx) for y in range(m) for x in range(m)
                          if key[y][x] and 0 <= y + dy < n and 0 <= x + dx < n]
                if landed == holes:
                    return True
        key = list(zip(*key[::-1]))
    return False
