"""The command reads the tables that pandas writes, at every size of the contest and beyond."""

import itertools

import numpy as np
import pandas as pd
import pytest

from keyfit._native import run_command

WRITERS = {
    "csv": lambda table, index: table.to_csv(index=index),
    "tsv": lambda table, index: table.to_csv(index=index, sep="\t"),
    "printed": lambda table, index: table.to_string(index=index),
    "markdown": lambda table, index: table.to_markdown(index=index),
}
EVERY_SHAPE = list(itertools.product(range(1, 26), repeat=2))
SOME_SHAPES = [(3, 3), (4, 7), (12, 12), (25, 11), (1001, 3), (4, 1001), (130, 130)]


@pytest.fixture
def outcome(tmp_path, capfd):
    """Gives "same" if `text` is read as `grid`, and otherwise what keyfit has said."""

    def outcome(text, grid):
        paths = [str(tmp_path / "table.txt"), str(tmp_path / "expected.npy")]
        (tmp_path / "table.txt").write_text(text, encoding="utf-8")
        np.save(paths[1], grid)
        # Two grids are equal if each lies in the other.
        search = ["keyfit", "find", "--no-turn", "--lang=en"]
        codes = [run_command([*search, *order]) for order in (paths, paths[::-1])]
        said = capfd.readouterr().err
        return "same" if codes == [0, 0] and not said else said

    return outcome


def noise(shape):
    return np.random.default_rng(shape).integers(0, 2, shape)


@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("form", WRITERS)
def test_every_shape(outcome, form, index):
    for shape in EVERY_SHAPE + SOME_SHAPES:
        grid = noise(shape)
        got = outcome(WRITERS[form](pd.DataFrame(grid), index), grid)
        if index or (shape[1] > 2 and shape != (2, 3)):
            assert got == "same", shape
        elif shape != (1, 2):
            # The header is `0`, `0,1` or `0,1,2`, and could as well be a row.
            assert "header" in got or "1×1" in got, shape


@pytest.mark.parametrize(
    "write",
    [
        lambda table: table.astype(float).to_csv(),
        lambda table: table.astype(bool).to_string(),
        lambda table: table.astype(float).to_csv(sep=";", decimal=","),
        lambda table: table.astype(float).to_csv(sep="\t", decimal=",", index=False, header=False),
        lambda table: table.to_csv(quoting=1, lineterminator="\r\n"),
        lambda table: table.add_prefix("V").to_csv(),
        lambda table: table.add_prefix("V").to_csv(index=False),
        lambda table: table.add_prefix("col ").to_csv(index_label="id"),
        lambda table: table.rename(index=lambda row: f"r{row}").to_string(),
        lambda table: table.rename(index=lambda row: 3 * row + 5).to_csv(),
        lambda table: table.to_csv(header=False),
        lambda table: table.to_string(header=False),
        lambda table: table.to_csv().replace("\n", "\n,,\n", 1),
        lambda table: table.to_markdown(tablefmt="fancy_grid"),
        lambda table: table.to_markdown(tablefmt="psql"),
        lambda table: table.to_markdown(tablefmt="simple"),
        lambda table: table.to_markdown(tablefmt="rst"),
    ],
)
def test_other_ways_to_write_it(outcome, write):
    for shape in SOME_SHAPES:
        grid = noise(shape)
        assert outcome(write(pd.DataFrame(grid)), grid) == "same", shape


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("names", [("row", "col"), ("y", "x"), ("line", None), (None, "side")])
def test_named_axes(outcome, form, names):
    for shape in itertools.product(range(1, 5), repeat=2):
        grid = noise(shape)
        table = pd.DataFrame(grid).rename_axis(index=names[0], columns=names[1])
        assert outcome(WRITERS[form](table, True), grid) == "same", shape


@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("row", [0, 2, 3])
def test_a_row_of_missing_values_is_never_dropped_in_silence(outcome, form, index, row):
    grid = noise((4, 4))
    table = pd.DataFrame(grid).astype(float)
    table.loc[row] = np.nan
    assert outcome(WRITERS[form](table, index), np.delete(grid, row, axis=0)) not in ("same", "")


@pytest.mark.parametrize("shape", [(100, 5), (5, 100), (100, 100)])
def test_a_table_that_was_printed_in_part_is_refused(outcome, shape):
    grid = noise(shape)
    with pd.option_context("display.max_columns", 10, "display.max_rows", 60):
        assert "`...`" in outcome(repr(pd.DataFrame(grid)), grid)


@pytest.mark.parametrize("form", ["pipe", "fancy_grid", "psql", "simple"])
def test_labels_above_tables_say_which_is_the_key(tmp_path, capfd, form):
    for side in (3, 5, 11, 20, 40):
        key, lock = noise((2, side, side))
        tables = [pd.DataFrame(grid).to_markdown(tablefmt=form) for grid in (lock, key)]
        (tmp_path / "pair.md").write_text("lock:\n{}\n\nkey:\n{}\n".format(*tables), "utf-8")
        run_command(["keyfit", "explain", str(tmp_path / "pair.md")])
        drawn = capfd.readouterr()
        run_command(["keyfit", "explain", str(key.tolist()), str(lock.tolist())])
        assert drawn.out and drawn == capfd.readouterr()
