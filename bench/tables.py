"""One function for each table of docs/benchmarks.md. Every measured answer is checked."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

import families
import leptonica
import patterns
import peers
import periodic
from corpus import corpus, unfinished
from families import Case, Grid
from measure import KEYFIT, ROOT, duration, header, keyfit, peak_mib, ratio, row, timed

PAIR_COLUMNS = [
    "Family",
    "keyfit",
    "of which starting and reading",
    "with `--count`",
    "OpenCV",
    "Ratio",
    "SciPy, counting",
]


def write_pair(case: Case, folder: Path) -> list[Path]:
    paths = [folder / "key.pbm", folder / "lock.pbm"]
    for path, grid in zip(paths, (case.key, case.lock), strict=True):
        path.write_bytes(b"P4 %d %d\n" % grid.shape[::-1] + np.packbits(grid, axis=1).tobytes())
    return paths


def solve_time(case: Case, paths: list[Path], *flags: str, runs: int) -> float:
    seconds, output = timed(partial(keyfit, "solve", "--json", *paths, *flags), runs)
    answer = json.loads(output)
    assert answer["opens"] == case.opens
    assert "count" not in answer or case.fits in (None, answer["count"])
    return seconds


def contest(folder: Path) -> None:
    subprocess.run(
        ["cargo", "bench", "--quiet", "--locked", "-p", "keyfit", "--bench", "contest"],
        cwd=ROOT,
        check=True,
    )


def stream(folder: Path) -> None:
    pairs = families.mix(2000, np.random.default_rng(0))
    expected = [peers.scipy_count(*pair) > 0 for pair in pairs] * 50
    header("100,000 lines", "keyfit", "`json.loads` alone", "Ratio", "Peak memory")
    for style, separators in (("compact", (",", ":")), ("with spaces", (", ", ": "))):
        lines = [
            json.dumps({"key": key.tolist(), "lock": lock.tolist()}, separators=separators)
            for key, lock in pairs
        ] * 50
        path = folder / "mix.jsonl"
        path.write_text("\n".join(lines) + "\n")
        ours, output = timed(partial(keyfit, "solve", "--json", path), 7)
        assert [json.loads(line)["opens"] for line in output.splitlines()] == expected
        theirs, _ = timed(partial(all, map(json.loads, lines)))
        peak = peak_mib("solve", "--json", path)
        row(style, duration(ours), duration(theirs), ratio(theirs, ours), f"{peak:.0f} MiB")


def large(folder: Path) -> None:
    header(*PAIR_COLUMNS)
    for family in families.USUAL + families.HARDER[:-1]:
        pair_row(families.name(family), family(4096, np.random.default_rng(0)), folder)


def flawed(folder: Path) -> None:
    header(*PAIR_COLUMNS)
    for family in periodic.FAMILIES:
        key, lock = family(4096, np.random.default_rng(0))
        pair_row(families.name(family), Case(key, lock, opens=None), folder)


def pair_row(name: str, case: Case, folder: Path) -> None:
    scipy, fits = timed(partial(peers.scipy_count, case.key, case.lock))
    assert case.opens in (None, fits > 0) and case.fits in (None, fits)
    case, paths = case._replace(opens=fits > 0, fits=fits), write_pair(case, folder)
    ours = solve_time(case, paths, runs=31)
    reading = reading_time(paths)
    counting = solve_time(case, paths, "--count", runs=9)
    opencv, opens = timed(partial(peers.opencv, case.key, case.lock))
    peer = duration(opencv) + ("" if opens == case.opens else " (wrong answer)")
    times = map(duration, (ours, reading, counting))
    row(f"`{name}`", *times, peer, ratio(opencv, ours), duration(scipy))


def reading_time(paths: list[Path]) -> float:
    """`explain` starts, reads both files, and then refuses them as too large to draw."""
    command: list[str | Path] = [KEYFIT, "explain", "--lang=en", *paths]
    seconds, done = timed(lambda: subprocess.run(command, stderr=subprocess.PIPE), 31)
    assert b"up to 64" in done.stderr
    return seconds


def scaling(folder: Path) -> None:
    header(
        "Family", "Side 16,000", "Growth", "with `--count`", "Growth", "Peak memory", "Packed grids"
    )
    for family in families.USUAL + families.HARDER:
        times = []
        for side, runs in ((1600, 21), (16_000, 3)):
            case = family(side, np.random.default_rng(0))
            paths = write_pair(case, folder)
            times.append(
                [solve_time(case, paths, *flags, runs=runs) for flags in ([], ["--count"])]
            )
        cells = []
        for small, big in zip(*times, strict=True):
            cells += [duration(big), ratio(big, small)]
        peak = peak_mib("solve", "--count", *paths)
        packed = (case.key.size + case.lock.size) / 8 / 2**20
        row(f"`{families.name(family)}`", *cells, f"{peak:.0f} MiB", f"{packed:.0f} MiB")


def python(folder: Path) -> None:
    import keyfit as package

    pairs = families.mix(3000, np.random.default_rng(0))
    dense = families.dense(4096, np.random.default_rng(0))
    works = [
        ("20×20 mix, one call a pair", pairs, [peers.scipy_count(*pair) > 0 for pair in pairs]),
        ("`dense`, side 4096", [(dense.key, dense.lock)], [True]),
    ]
    header("From `uint8` arrays", "keyfit", "OpenCV", "Ratio")
    for work, cases, expected in works:
        ours, answers = timed(partial(solve_each, package.solution, cases), 21)
        theirs, opencv_answers = timed(partial(solve_each, peers.opencv, cases))
        assert answers == expected
        peer = duration(theirs / len(cases))
        peer += "" if opencv_answers == expected else " (wrong answer)"
        row(work, duration(ours / len(cases)), peer, ratio(theirs, ours))


def find(folder: Path) -> None:
    import keyfit as package

    header(
        "Pattern, image",
        "Matches",
        "keyfit",
        "of which packing",
        "OpenCV",
        "Ratio",
        "Leptonica",
        "Ratio",
    )
    for search in patterns.searches(4096, np.random.default_rng(0)):
        start = partial(package.find, search.pattern, search.image, mask=search.mask)
        packing, _ = timed(start, 31)
        opencv, opencv_count = timed(partial(peers.opencv_matches, search.poses(), search.image), 3)
        hit_miss, hits = timed(partial(leptonica.Image(search.image).matches, search.poses()), 5)
        # With few matches, the way of taking them makes no difference.
        for way in WAYS if hits > 100_000 else [""]:
            ours, count = timed(partial(count_taken, start, way), 31)
            assert count == opencv_count == hits > 0, (count, opencv_count, hits)
            figures = (f"{count:,}", duration(ours), duration(packing))
            theirs = (
                duration(opencv),
                ratio(opencv, ours),
                duration(hit_miss),
                ratio(hit_miss, ours),
            )
            row(search.name + way, *figures, *theirs)


WAYS: dict[str, Callable[[Any], int]] = {
    "": lambda matches: len(list(matches)),
    ", by `to_array()`": lambda matches: len(matches.to_array()),
    ", by `count()`": lambda matches: matches.count(),
}


def count_taken(start: Callable[[], object], way: str) -> int:
    return WAYS[way](start())


def loading(folder: Path) -> None:
    search = next(patterns.searches(4096, np.random.default_rng(0)))
    pattern, path = folder / "pattern.npy", folder / "image"
    np.save(pattern, search.pattern)
    grid, picture = search.image, Image.fromarray(255 - 255 * search.image)

    def as_text(delimiter: str) -> tuple[Callable[[], object], str, Callable[[], object]]:
        save = partial(np.savetxt, path, grid, "%d", delimiter)
        return save, "`numpy.loadtxt`", partial(np.loadtxt, path, np.uint8, delimiter=delimiter)

    def as_bmp(mode: str) -> tuple[Callable[[], object], str, Callable[[], object]]:
        save = partial(picture.convert(mode).save, path, "bmp")
        return save, "`cv2.imread`", partial(cv2.imread, str(path), cv2.IMREAD_UNCHANGED)

    forms = {
        "CSV": as_text(","),
        "Rows with spaces": as_text(" "),
        "JSON lists": (
            lambda: path.write_text(json.dumps(grid.tolist())),
            "`json.loads`",
            lambda: json.loads(path.read_bytes()),
        ),
        "BMP, 1 bit": as_bmp("1"),
        "BMP, 8 bits": as_bmp("L"),
        "BMP, 24 bits": as_bmp("RGB"),
    }
    header("Image", "keyfit", "Peak memory", "Peer, loading only", "Ratio")
    for name, (save, peer, load) in forms.items():
        save()
        ours, output = timed(partial(keyfit, "find", "--count", pattern, path), 15)
        assert output == b"1\n"
        theirs, _ = timed(load, 5)
        peak = f"{peak_mib('find', '--count', pattern, path):.0f} MiB"
        row(name, duration(ours), peak, f"{peer}, {duration(theirs)}", ratio(theirs, ours))

    side = 13_000
    cells = np.full((side, 2 * side), ord(","), np.uint8)
    cells[:, ::2] = families.noise(side, np.random.default_rng(0)) + ord("0")
    cells[:, -1] = ord("\n")
    cells.tofile(path)
    seconds, output = timed(partial(keyfit, "find", "--count", pattern, path), 5)
    assert output == b"0\n"
    peak = f"{peak_mib('find', '--count', pattern, path):.0f} MiB"
    row(f"CSV of side {side:,}", duration(seconds), peak, "", "")


def files(folder: Path) -> None:
    search = next(patterns.searches(4096, np.random.default_rng(0)))
    np.save(folder / "pattern.npy", search.pattern)
    np.save(folder / "image.npy", search.image)
    picture = Image.fromarray(255 - 255 * search.image)
    picture.convert("1").save(folder / "image.pbm")
    formats = ["pgm", "png", "bmp", "gif", "jpg"]
    for suffix in formats:
        picture.save(folder / f"image.{suffix}", quality=95)
    times = []
    for suffix in ["pbm", "npy", *formats]:
        paths = (folder / "pattern.npy", folder / f"image.{suffix}")
        seconds, output = timed(partial(keyfit, "find", "--count", *paths), 15)
        assert output == b"1\n"
        times.append(duration(seconds))
    header("PBM", "`.npy`", "PGM", "PNG", "BMP", "GIF", "JPEG")
    row(*times)


def solve_each(
    solution: Callable[[Grid, Grid], bool], pairs: list[tuple[Grid, Grid]]
) -> list[bool]:
    return [solution(key, lock) for key, lock in pairs]


TABLES = [
    contest,
    stream,
    large,
    flawed,
    scaling,
    python,
    find,
    files,
    loading,
    corpus,
    unfinished,
]


def main(names: list[str]) -> None:
    tables = {table.__name__: table for table in TABLES}
    if not set(names) <= set(tables):
        sys.exit(f"The tables are: {', '.join(tables)}")
    for name in names or tables:
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            tables[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
