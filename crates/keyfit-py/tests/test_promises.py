"""Every public item of the released versions. A new release adds tests, and loosens none."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import keyfit

KEY = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
LOCK = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
FIT = keyfit.Placement(rotation=90, mirrored=False, row=1, col=1)


def test_names():
    names = "Placement __version__ closest count placements solution solve solve_many"
    assert set(names.split()) <= set(keyfit.__all__)
    assert isinstance(keyfit.__version__, str)


@pytest.mark.parametrize("method", ["fast", "overlap", "board"])
@pytest.mark.parametrize("form", [list, tuple, np.array, lambda rows: np.array(rows, bool)])
def test_functions(method, form):
    pair = {"key": form(KEY), "lock": form(LOCK)}
    options = {"mirror": False, "allow_outside": False, "method": method}
    assert keyfit.solution(**pair) is True
    assert keyfit.solve(**pair, **options) == FIT
    assert keyfit.closest(**pair, **options) == FIT
    assert next(keyfit.placements(**pair, **options)) == FIT
    assert keyfit.count(**pair, **options) == 1
    assert keyfit.solve_many(keys=[form(KEY)], locks=[form(LOCK)], **options) == [FIT]


def test_options():
    assert keyfit.count(KEY, LOCK, mirror=True) == 2
    assert keyfit.solve([[1]], [[1]]) is None
    assert keyfit.solve([[1]], [[1]], allow_outside=True) == keyfit.Placement(0, False, -1, -1)


def test_placement():
    assert (FIT.rotation, FIT.mirrored, FIT.row, FIT.col) == (90, False, 1, 1)
    assert repr(FIT) == "Placement(rotation=90, mirrored=False, row=1, col=1)"
    assert keyfit.Placement(0, True, 0, 0) > FIT
    assert {pickle.loads(pickle.dumps(FIT))} == {FIT}


@pytest.mark.parametrize(
    ("key", "error"),
    [([[2]], ValueError), ([[1], [1, 1]], ValueError), ([], ValueError), ("1", TypeError)],
)
def test_exceptions(key, error):
    with pytest.raises(error):
        keyfit.solve(key, LOCK)


def test_command():
    command = [sys.executable, "-m", "keyfit", "solve", "[[1]]", "[[0,0]]"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout.split()[0]) == (1, "false")


PATTERN = [[1, 1], [1, 0]]
IMAGE = [[1, 1, 0, 1], [1, 0, 1, 1]]
MATCHES = [keyfit.Placement(0, False, 0, 0), keyfit.Placement(180, False, 0, 2)]


def with_255(rows):
    return np.array(rows, np.uint8) * 255


def as_picture(rows):
    return Image.fromarray(255 - with_255(rows))


@pytest.mark.parametrize("form", [list, np.array, with_255, as_picture])
def test_find(form):
    assert "find" in keyfit.__all__
    matches = keyfit.find(
        pattern=form(PATTERN), image=form(IMAGE), mask=None, mirror=False, turn=True
    )
    assert iter(matches) is matches
    assert list(matches) == MATCHES
    assert keyfit.solution(form([[1]]), form([[0, 1]])) is True


def test_options_of_find():
    assert list(keyfit.find(PATTERN, IMAGE, turn=False)) == MATCHES[:1]
    mirrored = keyfit.find([[1, 1, 0]], [[0, 1, 1]], mirror=True, turn=False)
    assert list(mirrored) == [keyfit.Placement(0, True, 0, 0)]
    room = keyfit.find([[0, 0], [0, 0]], [[0, 0, 1], [0, 1, 1]], mask=PATTERN)
    assert list(room) == MATCHES[:1]
    with pytest.raises(ValueError):
        keyfit.find(PATTERN, IMAGE, mask=IMAGE)
