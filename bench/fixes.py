"""Measures the search for a fix on the slips: wrong solutions, each beside its right version."""

import difflib
import json
import re
import statistics
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from measure import KEYFIT, ROOT, duration, header, keyfit, row

LANGUAGES = {".py": "Python", ".js": "JavaScript", ".cpp": "C++", ".java": "Java", ".kt": "Kotlin"}


class Result(NamedTuple):
    slip: Path
    report: dict[str, Any]
    # The rules that made its fix.
    rules: list[str]

    def is_at_the_mistake(self) -> bool:
        fix = self.report["fix"]
        return fix is not None and not wrong_lines(self.slip).isdisjoint(fix["lines"])

    def seconds(self) -> float:
        """From the end of the build to the fix."""
        stages = ("search_seconds", "steps_seconds", "fix_seconds")
        return float(sum(self.report[stage] or 0 for stage in stages))


def check(slip: Path) -> Result:
    command: list[str | Path] = [KEYFIT, "check", "--json", "--name-rules", slip]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return Result(slip, json.loads(done.stdout), re.findall(r"rule=(\w+)", done.stderr))


def wrong_lines(slip: Path) -> set[int]:
    """The lines that differ from the right version. For missing code, the two lines around it."""
    right = slip.with_stem("right")
    wrong, mended = (path.read_text(encoding="utf-8").splitlines() for path in (slip, right))
    lines: set[int] = set()
    for tag, start, end, _, _ in difflib.SequenceMatcher(None, wrong, mended, False).get_opcodes():
        if tag != "equal":
            lines.update(range(start + 1, end + 1) if end > start else (start, start + 1))
    return lines


def fails_a_longer_check(result: Result, folder: Path) -> bool:
    fixed = folder / f"{result.slip.parent.name}-{result.slip.name}"
    fixed.write_text(result.report["fix"]["source"], encoding="utf-8")
    report = json.loads(keyfit("check", "--json", "--no-fix", "--seed", "60059", fixed))
    return bool(report["verdict"] != "pass")


def measure(name: str, folder: Path) -> None:
    slips = sorted(
        path for path in (ROOT / "bench/slips" / name).glob("*/*") if path.stem != "right"
    )
    results = [check(slip) for slip in slips]
    assert all(result.report["verdict"] == "fail" for result in results)
    fixed = [result for result in results if result.report["fix"]]
    with ThreadPoolExecutor(2) as pool:
        verdicts = pool.map(lambda result: fails_a_longer_check(result, folder), fixed)
        refuted = {result.slip for result, fails in zip(fixed, verdicts, strict=True) if fails}

    header("Slips", "Count", "Fixed", "On a wrong line", "Fail a longer check", "Median", "Slowest")
    for suffix, language in [("", "All"), *LANGUAGES.items()]:
        group = [result for result in results if result.slip.name.endswith(suffix)]
        times = [result.seconds() for result in group if result.report["fix"]]
        on_line = sum(result.is_at_the_mistake() for result in group)
        failing = sum(result.slip in refuted for result in group)
        spread = [duration(how(times)) if times else "" for how in (statistics.median, max)]
        row(language, len(group), len(times), on_line, failing, *spread)
    wins = Counter(rule for result in results for rule in result.rules)
    print("\nWins:", ", ".join(f"{rule} {count}" for rule, count in wins.most_common()), "\n")
    for result in results:
        if not result.is_at_the_mistake():
            what = "fixed elsewhere" if result.report["fix"] else "not fixed"
            print(f"{what}: {result.slip.relative_to(ROOT)}")
