"""Pairs whose answers are known by construction. Each family is aimed at one way of being slow."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Grid = NDArray[np.uint8]


class Case(NamedTuple):
    key: Grid
    lock: Grid
    # The answer and the number of placements, where they can be worked out.
    opens: bool | None
    fits: int | None = None


def cut_lock(key: Grid, side: int, row: int, col: int, turns: int = 3) -> Grid:
    """The lock that `key` opens at (row, col) after `turns` clockwise quarter turns."""
    turned = np.rot90(key, -turns)
    over = turned[max(-row, 0) : side - row, max(-col, 0) : side - col]
    lock = np.ones((side, side), np.uint8)
    lock[max(row, 0) :, max(col, 0) :][: over.shape[0], : over.shape[1]] -= over
    return lock


def spoiled(case: Case, row: int, col: int) -> Case:
    case.lock[row, col] ^= 1
    return Case(case.key, case.lock, False, 0)


def noise(side: int, rng: Generator) -> Grid:
    return rng.integers(0, 2, (side, side), np.uint8)


def checker(side: int) -> Grid:
    parity = np.arange(side, dtype=np.uint8) & 1
    return np.asarray(np.bitwise_xor.outer(parity, parity), np.uint8)


def dense(n: int, rng: Generator) -> Case:
    key = noise(n, rng)
    return Case(key, cut_lock(key, n, n // 8, n // 8), True, 1)


def dense_miss(n: int, rng: Generator) -> Case:
    return spoiled(dense(n, rng), n - 2, n // 2)


def sparse(n: int, rng: Generator) -> Case:
    key = np.zeros((n, n), np.uint8)
    key[rng.integers(0, n, n), rng.integers(0, n, n)] = 1
    return Case(key, cut_lock(key, n, n // 3, n // 5), True, 1)


def checker_miss(n: int, rng: Generator) -> Case:
    key = checker(n)
    return spoiled(Case(key, cut_lock(key, n, n // 2, n // 2), True), 3 * n // 4, 3 * n // 4)


def staircase(n: int, rng: Generator) -> Case:
    """A triangle: it fits all along its own diagonal."""
    key = np.ascontiguousarray(np.rot90(np.fliplr(np.tri(n, dtype=np.uint8)), 3))
    return Case(key, cut_lock(key, n, n // 4, n // 4), True)


def staircase_miss(n: int, rng: Generator) -> Case:
    return spoiled(staircase(n, rng), n - n // 8, n - n // 8)


def big_key(n: int, rng: Generator) -> Case:
    key, offset = noise(n, rng), 64 + n // 8 - n
    return Case(key, cut_lock(key, 64, offset, offset), True, 1)


def all_fit(n: int, rng: Generator) -> Case:
    """A solid key over an empty lock: every inner placement fits."""
    return Case(
        np.ones((n, n), np.uint8),
        np.zeros((n // 2, n // 2), np.uint8),
        True,
        4 * (n - n // 2 + 1) ** 2,
    )


def big_key_miss(n: int, rng: Generator) -> Case:
    return spoiled(all_fit(n, rng), n // 4, n // 4)


def key_defect(n: int, rng: Generator) -> Case:
    """The flaw is in the key, so it meets another lock cell at each offset."""
    key = checker(n)
    key[n // 2, n // 2] ^= 1
    return Case(key, checker(n // 2 + 2), False, 0)


def stripes_defect(n: int, rng: Generator) -> Case:
    """Long periods, a thin scatter of flaws, and a lock that is too tall to dodge them."""
    key = np.tile((np.arange(n) % 7 == 0).astype(np.uint8), (n, 1))
    lock = 1 - key[: n // 4, : n // 4]
    key[:: n // 5, :: n // 5] ^= 1
    return Case(key, lock, False, 0)


def tiny_lock(n: int, rng: Generator) -> Case:
    """One offset in sixteen fits."""
    key = noise(n, rng)
    return Case(key, cut_lock(key, 2, -1, -1), True)


def one_groove(n: int, rng: Generator) -> Case:
    """Every bump is a candidate, and each has another just too near."""
    key, lock = np.zeros((n, n), np.uint8), np.ones((n, n), np.uint8)
    key[:: n // 50, :: n // 50] = 1
    lock[n // 2, n // 2] = 0
    return Case(key, lock, False, 0)


def no_grooves(n: int, rng: Generator) -> Case:
    """A small solid lock that fits in the gaps of a sparse key."""
    key = (rng.integers(0, 100, (n, n), np.uint8) == 0).astype(np.uint8)
    key[-1, -1] = 0
    return Case(key, np.ones((9, 9), np.uint8), True)


def thin(n: int, rng: Generator) -> Case:
    """One row against one column: far more fits than cells."""
    width, height = 15 * n // 4, 15 * n // 8
    fits = 2 * (width * height + width + height - 1)
    return Case(np.zeros((1, width), np.uint8), np.ones((height, 1), np.uint8), True, fits)


def mix(count: int, rng: Generator) -> list[tuple[Grid, Grid]]:
    """The 20x20 mix: planted fits, of which every second has one cell under the key flipped."""
    pairs = []
    for index in range(count):
        key = (rng.random((20, 20)) < (0.1, 0.5, 0.9)[index % 3]).astype(np.uint8)
        row, col = (int(offset) for offset in rng.integers(-19, 20, 2))
        lock = cut_lock(key, 20, row, col, int(rng.integers(4)))
        lock[tuple(max(at, 0) + rng.integers(20 - abs(at)) for at in (row, col))] ^= index % 2
        pairs.append((key, lock))
    return pairs


Family = Callable[[int, Generator], Case]
USUAL: list[Family] = [
    dense,
    dense_miss,
    sparse,
    checker_miss,
    staircase,
    staircase_miss,
    big_key,
    big_key_miss,
]
HARDER: list[Family] = [
    all_fit,
    key_defect,
    stripes_defect,
    tiny_lock,
    one_groove,
    no_grooves,
    thin,
]


def name(family: Callable[[int, Generator], object]) -> str:
    return family.__name__.replace("_", "-")
