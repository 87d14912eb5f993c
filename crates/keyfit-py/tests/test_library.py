import copy
import doctest
import pickle
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import keyfit
from keyfit import Placement

KEY = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]
LOCK = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]
ROOT = Path(__file__).parents[3]


def wrong_counts(key, lock):
    """Every placement with its number of wrong cells, in order, by brute force."""
    for mirrored in (False, True):
        for turns in range(4):
            turned = np.rot90(key[:, ::-1] if mirrored else key, -turns)
            height, width = turned.shape
            for row in range(1 - height, lock.shape[0]):
                for col in range(1 - width, lock.shape[1]):
                    board = np.pad(lock, ((height, height), (width, width)))
                    board[height + row : 2 * height + row, width + col : 2 * width + col] += turned
                    yield (
                        int((board[height:-height, width:-width] != 1).sum()),
                        Placement(90 * turns, mirrored, row, col),
                    )


@pytest.mark.parametrize("seed", range(40))
def test_every_function_matches_brute_force(seed):
    rng = np.random.default_rng(seed)
    key = (rng.random(rng.integers(1, 5, 2)) < 0.4).astype(int)
    lock = (rng.random(rng.integers(1, 5, 2)) < 0.7).astype(int)
    for mirror in (False, True):
        scored = [(wrong, at) for wrong, at in wrong_counts(key, lock) if mirror or not at.mirrored]
        fits = [at for wrong, at in scored if wrong == 0]
        for method in ("fast", "overlap", "board"):
            options = {"mirror": mirror, "method": method}
            assert list(keyfit.placements(key, lock, **options)) == fits
            assert keyfit.count(key.tolist(), lock, **options) == len(fits)
            assert keyfit.solve(key, lock.tolist(), **options) == (fits[0] if fits else None)
            assert keyfit.closest(key, lock, **options) == min(scored)[1]


def test_documented_examples():
    assert doctest.testmod(keyfit) == (0, 5)
    for page in ("README.md", "docs/python.md", "docs/find.md"):
        failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
        assert failed == 0 and tried > 0


def test_the_disputed_case():
    assert keyfit.solution([[1]], [[1]]) is False
    assert keyfit.solve([[1]], [[1]], allow_outside=True) == Placement(0, False, -1, -1)


def layouts(grid):
    yield grid
    yield np.asfortranarray(grid)
    yield np.ascontiguousarray(grid[::-1, ::-1])[::-1, ::-1]
    yield np.repeat(np.repeat(grid, 2, 0), 3, 1)[::2, ::3]
    yield np.pad(grid, 1).astype(grid.dtype)[1:-1, 1:-1]
    yield np.frombuffer(b"\0" + grid.tobytes(), grid.dtype, offset=1).reshape(grid.shape)
    yield list(grid)
    yield tuple(map(tuple, grid))


@pytest.mark.parametrize("dtype", ["?", "u1", "i1", "<i2", ">u2", "<u4", ">i4", "<i8", ">u8"])
@pytest.mark.parametrize("shape", [(5, 7), (70, 129), (1, 9), (9, 1)])
def test_any_integer_type_order_and_stride(dtype, shape):
    key = np.random.default_rng(1).integers(0, 2, shape)
    lock = (1 - np.rot90(key, -1)).tolist()
    expected = list(keyfit.placements(key.tolist(), lock, mirror=True))
    assert Placement(90, False, 0, 0) in expected
    for layout in layouts(key.astype(dtype)):
        assert list(keyfit.placements(layout, lock, mirror=True)) == expected


@pytest.mark.parametrize(
    ("dtype", "value"), [("u1", 2), ("i1", -1), (">i2", 256), ("<i8", 1 << 32)]
)
def test_a_bad_cell_is_named_in_every_layout(dtype, value):
    lock = np.zeros((4, 70), dtype)
    lock[2, 65] = value
    for layout in layouts(lock):
        with pytest.raises(ValueError, match=rf"lock\[2\]\[65\] is {value};"):
            keyfit.solve(KEY, layout)


