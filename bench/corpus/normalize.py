from typing import List, Tuple

Point = Tuple[int, int]


def cells(grid: List[List[int]], value: int) -> List[Point]:
    return [(y, x) for y, row in enumerate(grid) for x, v in enumerate(row) if v == value]


def normalize(points: List[Point]) -> List[Point]:
    """Move the shape to the origin."""
    if not points:
        return []
    min_y = min(y for y, _ in points)
    min_x = min(x for _, x in points)
    return sorted((y - min_y, x - min_x) for y, x in points)


def solution(key: List[List[int]], lock: List[List[int]]) -> bool:
    teeth = cells(key, 1)
    slots = cells(lock, 0)
    if not slots:
        return True
    if len(teeth) < len(slots):
        return False

    target = normalize(slots)
    for _ in range(4):
        if normalize(teeth) == target:
            return True
        teeth = [(x, -y) for y, x in teeth]
    return False
