from typing import List

WIDTH = 64


def pack(grid, value: int) -> int:
    bits = 0
    for r, row in enumerate(grid):
        for c, cell in enumerate(row):
            if cell == value:
                bits |= 1 << (r * WIDTH + c)
    return bits


def solution(k: List[List[int]], l: List[List[int]]) -> bool:
    m, n = len(k), len(l)
    corner = (m - 1) * WIDTH + (m - 1)
    holes = pack(l, 0) << corner
    area = holes | pack(l, 1) << corner

    for _ in range(4):
        bumps = pack(k, 1)
        for r in range(n + m - 1):
            for c in range(n + m - 1):
                if (bumps << (r * WIDTH + c)) & area == holes:
                    return True
        k = list(zip(*k[::-1]))
    return False
