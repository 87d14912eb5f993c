"""Answers cases with the solution in solution.py. The protocol is described in protocol.rs."""

from __future__ import annotations

import builtins
import os
import sys
import threading
import traceback
import types
from typing import Any

from keyfit_loader import FILE, Loaded, compiled_whole, grid, load, run

# The bits of the reply `ready`.
ANSWERS_ONCE, SKIPPED_TESTS, USES_NEIGHBOUR, SKIPPED_IMPORTS = 1, 2, 4, 8

# Elsewhere the system's libraries may crash in a fork, or there is none.
CAN_FORK = sys.platform == "linux"

# The solution gets an empty input and an output that goes nowhere.
requests = os.fdopen(os.dup(0))
replies = os.dup(1)
for descriptor in (0,) if "KEYFIT_KEEP_OUTPUT" in os.environ else (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def reply(word: str, number: int = 0, text: str = "") -> None:
    text = text[:1000].replace("\t", " ").replace("\n", "\t")
    os.write(replies, f"\n@keyfit {word} {number} {text}\n".encode(errors="replace"))


def own_line(stack: traceback.StackSummary) -> int:
    return next((frame.lineno or 0 for frame in reversed(stack) if frame.filename == FILE), 0)


def report(error: BaseException) -> None:
    # A full heap is still held by the frames.
    traceback.clear_frames(error.__traceback__)
    line = own_line(traceback.extract_tb(error.__traceback__))
    if isinstance(error, MemoryError):
        reply("memory", line)
    elif isinstance(error, SystemExit):
        reply(
            "exit",
            line,
            str(error.code if isinstance(error.code, int) else int(error.code is not None)),
        )
    else:
        reply("thrown", line, f"{type(error).__name__}: {error}")


class OutOfFuel(BaseException):
    """An edit that is being tried has looped for too long."""


# Enough for the file's top-level code, which may call a function that spends some.
FUEL_FOR_LOADING = 10**7
fuel = FUEL_FOR_LOADING


def spend(amount: int) -> bool:
    global fuel
    if amount > fuel:
        raise OutOfFuel
    fuel -= amount
    return True


def answer(code: types.CodeType, solution: Any, request: str) -> None:
    """Without a `solution` that has not been called yet, it runs `code` for a new one."""
    global fuel
    key_side, lock_side, key, lock, allowance = request.split()[:5]
    own_process = os.getpid()
    try:
        fuel = FUEL_FOR_LOADING
        solution = solution or run(code)
    except BaseException:
        return reply("spent")
    try:
        fuel = int(allowance)
        result = solution(grid(key_side, key), grid(lock_side, lock))
        if os.getpid() != own_process:
            os._exit(0)
        # NumPy's bool is not a subclass of Python's.
        if type(result).__name__ in ("bool", "bool_"):
            reply("true" if result else "false")
        else:
            reply("other", 0, repr(result)[:200])
    except BaseException as error:
        if os.getpid() != own_process:
            os._exit(0)
        report(error)


def answer_in_a_copy(code: types.CodeType, solution: Any, request: str) -> None:
    """Fresh state by forking, which is surer than loading again but takes a millisecond or two."""
    answered = 113
    child = os.fork()
    if child == 0:
        answer(code, solution, request)
        os._exit(answered)
    _, status = os.waitpid(child, 0)
    if os.WIFSIGNALED(status):
        reply("signal", 0, str(os.WTERMSIG(status)))
    elif os.WEXITSTATUS(status) != answered:
        reply("exit", 0, str(os.WEXITSTATUS(status)))


def report_position(thread: int) -> None:
    reply("stuck", own_line(traceback.extract_stack(sys._current_frames()[thread])))


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def reload(first: Loaded, code: types.CodeType) -> types.CodeType:
    """The code of the file as it is now, or `code` if that is no program."""
    global fuel
    fuel = FUEL_FOR_LOADING
    if first.keeps_state_elsewhere:
        reply("spent")
        return code
    try:
        if first.skipped_tests or first.skipped_imports:
            code = load(read_source()).code
        else:
            code = compiled_whole(read_source())
        reply("ready")
    except BaseException as error:
        report(error)
    return code


def main() -> None:
    vars(builtins)["keyfit_spend"] = spend
    # Last, so that a `copy.py` beside the user's file doesn't take the place of the library's.
    folder = os.environ["KEYFIT_FOLDER"]
    sys.path.append(folder)
    try:
        loaded = load(read_source(), folder)
    except SyntaxError as error:
        return reply("syntax", 0, "".join(traceback.format_exception_only(type(error), error)))
    except BaseException as error:
        return report(error)
    if not callable(loaded.solution):
        return reply("missing")

    is_locating = "KEYFIT_LOCATE" in os.environ
    may_fork = CAN_FORK and not is_locating and "KEYFIT_PLAIN" not in os.environ
    copies = may_fork and (loaded.is_slow or loaded.keeps_state_elsewhere)
    flags = {
        ANSWERS_ONCE: loaded.keeps_state_elsewhere and not copies,
        SKIPPED_TESTS: loaded.skipped_tests,
        USES_NEIGHBOUR: loaded.uses_neighbour,
        SKIPPED_IMPORTS: loaded.skipped_imports,
    }
    reply("ready", sum(bit for bit, holds in flags.items() if holds))

    code, unused = loaded.code, loaded.solution
    for request in requests:
        if is_locating:
            threading.Timer(0.5, report_position, [threading.get_ident()]).start()
        if request == "reload\n":
            code, unused = reload(loaded, code), None
        elif copies:
            answer_in_a_copy(code, unused, request)
        else:
            answer(code, unused, request)
            unused = None


main()
