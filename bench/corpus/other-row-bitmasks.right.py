from typing import Iterator, List

Grid = List[List[int]]


def to_bits(row) -> int:
    return int("".join(map(str, row)), 2)


def orientations(grid: Grid) -> Iterator[Grid]:
    for _ in range(4):
        yield grid
        grid = [list(col) for col in zip(*grid[::-1])]


def solution(key: Grid, lock: Grid) -> bool:
    """Compare whole rows at once, each held as an integer."""
    m, n = len(key), len(lock)
    full = (1 << n) - 1
    wanted = [to_bits(row) ^ full for row in lock]

    for grid in orientations(key):
        rows = [to_bits(row) for row in grid]
        for shift in range(n + m - 1):
            visible = [((bits << shift) >> (m - 1)) & full for bits in rows]
            padded = [0] * (n - 1) + visible + [0] * (n - 1)
            for top in range(len(padded) - n + 1):
                if padded[top:top + n] == wanted:
                    return True
    return False
