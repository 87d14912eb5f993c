# Bug: offsets are voted for, but only the first of those tied for the most votes is verified.
from collections import Counter


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = [(r, c) for r, row in enumerate(lock) for c, v in enumerate(row) if v == 0]
    bumps = [(r, c) for r, row in enumerate(key) for c, v in enumerate(row) if v == 1]
    if not holes:
        return min(key[0][0], key[0][-1], key[-1][0], key[-1][-1]) == 0
    if len(bumps) < len(holes):
        return False
    for _ in range(4):
        votes = Counter((r - y, c - x) for r, c in holes for y, x in bumps)
        (dy, dx), score = votes.most_common(1)[0]
        if score == len(holes) == sum(0 <= y + dy < n and 0 <= x + dx < n for y, x in bumps):
            return True
        bumps = sorted((x, m - 1 - y) for y, x in bumps)
    return False
