"""What release 0.2 added. Later releases add tests beside these and never edit them."""

import numpy as np
import pytest
from PIL import Image

import keyfit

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
