"""Scores the verdicts on steps, and the fixes, on the corpus of wrong solutions."""

import json
import re
import statistics
import subprocess
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from measure import KEYFIT, ROOT, duration, header, row, timed

CORPUS = ROOT / "bench/corpus"
LANGUAGES = {".py": "Python", ".js": "JavaScript", ".java": "Java", ".cpp": "C++", ".kt": "Kotlin"}


class Result(NamedTuple):
    label: dict[str, Any]
    # The lines of each fault.
    faults: list[set[int]]
    length: int
    report: dict[str, Any]
    # The rules that made its fix.
    rules: list[str]
    seconds: float

    def steps_called(self, verdict: str) -> list[dict[str, Any]]:
        return [step for step in self.report["steps"] if step["verdict"] == verdict]

    def marked(self) -> set[int]:
        """The lines of the steps that are not called right, and of any crash."""
        blamed = self.steps_called("wrong") + self.steps_called("unknown")
        crashes = {finding["line"] for finding in self.report["findings"] if finding["line"]}
        return crashes.union(*(step["lines"] for step in blamed))

    def points_at_a_fault(self) -> bool:
        is_narrow = 3 * len(self.marked()) <= self.length
        return is_narrow and any(self.marked() & lines for lines in self.faults)

    def marks_every_fault(self) -> bool:
        return all(self.marked() & lines for lines in self.faults)

    def faulty_steps(self) -> set[str]:
        return {fault["step"] for fault in self.label["faults"]}

    def accuses_a_right_step(self) -> bool:
        """A step is called wrong that has no fault, neither by its name nor on its lines."""
        faulty_lines = set().union(*self.faults)
        return any(
            step["step"] not in self.faulty_steps() and faulty_lines.isdisjoint(step["lines"])
            for step in self.steps_called("wrong")
        )

    def clears_a_faulty_step(self) -> bool:
        return any(step["step"] in self.faulty_steps() for step in self.steps_called("right"))

    def is_called_a_wrong_method(self) -> bool:
        return bool(self.report["wrong_method"])

    def is_fixed(self) -> bool:
        return self.report["fix"] is not None

    def is_fixed_at_each_fault(self) -> bool:
        changed = self.report["fix"]["lines"] if self.is_fixed() else []
        # Added code has the number of the line before it.
        near = {line + below for line in changed for below in (0, 1)}
        return all(near & lines for lines in self.faults)


def mends() -> dict[str, bytes]:
    sections = re.split(rb"^diff (.*)\n", (CORPUS / "mends.diff").read_bytes(), flags=re.M)[1:]
    return {name.decode(): diff for name, diff in zip(sections[::2], sections[1::2], strict=True)}


def untidy() -> dict[str, bytes]:
    sections = re.split(rb"^file (.*)\n", (CORPUS / "untidy.txt").read_bytes(), flags=re.M)[1:]
    return {name.decode(): code for name, code in zip(sections[::2], sections[1::2], strict=True)}


def lines_changed_by(mend: bytes) -> set[int]:
    """For missing code, that is the line after it."""
    changed, number = set(), 0
    for line in mend.splitlines()[2:]:
        if line.startswith(b"@@"):
            number = int(re.split(rb"[ ,]", line)[1].lstrip(b"-"))
        if line.startswith((b"-", b"+")):
            changed.add(number)
        if line.startswith((b"-", b" ")):
            number += 1
    return changed


def check(label: dict[str, Any], folder: Path) -> Result:
    if "made_from" in label:
        mend = mends()[label["name"]]
        wrong, faults = folder / label["name"], [lines_changed_by(mend)]
        undo: list[str | Path] = ["patch", "-sR", "-o", wrong, CORPUS / label["made_from"]]
        subprocess.run(undo, input=mend, check=True)
    else:
        wrong, faults = CORPUS / label["name"], [set(fault["lines"]) for fault in label["faults"]]
    if not wrong.exists():
        wrong = folder / label["name"]
        wrong.write_bytes(untidy()[label["name"]])
    command: list[str | Path] = [KEYFIT, "check", "--json", "--name-rules", wrong]
    seconds, done = timed(lambda: subprocess.run(command, capture_output=True, check=False))
    report, rules = json.loads(done.stdout), re.findall(r"rule=(\w+)", done.stderr.decode())
    assert report["verdict"] == "fail", (wrong, report)
    return Result(label, faults, len(wrong.read_bytes().splitlines()), report, rules, seconds)


