from typing import List, Tuple

Point = Tuple[int, int]


def cells(grid: List[List[int]], value: int) -> List[Point]:
    return [(y, x) for y, row in enumerate(grid) for x, v in enumerate(row) if v == value]


def place(points: List[Point], dy: int, dx: int, n: int) -> List[Point]:
    """Move the shape and keep what lies on the lock."""
    return sorted((y + dy, x + dx) for y, x in points if 0 <= y + dy < n and 0 <= x + dx < n)


def solution(key: List[List[int]], lock: List[List[int]]) -> bool:
    teeth = cells(key, 1)
    slots = cells(lock, 0)
    if not slots:
        return True
    if len(teeth) < len(slots):
        return False

    for _ in range(4):
        for ty, tx in teeth:
            if place(teeth, slots[0][0] - ty, slots[0][1] - tx, len(lock)) == slots:
                return True
        teeth = [(x, -y) for y, x in teeth]
    return False
