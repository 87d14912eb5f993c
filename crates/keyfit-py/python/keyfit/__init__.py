"""The exact answer to the Lock and Key problem, for grids up to 65,536 a side.

A grid is nested lists or tuples of 0 and 1, or a NumPy array of bool or integers. 1 is a bump.
So is 255 in an array of 0 and 255, and the dark tone of a two-toned Pillow image.

>>> import keyfit
>>> key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
>>> lock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
>>> keyfit.solution(key, lock)
True
>>> keyfit.solve(key, lock)
Placement(rotation=90, mirrored=False, row=1, col=1)

`find` lists the places where a pattern lies in an image, at any quarter turn. Its result
also has `count()` and `to_array()`.

Arguments are never changed. Bad input raises ValueError or TypeError, naming the cell.
"""

from keyfit._native import VERSION as __version__
from keyfit._native import Placement, closest, count, find, placements, solution, solve, solve_many

__all__ = [
    "Placement",
    "__version__",
    "closest",
    "count",
    "find",
    "placements",
    "solution",
    "solve",
    "solve_many",
]
