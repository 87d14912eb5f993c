from typing import List

Grid = List[List[int]]


def clockwise(grid: Grid) -> Grid:
    return [list(col) for col in zip(*reversed(grid))]


def orientations(grid: Grid) -> List[Grid]:
    found = [grid]
    while len(found) < 4:
        found.append(clockwise(grid))
    return found


def value_at(grid: Grid, r: int, c: int) -> int:
    if 0 <= r < len(grid) and 0 <= c < len(grid):
        return grid[r][c]
    return 0


def fits(key: Grid, lock: Grid, top: int, left: int) -> bool:
    """True when the key, with its corner at (top, left), opens the lock."""
    return all(
        cell + value_at(key, r - top, c - left) == 1
        for r, row in enumerate(lock)
        for c, cell in enumerate(row)
    )


def solution(key: Grid, lock: Grid) -> bool:
    offsets = range(1 - len(key), len(lock))
    for candidate in orientations(key):
        for top in offsets:
            for left in offsets:
                if fits(candidate, lock, top, left):
                    return True
    return False


if __name__ == "__main__":
    print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))
