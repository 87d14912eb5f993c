"""Periodic keys with flaws, and locks that many placements nearly fit.

A model wrote these families without sight of the solver.
"""

import numpy as np
from numpy.random import Generator

from families import Grid

Pair = tuple[Grid, Grid]


def random_tile(rng: Generator, height: int, width: int) -> Grid:
    tile = rng.integers(0, 2, (height, width), dtype=np.uint8)
    tile.flat[0], tile.flat[-1] = 1, 0
    return tile


def repeated(tile: Grid, height: int, width: int | None = None) -> Grid:
    width = width or height
    times = (height // tile.shape[0] + 1, width // tile.shape[1] + 1)
    return np.tile(tile, times)[:height, :width].copy()


def checkered(height: int, width: int | None = None) -> Grid:
    return repeated(np.eye(2, dtype=np.uint8), height, width)


def with_flaws(grid: Grid, rng: Generator, count: int) -> Grid:
    grid.flat[rng.choice(grid.size, count, replace=False)] ^= 1
    return grid


def with_a_flaw_per_block(grid: Grid, rng: Generator, height: int, width: int) -> Grid:
    """Every window of twice the block's sides then has a flaw."""
    y, x = np.mgrid[: grid.shape[0] - height + 1 : height, : grid.shape[1] - width + 1 : width]
    grid[y + rng.integers(0, height, y.shape), x + rng.integers(0, width, x.shape)] ^= 1
    return grid


def lock_from(key: Grid, y: int, x: int, height: int, width: int, turns: int = 0) -> Grid:
    return np.rot90(1 - key[y : y + height, x : x + width], turns).copy()


def checker_tiny_lock(n: int, rng: Generator) -> Pair:
    """Checkerboard with a flaw in every 12x12 window, clean 12x12 lock."""
    key = checkered(n)
    key[5::12, 5::12] ^= 1
    return key, 1 - checkered(12)


def checker_one_clean_window(n: int, rng: Generator) -> Pair:
    """Checkerboard with jittered flaws, one late 32x32 window repaired, clean lock."""
    key = with_a_flaw_per_block(checkered(n), rng, 16, 16)
    key[n - 40 : n - 8, n - 44 : n - 12] = checkered(32)
    return key, 1 - checkered(32)


def huge_lock_central_flaws(n: int, rng: Generator) -> Pair:
    """3x5 tile with three central flaws that a clean lock of side 5n/8 cannot avoid."""
    tile = np.array([[1, 0, 1, 1, 0], [0, 1, 1, 0, 0], [1, 1, 0, 1, 0]], np.uint8)
    key = repeated(tile, n)
    for dy, dx in ((0, 0), (7, -3), (-11, 9)):
        key[n // 2 + dy, n // 2 + dx] ^= 1
    return key, 1 - repeated(tile, 5 * n // 8)


def flaws_on_both_sides(n: int, rng: Generator) -> Pair:
    """7x7 tile with 200 flaws, turned n/3 lock cut from the flawed key."""
    key = with_flaws(repeated(random_tile(rng, 7, 7), n), rng, 200)
    side = n // 3
    return key, lock_from(key, n - side - 3, n - side - 10, side, side, 3)


def lock_pair_key_singles(n: int, rng: Generator) -> Pair:
    """Checkerboard with isolated flaws, n/4 lock that asks for two adjacent flaws."""
    key = checkered(n)
    key[9 :: n // 8 + 1, 13 :: n // 8 + 3] ^= 1
    side = n // 4
    lock = 1 - checkered(side)
    lock[2 * side // 3, side // 3 : side // 3 + 2] ^= 1
    return key, lock


def sheared_lattice(n: int, rng: Generator) -> Pair:
    """Pattern on (x + 37y) mod 101, no short axis period, jittered flaws, clean n/4 lock."""
    word = random_tile(rng, 1, 101)[0]
    i = np.arange(101)
    clean = repeated(word[(i[None] + 37 * i[:, None]) % 101], n)
    lock = lock_from(clean, 0, 0, n // 4, n // 4, 1)
    return with_a_flaw_per_block(clean, rng, n // 8, n // 8), lock


def large_tile(n: int, rng: Generator) -> Pair:
    """61x67 tile with many flaws, 100x90 lock of under two periods, one late window repaired."""
    clean = repeated(random_tile(rng, 61, 67), n)
    key = with_a_flaw_per_block(with_flaws(clean.copy(), rng, n), rng, 45, 45)
    y, x = n - 105, n - 97
    key[y : y + 100, x : x + 90] = clean[y : y + 100, x : x + 90]
    return key, lock_from(key, y, x, 100, 90, 2)


def stripes_thin_lock(n: int, rng: Generator) -> Pair:
    """Period-3 stripes with jittered flaws, clean lock of 12 x 3n/5."""
    tile = np.array([[1, 1, 0]], np.uint8)
    w = 3 * n // 5
    key = with_a_flaw_per_block(repeated(tile, n), rng, 6, w // 2)
    return key, 1 - repeated(tile, 12, w)


def pegs_in_bordered_lock(n: int, rng: Generator) -> Pair:
    """Pegs every 4 cells with some missing, and a larger, bordered lock with one hole fewer."""
    key = np.zeros((n, n), np.uint8)
    key[::4, ::4] = 1 - with_flaws(np.zeros_like(key[::4, ::4]), rng, 20)
    lock = np.pad(1 - key, n // 16, constant_values=1)
    y, x = np.argwhere(key)[int(key.sum()) * 3 // 5]
    lock[y + n // 16, x + n // 16] = 1
    return key, lock


def bordered_patch_of_islands(n: int, rng: Generator) -> Pair:
    """Lattice of 10x10 islands with a flaw each but one, 14x14 lock with a solid border."""
    tile = np.zeros((12, 12), np.uint8)
    tile[2:, 2:] = random_tile(rng, 10, 10)
    key = repeated(tile, n)
    y, x = np.mgrid[0 : n - 11 : 12, 0 : n - 11 : 12]
    key[y + rng.integers(2, 12, y.shape), x + rng.integers(2, 12, x.shape)] ^= 1
    key[y[-2, -2] : y[-1, -1], x[-2, -2] : x[-1, -1]] = tile
    return key, np.rot90(np.pad(1 - tile[2:, 2:], 2, constant_values=1))


def brick_wall_slips(n: int, rng: Generator) -> Pair:
    """Brick wall that slips one cell sideways every n/4 - 1 rows, clean n/4 lock."""
    tile = np.ones((8, 10), np.uint8)
    tile[::4] = 0
    tile[:4, 0] = tile[4:, 5] = 0
    key = repeated(tile, n, n + 10)
    key = np.stack([key[y, y // (n // 4 - 1) :][:n] for y in range(n)])
    return key, 1 - repeated(tile, n // 4)


def periodic_flaws_second_lattice(n: int, rng: Generator) -> Pair:
    """4x4 tile with flaws on a 29x31 lattice, n/2 lock with the same flaws but one missing."""
    key = repeated(random_tile(rng, 4, 4), n)
    key[3::29, 5::31] ^= 1
    side = n // 2
    lock = lock_from(key, 0, 0, side, side)
    lock[3 + 29 * (side // 45), 5 + 31 * (side // 70)] ^= 1
    return key, lock


def scratches_and_blots(n: int, rng: Generator) -> Pair:
    """5x6 tile with two diagonal scratches and twelve noisy blots, clean n/2 x n/3 lock."""
    tile = random_tile(rng, 5, 6)
    key = repeated(tile, n)
    i = np.arange(n)
    key[i, i] ^= 1
    key[i, n - 1 - i] ^= 1
    s = n // 32
    for y, x in rng.integers(0, n - s, (12, 2)):
        key[y : y + s, x : x + s] = random_tile(rng, s, s)
    return key, 1 - repeated(tile, n // 2, n // 3)


def four_grains(n: int, rng: Generator) -> Pair:
    """Four quadrants with different tiles and scattered flaws, lock cut from the last one."""
    h = n // 2
    key = np.block(
        [
            [repeated(random_tile(rng, 2, 3), h), repeated(random_tile(rng, 5, 5), h, n - h)],
            [repeated(random_tile(rng, 3, 8), n - h, h), repeated(random_tile(rng, 4, 3), n - h)],
        ]
    )
    with_flaws(key, rng, n // 2)
    side = n // 6
    return key, lock_from(key, n - side - 5, n - side - 2, side, side, 1)


def solid_key_with_pinholes(n: int, rng: Generator) -> Pair:
    """All-ones key with a pinhole in every 48x48 window, lock of 48x48 empty cells."""
    return with_a_flaw_per_block(np.ones((n, n), np.uint8), rng, 16, 16), np.zeros(
        (48, 48), np.uint8
    )


def fibonacci_plaid(n: int, rng: Generator) -> Pair:
    """Quasi-periodic plaid with 64 flaws, n/8 lock cut from it with one cell flipped."""
    word = np.diff(np.floor(np.arange(n + 1) * (5**0.5 - 1) / 2)).astype(np.uint8)
    key = word[:, None] ^ word[None]
    side = n // 8
    lock = lock_from(key, 21, 34, side, side)
    lock[side - 3, side // 2] ^= 1
    return with_flaws(key, rng, 64), lock


def overhanging_corner(n: int, rng: Generator) -> Pair:
    """Flawed staggered dots, 3n/5 lock solid on two sides that the key's corner must enter."""
    tile = np.zeros((4, 6), np.uint8)
    tile[0, 0] = tile[2, 3] = 1
    key = with_flaws(repeated(tile, n), rng, 40)
    side = 3 * n // 5
    lock = np.ones((side, side), np.uint8)
    lock[: side - 9, : side - 14] = 1 - key[n - side + 9 :, n - side + 14 :]
    return key, np.rot90(lock, 2)


def noisy_checker(n: int, rng: Generator) -> Pair:
    """Checkerboard with 2% of cells flipped, 24x40 lock with three flaws of its own."""
    return with_flaws(checkered(n), rng, n * n // 50), with_flaws(1 - checkered(24, 40), rng, 3)


FAMILIES = [
    checker_tiny_lock,
    checker_one_clean_window,
    huge_lock_central_flaws,
    flaws_on_both_sides,
    lock_pair_key_singles,
    sheared_lattice,
    large_tile,
    stripes_thin_lock,
    pegs_in_bordered_lock,
    bordered_patch_of_islands,
    brick_wall_slips,
    periodic_flaws_second_lattice,
    scratches_and_blots,
    four_grains,
    solid_key_with_pinholes,
    fibonacci_plaid,
    overhanging_corner,
    noisy_checker,
]
