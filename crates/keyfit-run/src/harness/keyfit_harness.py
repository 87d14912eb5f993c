"""Answers cases with the solution in solution.py. The protocol is described in protocol.rs."""

from __future__ import annotations

import ast
import builtins
import os
import sys
import threading
import time
import traceback
import types
from typing import Any, NoReturn

FILE = "solution.py"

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


fuel = 0


def spend(amount: int) -> bool:
    global fuel
    if amount > fuel:
        raise OutOfFuel
    fuel -= amount
    return True


class TestCall(BaseException):
    """A top-level statement called `solution`."""


def refuse_test_call(*args: object, **kwargs: object) -> NoReturn:
    raise TestCall


def new_namespace() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = FILE
    return vars(module)


def compile_without_tests(source: str) -> tuple[types.CodeType, bool]:
    """The file without top-level test calls and reading of input, and whether it had any."""
    statements = ast.parse(source, FILE).body
    compile(source, FILE, "exec", dont_inherit=True)
    futures: list[ast.stmt] = [
        s for s in statements if isinstance(s, ast.ImportFrom) and s.module == "__future__"
    ]

    def compiled(body: list[ast.stmt]) -> types.CodeType:
        return compile(ast.Module(body, []), FILE, "exec", dont_inherit=True)

    namespace, kept, has_dropped = new_namespace(), [], False
    for statement in statements:
        if "solution" in namespace:
            namespace["solution"] = refuse_test_call
        try:
            exec(compiled([*futures, statement]), namespace)
            kept.append(statement)
        except (TestCall, EOFError, SystemExit):
            has_dropped = True
        except Exception:
            # What needed a dropped statement goes with it, as does parsing input that isn't there.
            text = ast.get_source_segment(source, statement) or ""
            is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
            if is_import or not (has_dropped or "input(" in text or "stdin" in text):
                raise
            has_dropped = True
    return compiled(kept), has_dropped


def load(code: types.CodeType) -> Any:
    namespace = new_namespace()
    exec(code, namespace)
    return namespace.get("solution")


def grid(side: str, digits: str) -> list[list[int]]:
    cells = list(map(int, digits))
    return [cells[start : start + int(side)] for start in range(0, len(cells), int(side))]


def answer(code: types.CodeType, loaded: Any, request: str) -> None:
    global fuel
    key_side, lock_side, key, lock, allowance = request.split()[:5]
    fuel = int(allowance)
    own_process = os.getpid()
    try:
        result = (loaded or load(code))(grid(key_side, key), grid(lock_side, lock))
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


def answer_in_a_copy(code: types.CodeType, loaded: Any, request: str) -> None:
    """Fresh state by forking, which is surer than loading again but takes a millisecond or two."""
    answered = 113
    child = os.fork()
    if child == 0:
        answer(code, loaded, request)
        os._exit(answered)
    _, status = os.waitpid(child, 0)
    if os.WIFSIGNALED(status):
        reply("signal", 0, str(os.WTERMSIG(status)))
    elif os.WEXITSTATUS(status) != answered:
        reply("exit", 0, str(os.WEXITSTATUS(status)))


def report_position(thread: int) -> None:
    reply("stuck", own_line(traceback.extract_stack(sys._current_frames()[thread])))


def may_keep_state_elsewhere(source: str) -> bool:
    """Whether the file writes to an imported module, which loading it again would not renew."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = (node for node in nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
    modules = {alias.asname or alias.name for node in imports for alias in node.names}
    written = (
        node.value
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    )
    is_assigned = any(isinstance(owner, ast.Name) and owner.id in modules for owner in written)
    return is_assigned or any(
        word in source for word in ("builtins", "setattr", "environ", "sys.modules")
    )


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def reload(code: types.CodeType, has_tests: bool) -> types.CodeType:
    """The code of the file as it is now, or `code` if that is no program."""
    try:
        if has_tests:
            code, _ = compile_without_tests(read_source())
        else:
            code = compile(read_source(), FILE, "exec", dont_inherit=True)
        reply("ready")
    except BaseException as error:
        report(error)
    return code


def main() -> None:
    global fuel
    # Enough for the file's top-level code, which may call a function that spends some.
    fuel = 10**7
    vars(builtins)["keyfit_spend"] = spend
    try:
        source = read_source()
        code, has_dropped = compile_without_tests(source)
        start = time.perf_counter()
        loaded = load(code)
        is_slow = time.perf_counter() - start > 0.002
    except SyntaxError as error:
        return reply("syntax", 0, "".join(traceback.format_exception_only(type(error), error)))
    except BaseException as error:
        return report(error)
    if not callable(loaded):
        return reply("missing")

    is_locating = "KEYFIT_LOCATE" in os.environ
    copies = (is_slow or may_keep_state_elsewhere(source)) and hasattr(os, "fork")
    reply("ready", 2 if has_dropped else 0)
    for request in requests:
        if is_locating:
            threading.Timer(0.5, report_position, [threading.get_ident()]).start()
        if request == "reload\n":
            code, loaded = reload(code, has_dropped), None
        elif copies and not is_locating:
            answer_in_a_copy(code, loaded, request)
        else:
            answer(code, loaded, request)
            loaded = None


main()
