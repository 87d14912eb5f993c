"""Measures the fixes on the attempts whose method is right. It prints each diff too, because only
reading one tells whether it mends the fault or makes up for it."""

import json
import statistics
from typing import Any, NamedTuple

from measure import ROOT, duration, header, keyfit, row, timed

LANGUAGES = [(".py", ".js"), (".java",), (".cpp",), (".kt",)]


class Result(NamedTuple):
    label: dict[str, Any]
    report: dict[str, Any]
    whole_seconds: float

    def is_at_each_fault(self) -> bool:
        """Added code has the number of the line before it."""
        lines = self.report["fix"]["lines"] if self.report["fix"] else []
        near = {line + below for line in lines for below in (0, 1)}
        return all(not near.isdisjoint(fault["lines"]) for fault in self.label["faults"])

    def seconds_to_the_fix(self) -> float:
        stages = ("search_seconds", "steps_seconds", "fix_seconds")
        return float(sum(self.report[stage] or 0 for stage in stages))


def check(name: str, label: dict[str, Any]) -> Result:
    attempt = ROOT / "bench/attempts" / name / label["file"]
    seconds, printed = timed(lambda: keyfit("check", "--json", attempt))
    return Result(label, json.loads(printed), seconds)


def measure(name: str) -> None:
    text = (ROOT / "bench/attempts" / name / "labels.jsonl").read_text(encoding="utf-8")
    labels = [json.loads(line) for line in text.splitlines()]
    results = [check(name, label) for label in labels if not label["wrong_method"]]

    header("Attempts", "Count", "Fixed", "At each fault", "Only some steps")
    for kind, has_several in [("One fault", False), ("Two or three", True)]:
        group = [result for result in results if (len(result.label["faults"]) > 1) == has_several]
        fixed = sum(result.report["fix"] is not None for result in group)
        edited = sum(bool(result.report["step_fixes"]) for result in group)
        row(kind, len(group), fixed, sum(map(Result.is_at_each_fault, group)), edited - fixed)
    print()
    header("Language", "Fixes", "Median from the build to the fix", "Longest check")
    for suffixes in LANGUAGES:
        group = [result for result in results if result.label["file"].endswith(suffixes)]
        times = [result.seconds_to_the_fix() for result in group if result.report["fix"]]
        median = duration(statistics.median(times)) if times else ""
        longest = duration(max(result.whole_seconds for result in group))
        row(" ".join(suffixes), len(times), median, longest)
    for result in results:
        verdict = "fixed" if result.report["fix"] else "not fixed"
        print(f"\n{result.label['file']}: {verdict}")
        for fault in result.label["faults"]:
            print(f"  {fault['step']} {fault['lines']}: {fault['what']}")
        for part in result.report["step_fixes"]:
            changed = [line for line in part["diff"].splitlines()[2:] if line[0] in "+-"]
            print(f"  edit to {part['step']} {part['lines']}", *changed, sep="\n    ")