def summarise(results: list[Result]) -> None:
    def share(group: list[Result], holds: Callable[[Result], bool]) -> str:
        return f"{sum(map(holds, group))} of {len(group)}"

    programs = [result for result in results if "faults" in result.label]
    methods = [result for result in programs if result.label["wrong_method"]]
    sound = [result for result in programs if not result.label["wrong_method"]]
    header("In the first report", "Files")
    for what, group, holds in [
        ("A faulty line is marked, within a third of the file", programs, Result.points_at_a_fault),
        ("Every fault has a marked line", programs, Result.marks_every_fault),
        ("A right step is called wrong", programs, Result.accuses_a_right_step),
        ("A faulty step is called right", programs, Result.clears_a_faulty_step),
        ("A wrong method is called one", methods, Result.is_called_a_wrong_method),
        ("A sound method is called wrong", sound, Result.is_called_a_wrong_method),
    ]:
        row(what, share(group, holds))

    print()
    slips = [result for result in results if "made_from" in result.label]
    header("Fixes", "Fixed", "On a line of each fault")
    for what, group in [
        ("One fault", [result for result in sound if len(result.faults) == 1]),
        ("Two or three faults", [result for result in sound if len(result.faults) > 1]),
        ("Slips, developed on", [result for result in slips if result.label["developed_on"]]),
        ("Other slips", [result for result in slips if not result.label["developed_on"]]),
    ]:
        row(what, share(group, Result.is_fixed), share(group, Result.is_fixed_at_each_fault))

    print()
    header("Language", "Files", "Median to the findings", "Median of the whole check", "Longest")
    for suffix, language in LANGUAGES.items():
        group = [result for result in results if result.label["name"].endswith(suffix)]
        findings = statistics.median(result.report["search_seconds"] for result in group)
        whole = [result.seconds for result in group]
        row(language, len(group), *map(duration, (findings, statistics.median(whole), max(whole))))

    wins = Counter(rule for result in results for rule in set(result.rules))
    print("\nWins:", ", ".join(f"{rule} {count}" for rule, count in wins.most_common()))


def corpus(folder: Path) -> None:
    """It prints each fix too, as only reading one tells whether it truly mends the fault."""
    results = []
    for line in (CORPUS / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        result = check(label, folder)
        verdict = "fixed" if result.is_fixed_at_each_fault() else "missed"
        print(f"{label['name']}: {verdict} {' '.join(result.rules)}", flush=True)
        if result.is_fixed():
            changes = result.report["fix"]["diff"].splitlines()[2:]
            print(*(f"    {line}" for line in changes if line.startswith(("-", "+"))), sep="\n")
        results.append(result)
    summarise(results)
    print("\nOf those, d01 to d60:\n")
    summarise([result for result in results if re.match(r"d\d\d\.", result.label["name"])])


def unfinished(folder: Path) -> None:
    """Counts what is said of each piece, by what it truly is."""
    sections = re.split(rb"^file (.*)\n", (CORPUS / "unfinished.txt").read_bytes(), flags=re.M)[1:]
    counts: Counter[tuple[str, str]] = Counter()
    for heading, code in zip(sections[::2], sections[1::2], strict=True):
        name, *truths = heading.decode().split()
        (folder / name).write_bytes(code)
        command: list[str | Path] = [KEYFIT, "check", "--json", folder / name]
        report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
        said = {piece["piece"]: piece["state"] for piece in report.get("pieces", [])}
        for piece, truth in zip(["turn", "setup", "test", "slide"], truths, strict=True):
            counts[truth, said.get(piece, "nothing")] += 1
    states = ["done", "wrong", "missing", "nothing"]
    header("It is", *(f"Called {state}" for state in states))
    for truth in states[:3]:
        row(truth, *(counts[truth, state] for state in states))
