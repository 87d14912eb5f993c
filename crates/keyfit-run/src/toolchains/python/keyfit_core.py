"""The core of Python's harness, for the command and the site. Each reply is a line of the protocol
that protocol.rs describes. The file is run again for each case, which gives it fresh globals.
"""

from __future__ import annotations

import builtins
import os
import re
import sys
import traceback
import types
from typing import Any

from keyfit_loader import FILE, Loaded, compiled_without, load, run
from keyfit_probes import Probes

# The bits of the reply `ready`.
ANSWERS_ONCE, SKIPPED_TESTS, USES_NEIGHBOUR, SKIPPED_IMPORTS = 1, 2, 4, 8

# Enough for the file's top-level code, which may call a function that spends some.
FUEL_FOR_LOADING = 10**7

LIBRARY_FOLDERS = (os.path.dirname(os.__file__), sys.base_prefix + os.sep + "DLLs")


class OutOfFuel(BaseException):
    """An edit that is being tried has looped for too long."""


def reply(word: str, number: int = 0, text: str = "") -> str:
    one_line = text[:1000].replace("\t", " ").replace("\n", "\t")
    return f"@keyfit {word} {number} {one_line}"


def line_in_solution(stack: traceback.StackSummary) -> int:
    return next((frame.lineno or 0 for frame in reversed(stack) if frame.filename == FILE), 0)


def absent_name(error: BaseException) -> str | None:
    """The name, such as `numpy.int`, if the error says that a library lacks it."""
    words = str(error) if isinstance(error, (AttributeError, ImportError)) else ""
    found = re.match(r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'", words)
    found = found or re.match(r"cannot import name '(?P<name>\w+)' from '(?P<module>.+?)'", words)
    if found:
        module, name = sys.modules.get(found["module"]), found["name"]
    else:
        # A library may word the error itself. Python has these two from 3.10.
        module, name = getattr(error, "obj", None), getattr(error, "name", "")
    if not isinstance(module, types.ModuleType):
        return None
    # Only the standard library and installed packages differ from machine to machine.
    file = vars(module).get("__file__")
    is_installed = not file or file.startswith(LIBRARY_FOLDERS) or "-packages" in file
    return f"{module.__name__}.{name}" if is_installed else None


def grid(side: str, digits: str) -> list[list[int]]:
    cells = list(map(int, digits))
    return [cells[start : start + int(side)] for start in range(0, len(cells), int(side))]


class Harness:
    loaded: Loaded
    code: types.CodeType
    # A `solution` that has not been called yet.
    unused: Any = None
    # The top level of `code` has run without an error.
    has_run = False
    fuel = FUEL_FOR_LOADING

    def __init__(self) -> None:
        vars(builtins)["keyfit_spend"] = self.spend
        self.probes = Probes([], self.spend)

    def spend(self, amount: int) -> bool:
        if amount > self.fuel:
            raise OutOfFuel
        self.fuel -= amount
        return True

    def renew(self, may_have_changed_modules: bool) -> None:
        """Comes before each run of the top level. A host may put back more."""
        self.fuel = FUEL_FOR_LOADING
        self.probes = Probes([], self.spend)

    def answers_once(self) -> bool:
        return False

    def describe(self, error: BaseException, line: int) -> str:
        """A host may know of more errors."""
        if isinstance(error, MemoryError):
            return reply("memory", line)
        if isinstance(error, SystemExit):
            code = error.code if isinstance(error.code, int) else int(error.code is not None)
            return reply("exit", line, str(code))
        name = absent_name(error)
        if name:
            advice = str(error).replace("\n", " ")
            return reply("absent", line, f"{name} {advice}")
        return reply("thrown", line, f"{type(error).__name__}: {error}")

    def report(self, error: BaseException) -> str:
        # A full heap is still held by the frames.
        traceback.clear_frames(error.__traceback__)
        frames = traceback.walk_tb(error.__traceback__)
        stack = traceback.StackSummary.extract(frames, lookup_lines=False)
        return self.describe(error, line_in_solution(stack))

    def load(self, source: str, folder: str = "") -> str:
        try:
            self.renew(may_have_changed_modules=True)
            loaded = self.loaded = load(source, folder)
        except SyntaxError as error:
            words = "".join(traceback.format_exception_only(type(error), error))
            return reply("syntax", error.lineno or 0, words)
        except BaseException as error:
            return self.report(error)
        self.code, self.unused, self.has_run = loaded.code, loaded.solution, True
        flags = {
            ANSWERS_ONCE: self.answers_once(),
            SKIPPED_TESTS: loaded.skipped_tests,
            USES_NEIGHBOUR: loaded.uses_neighbour,
            SKIPPED_IMPORTS: loaded.skipped_imports,
        }
        bits = sum(bit for bit, holds in flags.items() if holds)
        return reply("ready", bits) if callable(loaded.solution) else reply("missing")

    def load_edit(self, source: str) -> str:
        """An edit of the file that was loaded before. It skips the same statements."""
        code = compiled_without(self.loaded.skipped, source) if hasattr(self, "loaded") else None
        if code is None:
            return self.load(source)
        self.code, self.unused, self.has_run = code, None, False
        return reply("ready")

    def ask(self, request: str) -> str:
        key_side, lock_side, key, lock, allowance, _, *switches = request.split()
        solution, self.unused = self.unused, None
        try:
            if not solution:
                self.renew(self.loaded.keeps_state_elsewhere)
                solution = run(self.code)
                self.has_run = True
            self.fuel = int(allowance)
            self.probes = Probes(switches, self.spend)
            result = solution(grid(key_side, key), grid(lock_side, lock))
            # NumPy's bool is not a subclass of Python's.
            if type(result).__name__ in ("bool", "bool_"):
                line = reply("true" if result else "false", self.probes.rounds)
            else:
                line = reply("other", self.probes.rounds, repr(result)[:200])
        except BaseException as error:
            # A top level that fails only when it is run again is not the solution's fault.
            line = reply("spent") if self.has_run and not solution else self.report(error)
        return line + self.probes.record()
