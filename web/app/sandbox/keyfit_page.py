"""Python's harness within Pyodide. There is only one process, so what a solution has changed in the
modules that it imports is put back.
"""

from __future__ import annotations

import builtins
import importlib
import io
import os
import signal
import sys
import traceback
from types import FrameType
from typing import Any

from keyfit_core import Harness, reply
from keyfit_loader import FILE

# What the judge has, and this page may not.
LACKING = {"numpy", "scipy", "pandas", *sys.stdlib_module_names}


def use_the_cache_in_python() -> None:
    """Recursion through C's `lru_cache` fills the browser's small stack. Calls from Python to
    Python use the heap. `functools` has such a version, for when C's can't be imported.
    """
    functools = importlib.import_module("functools")
    usual = dict(vars(functools))
    modules: dict[str, Any] = sys.modules
    in_c, modules["_functools"] = modules["_functools"], None
    importlib.reload(functools)
    modules["_functools"] = in_c
    del usual["_lru_cache_wrapper"]
    vars(functools).update(usual)


def take_the_shortcut_out_of_deepcopy() -> None:
    """Since Python 3.14, `deepcopy` is twice as quick on numbers. It is what most often makes a
    solution too slow, so here it must cost what it does in an older Python.
    """
    copy = vars(importlib.import_module("copy"))
    copy["_deepcopy_dispatch"].update(dict.fromkeys(copy["_atomic_types"], lambda atom, _: atom))
    copy["_atomic_types"] = set()


def interrupt_the_solution(_signal: int, frame: FrameType | None) -> None:
    """The time limit's signal may come when the solution has just ended. Its reply then stands."""
    if any(outer.f_code.co_filename == FILE for outer, _ in traceback.walk_stack(frame)):
        raise KeyboardInterrupt


class Sink(io.RawIOBase):
    """Counts what is printed."""

    total = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        Sink.total += len(data)
        return len(data)


class Page(Harness):
    def __init__(self) -> None:
        super().__init__()
        use_the_cache_in_python()
        take_the_shortcut_out_of_deepcopy()
        signal.signal(signal.SIGINT, interrupt_the_solution)
        # The real one would end Pyodide.
        vars(os)["_exit"] = sys.exit
        self.untouched = {module: dict(vars(module)) for module in (sys, builtins, os)}

    def renew(self, may_have_changed_modules: bool) -> None:
        sys.setrecursionlimit(1000)
        if may_have_changed_modules:
            for module, held in self.untouched.items():
                for name in vars(module).keys() - held.keys():
                    del vars(module)[name]
                vars(module).update(held)
        for name in ("stdin", "stdout", "stderr"):
            raw: Any = io.BytesIO() if name == "stdin" else io.BufferedWriter(Sink())
            # The second name keeps a stream open after a solution has wrapped its buffer anew.
            stream = io.TextIOWrapper(raw, encoding="utf-8")
            vars(sys).update({name: stream, f"__{name}__": stream})
        super().renew(may_have_changed_modules)

    def describe(self, error: BaseException, line: int) -> str:
        if isinstance(error, KeyboardInterrupt):
            return reply("stuck", line)
        if isinstance(error, ModuleNotFoundError) and error.name in LACKING:
            return reply("lacks", 0, f"import {error.name}")
        # Python has no classes for these errors.
        if isinstance(error, RecursionError) and "Stack overflow" in str(error):
            return reply("lacks", 0, "stack")
        if isinstance(error, RuntimeError) and "new thread" in str(error):
            return reply("lacks", 0, "threading")
        return super().describe(error, line)

    def printed(self, request: str) -> int:
        before = Sink.total
        self.ask(request)
        return Sink.total - before
