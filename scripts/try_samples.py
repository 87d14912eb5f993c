"""Runs a keyfit command on a few samples, in a folder with a Korean name, and checks its answers.

Usage: try_samples.py EXTENSION[,EXTENSION...] COMMAND...

It is for the toolchains and systems on which the whole test suite would take too long.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "crates/keyfit-source/tests/samples"
SOLUTIONS = ROOT / "crates/keyfit-cli/tests/solutions"

# For each language, an edit that leaves out a rotation.
SLIPS = {
    "py": ("range(4)", "range(3)"),
    "js": ("turn < 4", "turn < 3"),
    "cpp": ("t < 4", "t < 3"),
    "java": ("t < 4", "t < 3"),
    "kt": ("repeat(4)", "repeat(3)"),
}

# Right solutions that lean on their toolchain.
QUIRKS = {
    "py": ["rewraps_stdout.py", "leftover_globals.py"],
    "js": ["extends_a_prototype.js", "heavy_prints.js"],
    "cpp": ["globals_named_like_libc.cpp", "leftover_globals_cp949.cpp"],
    "java": ["자물쇠와_열쇠.java"],
    "kt": [],
}

# It needs a header that only GCC has, and more stack than Windows gives unasked.
DEEP_CPP = """#include <bits/stdc++.h>
int deep(int n) { volatile char own[999] = {1}; return n ? deep(n - 1) + own[n % 9] : 0; }
"""

PAIR = "000/100/011 111/110/101"


class Trial:
    def __init__(self, command: list[str], folder: Path) -> None:
        self.command, self.folder = command, folder
        (folder / "내 풀이").mkdir()

    def run(self, *args: str) -> Any:
        words = [*self.command, *args, "--json"]
        done = subprocess.run(words, cwd=self.folder, stdout=subprocess.PIPE, check=False)
        return json.loads(done.stdout)

    def check(self, extension: str, source: bytes, *flags: str) -> Any:
        name = f"내 풀이/자물쇠 #1.{extension}"
        (self.folder / name).write_bytes(source)
        return self.run("check", name, *flags)

    def grids(self) -> None:
        (self.folder / "내 풀이/열쇠.txt").write_text(PAIR)
        expect(self.run("solve", "내 풀이/열쇠.txt"), opens=True)
        expect(self.run("explain", PAIR, "--html", "내 풀이/그림.html"), fits=True)
        assert (self.folder / "내 풀이/그림.html").stat().st_size > 0

    def language(self, extension: str) -> None:
        right = (SAMPLES / f"right.{extension}").read_text("utf-8")
        wrong = right.replace(*SLIPS[extension])
        report = self.check(extension, wrong.encode(), "--count", "300", "--limit", "60")
        expect(report, verdict="fail")
        expect(report["findings"][0], cause="missing-rotation")
        expect(report["fix"] or report, source=right)

        sources = [(SOLUTIONS / "right" / name).read_bytes() for name in QUIRKS[extension]]
        if extension == "cpp":
            sources.append(
                (DEEP_CPP + right.replace("key.size(),", "key.size() + !deep(4000),")).encode()
            )
        for source in sources:
            report = self.check(extension, source, "--count", "10", "--limit", "60")
            expect(report, verdict="pass", unrepeated=0)

        if extension != "kt":
            endless = (SOLUTIONS / f"unruly/endless_loop.{extension}").read_bytes()
            report = self.check(extension, endless, "--count", "1", "--limit", "0.5", "--no-fix")
            expect(report["findings"][0], kind="timeout")
            # Only the address sanitizer, which not every compiler has, finds the line in C++.
            assert extension == "cpp" or report["findings"][0]["line"], report
        if extension == "cpp":
            crashing = (SOLUTIONS / "unruly/out_of_range.cpp").read_bytes()
            finding = self.check(extension, crashing, "--count", "1", "--no-fix")["findings"][0]
            assert "out of range" in finding["message"], finding


def expect(actual: dict[str, Any], **fields: object) -> None:
    assert all(actual.get(name) == value for name, value in fields.items()), (fields, actual)


def main(extensions: str, *command: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(list(command), Path(folder))
        trial.grids()
        for extension in extensions.split(","):
            trial.language(extension)
            print(f"ok: {extension}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
