"""Measures the verdicts on steps, on the attempts: wrong solutions with the lines of each fault."""

import json
import statistics
from collections.abc import Callable
from typing import Any, NamedTuple

from measure import ROOT, duration, header, keyfit, row

INTERPRETED = (".py", ".js")


class Result(NamedTuple):
    label: dict[str, Any]
    report: dict[str, Any]
    length: int

    def marked(self) -> set[int]:
        """The lines of the steps that are not called right, and of any crash."""
        blamed = [step for step in self.report["steps"] if step["verdict"] != "right"]
        crashes = {finding["line"] for finding in self.report["findings"] if finding["line"]}
        return crashes.union(*(step["lines"] for step in blamed))

    def faults_hit(self) -> list[bool]:
        return [not self.marked().isdisjoint(fault["lines"]) for fault in self.label["faults"]]

    def points_at_a_fault(self) -> bool:
        return any(self.faults_hit()) and 3 * len(self.marked()) <= self.length

    def steps_called(self, verdict: str) -> list[dict[str, Any]]:
        return [step for step in self.report["steps"] if step["verdict"] == verdict]

    def faulty_steps(self) -> set[str]:
        return {fault["step"] for fault in self.label["faults"]} - {"method"}

    def false_accusations(self) -> list[str]:
        """Steps called wrong that have no fault, neither by their name nor on their lines."""
        faulty_lines = {line for fault in self.label["faults"] for line in fault["lines"]}
        return [
            step["step"]
            for step in self.steps_called("wrong")
            if step["step"] not in self.faulty_steps() and faulty_lines.isdisjoint(step["lines"])
        ]

    def false_passes(self) -> set[str]:
        return self.faulty_steps() & {step["step"] for step in self.steps_called("right")}

    def misses(self) -> list[str]:
        misses = {
            "no faulty line within a third": not self.points_at_a_fault(),
            "not every fault": not all(self.faults_hit()),
            f"accuses {self.false_accusations()}": self.false_accusations(),
            f"passes {self.false_passes()}": self.false_passes(),
            "mistakes the method": self.label["wrong_method"] != self.report["wrong_method"],
        }
        return [words for words, holds in misses.items() if holds]


def check(name: str, label: dict[str, Any]) -> Result:
    attempt = ROOT / "bench/attempts" / name / label["file"]
    report = json.loads(keyfit("check", "--json", "--no-fix", attempt))
    return Result(label, report, len(attempt.read_text(encoding="utf-8").splitlines()))


def summarise(results: list[Result]) -> None:
    def total(count: Callable[[Result], int]) -> int:
        return sum(map(count, results))

    def share(what: str, part: Callable[[Result], int], whole: Callable[[Result], int]) -> None:
        row(what, f"{total(part)} of {total(whole)}")

    header("In the first report", "Result")
    share("A faulty line, within a third of the file", Result.points_at_a_fault, lambda _: 1)
    share("Every fault", lambda result: all(result.faults_hit()), lambda _: 1)
    share(
        "Steps called wrong that have no fault",
        lambda result: len(result.false_accusations()),
        lambda result: len(result.steps_called("wrong")),
    )
    share(
        "Faulty steps called right",
        lambda result: len(result.false_passes()),
        lambda result: len(result.faulty_steps()),
    )
    for what, is_method in [("Wrong methods", True), ("Slips", False)]:
        group = [result for result in results if result.label["wrong_method"] == is_method]
        called = sum(result.report["wrong_method"] for result in group)
        row(f"{what} called a wrong method", f"{called} of {len(group)}")
    for suffixes in [INTERPRETED, (".cpp",), (".java",), (".kt",)]:
        reports = [result.report for result in results if result.label["file"].endswith(suffixes)]
        times = [report["steps_seconds"] for report in reports if report["steps_seconds"]]
        spread = f"{duration(statistics.median(times))}, at most {duration(max(times))}"
        row(f"Median time of the steps, {' '.join(suffixes)}", spread)
    print()
    for result in results:
        if result.misses():
            print(f"{result.label['file']}: {'; '.join(result.misses())}")


def measure(name: str) -> None:
    labels = (ROOT / "bench/attempts" / name / "labels.jsonl").read_text(encoding="utf-8")
    summarise([check(name, json.loads(label)) for label in labels.splitlines()])
