"""Patterns to find, and the images that hold them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from families import Grid, noise

# 1 where the image must have a bump, -1 where it must not, and 0 where it doesn't matter.
Weights = NDArray[np.int8]


class Search(NamedTuple):
    name: str
    pattern: Grid
    image: Grid
    mask: Grid | None = None

    def poses(self) -> list[Weights]:
        """The distinct turns of the pattern, so that the peers do no more work than keyfit."""
        weights = (2 * self.pattern.astype(np.int8) - 1) * (1 if self.mask is None else self.mask)
        turns = (np.ascontiguousarray(np.rot90(weights, -turns), np.int8) for turns in range(4))
        return list({turned.tobytes(): turned for turned in turns}.values())


def cut(image: Grid, side: int, bumps: range, rng: Generator) -> Grid:
    """A turned window of the image, with so many bumps."""
    while True:
        row, col = rng.integers(side, len(image) - side, 2)
        window = image[row : row + side, col : col + side]
        if int(window.sum()) in bumps:
            return np.rot90(window).copy()


def searches(n: int, rng: Generator) -> Iterator[Search]:
    dense, sparse = noise(n, rng), (rng.random((n, n)) < 0.01).astype(np.uint8)
    several = range(3, 1024)
    for side in (32, 5):
        yield Search(f"{side}×{side}, dense", cut(dense, side, several, rng), dense)
        yield Search(f"{side}×{side}, sparse", cut(sparse, side, several, rng), sparse)
    yield Search("5×5 with one bump, sparse", cut(sparse, 5, range(1, 2), rng), sparse)

    y, x = np.ogrid[-15.5:16, -15.5:16]
    disc = (np.hypot(y, x) < 16).astype(np.uint8)
    yield Search("32×32 under a round mask, dense", cut(dense, 32, several, rng), dense, disc)
    yield Search("Room for that round piece, sparse", np.zeros_like(disc), sparse, disc)
