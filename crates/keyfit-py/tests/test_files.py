"""The command reads the files that NumPy and Pillow write."""

import numpy as np
import pytest
from PIL import Image, ImageOps

from keyfit._native import run_command

GRID = np.random.default_rng(0).integers(0, 2, (11, 77), np.uint8)
PICTURE = Image.fromarray((1 - GRID) * 255)


@pytest.fixture
def compare(tmp_path, capfd):
    """Returns the exit code of a search for `grid` in a file, and the errors and notes."""

    def compare(path, *flags, grid=GRID):
        np.savetxt(tmp_path / "expected.txt", grid, "%d")
        arguments = [str(tmp_path / "expected.txt"), str(path), "--no-turn", "--lang=en", *flags]
        return run_command(["keyfit", "find", *arguments]), capfd.readouterr().err

    return compare


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", ">i2", "<u4", ">i8", "<f2", ">f4", "<f8"])
@pytest.mark.parametrize("order", "CF")
def test_arrays(tmp_path, compare, dtype, order):
    path = tmp_path / "grid.npy"
    for bump in (1,) if dtype == "i1" else (1, 255):
        cells = np.where(GRID, bump, -0.0).astype(dtype)
        for array in (cells, cells[None], cells[..., None]):
            np.save(path, np.asarray(array, order=order))
            assert compare(path) == (0, "")


def test_an_array_of_one_row_with_more_axes(tmp_path, compare):
    row = GRID[:1, :21]
    for array in (row[..., None], row[None], row[None, ..., None]):
        np.save(tmp_path / "row.npy", array)
        assert compare(tmp_path / "row.npy", grid=row) == (0, "")


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (np.array([[0, 1], [255, 0]]), "the item at [1, 0] is not a cell"),
        (np.asfortranarray([[0, 0.5, 0], [0, 1, 0]]), "the item at [0, 1] is not a cell"),
        (np.array([[0, -1]], "i1"), "the item at [0, 1] is not a cell"),
        (np.array([[np.nan]]), "the item at [0, 0] is not a cell"),
        (np.zeros((4, 5, 3)), "shape is (4, 5, 3)"),
        (np.zeros(4), "shape is (4)"),
        (np.zeros((2, 2), complex), "dtype is `<c16`"),
        (np.zeros((2, 2), object), "dtype is `|O`"),
        (np.zeros((2, 2), "u1,u1"), "dtype is `structured`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_arrays_that_are_no_grid(tmp_path, compare, array, message):
    np.save(tmp_path / "grid.npy", array)
    code, errors = compare(tmp_path / "grid.npy")
    assert code == 2 and message in errors


FORMATS = [
    *[("bmp", mode, {}) for mode in ("1", "L", "P", "RGB", "RGBA")],
    *[("gif", mode, {"interlace": False}) for mode in ("1", "L", "P", "RGB")],
    *[("ppm", mode, {}) for mode in ("1", "L", "RGB")],
    *[("jpeg", mode, {"quality": 98}) for mode in ("L", "RGB", "CMYK")],
    ("jpeg", "RGB", {"quality": 98, "progressive": True}),
    ("png", "RGB", {}),
]


@pytest.mark.parametrize(("kind", "mode", "options"), FORMATS)
def test_pictures_whole_and_cut_off(tmp_path, compare, kind, mode, options):
    path = tmp_path / "picture"
    PICTURE.convert(mode).save(path, kind, **options)
    assert compare(path) == (0, "")
    assert compare(path, "--invert", grid=1 - GRID) == (0, "")
    whole = path.read_bytes()
    for length in (5, 20, len(whole) // 2, len(whole) - 8):
        path.write_bytes(whole[:length])
        assert compare(path)[0] == 2, length


def test_a_rough_jpeg_needs_a_threshold(tmp_path, compare):
    path = tmp_path / "rough.jpg"
    PICTURE.save(path, quality=35)
    code, errors = compare(path)
    assert code == 2 and "--threshold" in errors
    assert compare(path, "--threshold", "128") == (0, "")


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_read_as_its_exif_tag_shows_it(tmp_path, compare, kind, orientation):
    path, exif = tmp_path / "picture", Image.Exif()
    exif[0x0112] = orientation
    PICTURE.save(path, kind, exif=exif, quality=98)
    with Image.open(path) as stored:
        shown = np.asarray(ImageOps.exif_transpose(stored)) < 128
    code, notes = compare(path, grid=shown)
    assert (code, "EXIF" in notes) == (0, orientation > 1)


def test_an_interlaced_gif_on_a_transparent_ground(tmp_path, compare):
    path, grid = tmp_path / "picture.gif", np.tile(GRID, (3, 1))
    picture = Image.fromarray(grid).convert("P")
    picture.putpalette([0, 0, 0, 9, 9, 9])
    picture.save(path, transparency=0, interlace=True)
    assert compare(path, grid=grid) == (0, "")


@pytest.mark.parametrize("kind", ["gif", "png"])
def test_an_animation_is_refused(tmp_path, compare, kind):
    PICTURE.save(tmp_path / "film", kind, save_all=True, append_images=[ImageOps.invert(PICTURE)])
    code, errors = compare(tmp_path / "film")
    assert code == 2 and "more than one frame" in errors
