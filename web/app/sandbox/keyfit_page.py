"""Python's harness within Pyodide. There is only one process, so what a solution has changed in the
modules that it imports is put back.
"""

from __future__ import annotations

import builtins
import io
import os
import sys
from typing import Any

from keyfit_core import Harness, reply

# Packages that the judge has and this page doesn't.
LACKING = {"numpy", "scipy", "pandas"}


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
        # The real one would end Pyodide.
        vars(os)["_exit"] = sys.exit
        self.untouched = {module: dict(vars(module)) for module in (sys, builtins, os)}

    def renew(self, may_have_changed_modules: bool) -> None:
        super().renew(may_have_changed_modules)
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

    def describe(self, error: BaseException, line: int) -> str:
        if isinstance(error, KeyboardInterrupt):
            return reply("stuck", line)
        if isinstance(error, ModuleNotFoundError) and error.name in LACKING:
            return reply("lacks", 0, f"import {error.name}")
        # Python has no class for this error.
        if isinstance(error, RuntimeError) and "new thread" in str(error):
            return reply("lacks", 0, "threading")
        return super().describe(error, line)

    def printed(self, request: str) -> int:
        before = Sink.total
        self.ask(request)
        return Sink.total - before
