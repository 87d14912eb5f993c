"""Leptonica's hit-miss transform, `pixHMT`: exact matching on packed bits, one pose at a time."""

import ctypes
import ctypes.util
import sys
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p

import numpy as np

from families import Grid
from patterns import Weights

# How Leptonica spells a cell that must be 0, that doesn't matter, and that must be 1.
LETTERS = {-1: "o", 0: " ", 1: "x"}
CORNER_LETTERS = {-1: "O", 0: "C", 1: "X"}

# The raster operation that sets every pixel to 0.
CLEAR = 0


class Image:
    """It is packed once, outside the time that is measured."""

    def __init__(self, image: Grid) -> None:
        name = ctypes.util.find_library("lept") or ctypes.util.find_library("leptonica")
        if name is None:
            sys.exit("This table needs the Leptonica library: on Debian, the package liblept5.")
        self.library, self.shape = ctypes.CDLL(name), image.shape
        for function in ("pixReadMemPnm", "selCreateFromString", "pixHMT"):
            getattr(self.library, function).restype = c_void_p
        pbm = b"P4\n%d %d\n" % image.shape[::-1] + np.packbits(image, axis=1).tobytes()
        self.pixels = c_void_p(self.library.pixReadMemPnm(c_char_p(pbm), c_size_t(len(pbm))))

    def matches(self, poses: list[Weights]) -> int:
        return sum(self.matches_of_pose(weights) for weights in poses)

    def matches_of_pose(self, weights: Weights) -> int:
        corner, *others = weights.ravel().tolist()
        text = CORNER_LETTERS[corner] + "".join(LETTERS[cell] for cell in others)
        element = c_void_p(self.library.selCreateFromString(text.encode(), *weights.shape, b""))
        hits, count = c_void_p(self.library.pixHMT(None, self.pixels, element)), c_int()
        # Leptonica lets empty edges of the pattern hang over the image. Clear those hits.
        (height, width), (rows, cols) = self.shape, weights.shape
        self.library.pixRasterop(hits, 0, height - rows + 1, width, rows, CLEAR, None, 0, 0)
        self.library.pixRasterop(hits, width - cols + 1, 0, cols, height, CLEAR, None, 0, 0)
        self.library.pixCountPixels(hits, byref(count), None)
        self.library.pixDestroy(byref(hits))
        self.library.selDestroy(byref(element))
        return count.value