def test_odd_arrays():
    assert keyfit.solution((np.array(KEY, np.uint8) * 2).view(bool), LOCK)
    assert keyfit.count(np.broadcast_to(1, (4, 4)), np.zeros((3, 3), int)) == 16


@pytest.mark.parametrize(
    ("key", "error", "message"),
    [
        ([[0, 1], [1]], ValueError, r"key\[1\] has length 1; expected 2"),
        ([[0, 10**5000]], ValueError, r"key\[0\]\[1\] is"),
        ([[0, 1.0]], TypeError, r"key\[0\]\[1\] has type float"),
        ([[None]], TypeError, r"key\[0\]\[0\] has type NoneType"),
        (["01"], TypeError, r"key\[0\] has type str"),
        ([0, 1], TypeError, r"key\[0\] has type int"),
        (None, TypeError, "key has type NoneType"),
        ([], ValueError, "empty"),
        ([[]], ValueError, "empty"),
        (np.zeros((0, 3), int), ValueError, "empty"),
        (np.zeros(3, int), ValueError, "1 dimensions"),
        (np.zeros((3, 3)), TypeError, "float64"),
        (np.ma.masked_array(KEY), TypeError, "masked"),
        (np.broadcast_to(0, (60_000, 60_000)), ValueError, "past the limit"),
        ([[0] * 60_000] * 60_000, ValueError, "past the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(key, error, message):
    with pytest.raises(error, match=message):
        keyfit.solve(key, LOCK)


def test_refusals():
    large = np.ones((600, 600), bool)
    with pytest.raises(ValueError, match="method"):
        keyfit.solve(KEY, LOCK, method="quick")
    with pytest.raises(ValueError, match="steps"):
        keyfit.placements(large, large, method="board")
    with pytest.raises(ValueError, match="512"):
        keyfit.closest(large, large)


def test_arguments_are_not_changed():
    key, lock = copy.deepcopy(KEY), np.array(LOCK)
    keyfit.solve(key, lock, method="board", mirror=True)
    assert (key, lock.tolist()) == (KEY, LOCK)


def test_stacks():
    rng = np.random.default_rng(2)
    keys, locks = rng.random((700, 3, 3)) < 0.4, rng.random((700, 4, 4)) < 0.85
    expected = [keyfit.solve(key, lock, mirror=True) for key, lock in zip(keys, locks)]
    assert keyfit.solve_many(keys, locks.tolist(), mirror=True) == expected
    assert keyfit.solve_many([], []) == []
    with pytest.raises(ValueError, match="700 keys and 1 locks"):
        keyfit.solve_many(keys, [LOCK])
    with pytest.raises(ValueError, match=r"locks\[1\]\[0\]\[0\] is 2"):
        keyfit.solve_many([KEY, KEY], [LOCK, [[2]]])


def test_placements_are_lazy_and_outlive_their_arguments():
    fits = keyfit.placements(np.zeros((1, 60_000), bool), np.ones((30_000, 1), bool))
    assert next(fits) == Placement(0, False, 0, -59_999)


def test_a_placement_is_a_value():
    placement = keyfit.solve(KEY, LOCK)
    assert {pickle.loads(pickle.dumps(placement))} == {placement}
    with pytest.raises(AttributeError):
        placement.row = 0


def test_a_long_solve_releases_the_gil():
    # With switching off, the other thread can run only if the solve lets go.
    grid, go, ran = np.ones((2000, 2000), bool), threading.Event(), []
    lock = ~grid[:1000, :1000]
    thread = threading.Thread(target=lambda: go.wait() and ran.append(True))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        go.set()
        assert any(keyfit.count(grid, lock) and ran for _ in range(100))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_numpy_is_optional():
    script = """
import sys
sys.modules["numpy"] = None
import keyfit
print(keyfit.solution([[1]], [[0]]))
try:
    keyfit.solution(3, 4)
except TypeError as error:
    print(error)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.startswith("True\nkey has type int")
