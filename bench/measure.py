"""Times calls and whole processes, and prints Markdown tables."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
KEYFIT = ROOT / "target/release/keyfit"

Result = TypeVar("Result")


def timed(call: Callable[[], Result], runs: int = 1) -> tuple[float, Result]:
    """The median seconds of `call`, and its last result."""
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), result


def keyfit(*args: str | Path) -> bytes:
    return subprocess.run([KEYFIT, *args], stdout=subprocess.PIPE, check=False).stdout


def peak_mib(*args: str | Path) -> float:
    """keyfit's peak memory. A child starts at its parent's size, so a small parent runs it."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", script, KEYFIT, *args]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def ratio(theirs: float, ours: float) -> str:
    return f"{theirs / ours:,.0f}×" if theirs > 3 * ours else f"{theirs / ours:.1f}×"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")
