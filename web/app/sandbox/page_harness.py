"""Answers cases within Pyodide. Each reply is JSON: the word, number and text of the protocol.

There is only one process, so the file is run again for each case, and what it has changed in the
modules that it imports is put back.
"""

from __future__ import annotations

import builtins
import io
import json
import os
import sys
import traceback
import types
from typing import Any

from keyfit_loader import FILE, Loaded, compiled_whole, grid, load, run

SKIPPED_TESTS, SKIPPED_IMPORTS = 2, 8
FUEL_FOR_LOADING = 10**7

# Packages that the judge has and this page doesn't.
LACKING = {"numpy", "scipy", "pandas"}


class OutOfFuel(BaseException):
    """An edit that is being tried has looped for too long."""


class Sink(io.RawIOBase):
    """Counts what is printed."""

    total = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        Sink.total += len(data)
        return len(data)


class State:
    fuel = FUEL_FOR_LOADING
    first: Loaded
    code: types.CodeType
    unused: Any = None
    has_loaded_once = False
    # What the modules held before the solution could change them.
    modules: dict[types.ModuleType, dict[str, Any]] = {}


def spend(amount: int) -> bool:
    if amount > State.fuel:
        raise OutOfFuel
    State.fuel -= amount
    return True


def exit_at_once(code: int) -> None:
    """The real one would end Pyodide."""
    raise SystemExit(code)


def renew(restores_modules: bool) -> None:
    State.fuel = FUEL_FOR_LOADING
    sys.setrecursionlimit(1000)
    if restores_modules:
        for module, held in State.modules.items():
            for name in vars(module).keys() - held.keys():
                del vars(module)[name]
            vars(module).update(held)
    for name in ("stdin", "stdout", "stderr"):
        raw: Any = io.BytesIO() if name == "stdin" else io.BufferedWriter(Sink())
        # The second name keeps a stream open after a solution has wrapped its buffer anew.
        stream = io.TextIOWrapper(raw, encoding="utf-8")
        vars(sys).update({name: stream, f"__{name}__": stream})


def reply(word: str, number: int = 0, text: str = "") -> str:
    return json.dumps([word, number, text[:1000]])


def report(error: BaseException) -> str:
    # A full heap is still held by the frames.
    traceback.clear_frames(error.__traceback__)
    lines = [n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == FILE]
    line = (lines[-1] or 0) if lines else 0
    if isinstance(error, KeyboardInterrupt):
        return reply("stuck", line)
    if isinstance(error, MemoryError):
        return reply("memory", line)
    if isinstance(error, SystemExit):
        return reply("exit", line, str(error.code if isinstance(error.code, int) else 1))
    if isinstance(error, ModuleNotFoundError) and error.name in LACKING:
        return reply("lacks", 0, f"import {error.name}")
    if isinstance(error, RuntimeError) and "new thread" in str(error):
        return reply("lacks", 0, "threading")
    return reply("thrown", line, f"{type(error).__name__}: {error}")


def load_file(source: str) -> str:
    try:
        renew(restores_modules=True)
        loaded = State.first = load(source)
    except SyntaxError as error:
        place = f"{FILE}:{error.lineno}:{error.offset}"
        return reply("syntax", 0, f"{place}: error: {error.msg}\n{error.text or ''}")
    except BaseException as error:
        return report(error)
    State.code, State.unused, State.has_loaded_once = loaded.code, loaded.solution, True
    notes = SKIPPED_TESTS * loaded.skipped_tests + SKIPPED_IMPORTS * loaded.skipped_imports
    return reply("ready", notes) if callable(loaded.solution) else reply("missing")


def load_trial(source: str) -> str:
    """An edit of the file that was loaded before. That is quicker if it has nothing to skip."""
    first = getattr(State, "first", None)
    if not first or first.skipped_tests or first.skipped_imports:
        return load_file(source)
    try:
        State.code, State.unused, State.has_loaded_once = compiled_whole(source), None, False
    except SyntaxError:
        return reply("syntax")
    return reply("ready")


def ask(request: str) -> str:
    key_side, lock_side, key, lock, allowance = request.split()[:5]
    solution, State.unused = State.unused, None
    try:
        if not solution:
            renew(State.first.keeps_state_elsewhere)
            solution = run(State.code)
        State.fuel = int(allowance)
        result = solution(grid(key_side, key), grid(lock_side, lock))
    except BaseException as error:
        # A top level that fails only when it is run again is not the solution's fault.
        return reply("spent") if State.has_loaded_once and not solution else report(error)
    if isinstance(result, bool):
        return reply("true" if result else "false")
    return reply("other", 0, repr(result)[:200])


def printed(request: str) -> int:
    before = Sink.total
    ask(request)
    return Sink.total - before


vars(builtins)["keyfit_spend"] = spend
vars(os)["_exit"] = exit_at_once
State.modules = {module: dict(vars(module)) for module in (sys, builtins, os)}
