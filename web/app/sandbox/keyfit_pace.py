"""The fixed piece of work by which Python is timed. After a change, measure its reference anew."""

from __future__ import annotations


def cell(grid: list[list[int]], row: int, col: int) -> int:
    return grid[row][col]


def work() -> bool:
    """What a solution does for one placement."""
    key = [[(row + col) % 2 for col in range(20)] for row in range(20)]
    key = [list(row) for row in zip(*key[::-1])]
    board = [[0] * 40 for _ in range(40)]
    for row in range(20):
        for col in range(20):
            board[row + 10][col + 10] += cell(key, row, col)
    return all(value < 2 for row in board[10:30] for value in row[10:30])
