from itertools import product


def to_bits(row):
    return int("".join(map(str, row)), 2)


def all_rotations(grid):
    size = len(grid)
    grids = [grid]
    for _ in range(3):
        prev = grids[-1]
        grids.append([[prev[c][size - 1 - r] for c in range(size)] for r in range(size)])
    return grids


def solution(key: list, lock: list) -> bool:
    """Each row is a bit mask; key XOR lock has to be all ones."""
    m, n = len(key), len(lock)
    full = (1 << n) - 1
    lock_rows = [to_bits(row) for row in lock]

    for grid in all_rotations(key):
        key_rows = [to_bits(row) for row in grid]
        for top, shift in product(range(1 - m, n), repeat=2):
            for r in range(n):
                bits = key_rows[r - top] if 0 <= r - top < m else 0
                bits = bits << shift if shift >= 0 else bits >> -shift
                if (bits & full) ^ lock_rows[r] != full:
                    break
            else:
                return True
    return False
