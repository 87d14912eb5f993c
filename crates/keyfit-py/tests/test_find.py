import itertools

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

import keyfit
from keyfit import Placement

GRID = np.random.default_rng(0).integers(0, 2, (9, 70), np.uint8)
WHOLE = [Placement(0, False, 0, 0)]


def reference(pattern, image, mask, mirror, turn):
    wanted, seen = np.where(mask, pattern, -1), []
    for mirrored, turns in itertools.product(range(1 + mirror), range(4 if turn else 1)):
        turned = np.rot90(wanted[:, ::-1] if mirrored else wanted, -turns)
        if turned.tolist() in seen or np.greater(turned.shape, image.shape).any():
            continue
        seen.append(turned.tolist())
        is_right = (sliding_window_view(image, turned.shape) == turned) | (turned < 0)
        for row, col in np.argwhere(is_right.all((2, 3))):
            yield Placement(90 * turns, bool(mirrored), row, col)


@pytest.mark.parametrize("seed", range(30))
def test_find_matches_brute_force(seed):
    rng = np.random.default_rng(seed)
    image = rng.integers(0, 2, rng.integers(2, 90, 2))
    pattern = rng.integers(0, 2, rng.integers(1, 4, 2))
    mask = rng.random(pattern.shape) < 0.7 if seed % 2 else None
    for mirror, turn in itertools.product((False, True), repeat=2):
        expected = reference(pattern, image, True if mask is None else mask, mirror, turn)
        found = keyfit.find(pattern, image.tolist(), mask=mask, mirror=mirror, turn=turn)
        assert list(found) == list(expected)


def test_find_is_lazy_and_outlives_its_arguments():
    matches = keyfit.find([[0]], np.broadcast_to(False, (8000, 8000)))
    assert [next(matches).col for _ in range(3)] == [0, 1, 2]


def test_errors_name_the_argument():
    with pytest.raises(ValueError, match="the mask is 1x1, but the pattern is 1x2"):
        keyfit.find([[0, 1]], GRID, mask=[[1]])
    with pytest.raises(ValueError, match=r"image\[0\]\[0\] is 2"):
        keyfit.find([[0]], [[2]])
    with pytest.raises(ValueError, match=r"pass one channel: image\[:, :, 0\]"):
        keyfit.find([[0]], np.dstack([GRID] * 3))


@pytest.mark.parametrize("dtype", ["u1", "<i2", ">u2", "<i8"])
def test_255_is_a_bump(dtype):
    white = (GRID * 255).astype(dtype)
    for layout in (white, np.asfortranarray(white), np.pad(white, 1)[1:-1, 1:-1]):
        assert list(keyfit.find(GRID, layout)) == WHOLE
        assert keyfit.solve(layout, 1 - GRID) == WHOLE[0]


@pytest.mark.parametrize(
    ("cells", "dtype", "message"),
    [
        ([0, 255, 1], "u1", r"\[2\] is 1; expected 0 or 255"),
        ([0, 1, 255], "<u2", r"\[2\] is 255; expected 0 or 1"),
        ([255, 254, 0], "u1", r"\[1\] is 254; expected 0 or 255"),
        ([0, -1, -1], "i1", r"\[1\] is -1; expected 0 or 1"),
    ],
)
def test_an_array_has_one_value_for_a_bump(cells, dtype, message):
    with pytest.raises(ValueError, match=message):
        keyfit.find([[1]], np.array([cells], dtype))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "CMYK", "I;16", "I;16B"])
def test_the_dark_tone_of_a_pillow_image_is_a_bump(mode):
    if mode.startswith("I"):
        image = Image.fromarray(np.where(GRID, 255, 0xFF00).astype(">u2" if "B" in mode else "<u2"))
    else:
        image = Image.fromarray((1 - GRID) * 255).convert(mode)
    assert image.mode == mode
    assert list(keyfit.find(GRID, image)) == WHOLE


def test_pillow_images_that_are_not_two_toned():
    with pytest.raises(ValueError, match="image isn't two-toned: its pixel at x 0, y 127"):
        keyfit.find([[1]], Image.linear_gradient("L"))
    with pytest.raises(TypeError, match="mode F"):
        keyfit.find([[1]], Image.new("F", (2, 2)))


def test_an_image_beside_its_own_array_gets_a_warning():
    for mode in ("L", "1"):
        image = Image.fromarray(GRID * 255).convert(mode)
        with pytest.warns(UserWarning, match="white is 1 in an array"):
            assert not list(keyfit.find(np.asarray(image), image))


def test_a_blank_piece_of_an_image_of_0_and_1_is_found_in_it():
    blank = np.zeros((2, 2), np.uint8)
    found = list(keyfit.find(Image.fromarray(blank), Image.fromarray(GRID)))
    assert found and found == list(keyfit.find(blank, GRID))


@pytest.mark.parametrize("options", [{}, {"mirror": True}, {"mask": [[1, 0], [1, 1], [0, 1]]}])
def test_the_count_and_the_array_hold_what_the_iterator_gives(options):
    image = np.random.default_rng(1).integers(0, 2, (1100, 1100), np.uint8)
    matches = keyfit.find([[1, 1], [1, 0], [1, 0]], image, **options)
    first = next(matches)
    count, array = matches.count(), matches.to_array()
    listed = [[one.rotation, one.mirrored, one.row, one.col] for one in (first, *matches)]
    assert count == len(listed) > 65_536
    assert array.dtype == np.int32 and array.tolist() == listed


def test_no_matches_make_an_empty_array():
    matches = keyfit.find([[1]], [[0, 0]])
    assert (matches.count(), matches.to_array().shape) == (0, (0, 4))
