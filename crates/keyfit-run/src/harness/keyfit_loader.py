"""Runs a solution's top level once, as an import does, but without the file's own tests."""

from __future__ import annotations

import ast
import os
import sys
import time
import traceback
import types
from typing import Any, NamedTuple

FILE = "solution.py"

# In seconds. A slower top level is not worth running again for each case.
SLOW = 0.002


class Loaded(NamedTuple):
    # The statements that were kept.
    code: types.CodeType
    solution: Any
    is_slow: bool
    # Running the file again would not renew all of its state, or would not work.
    keeps_state_elsewhere: bool
    uses_neighbour: bool
    skipped_tests: bool
    skipped_imports: bool


class TestCall(BaseException):
    """A top-level statement called `solution`."""


def new_namespace() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = FILE
    return vars(module)


def run(code: types.CodeType) -> Any:
    """Runs the top level again, for a `solution` with fresh globals."""
    namespace = new_namespace()
    exec(code, namespace)
    return namespace["solution"]


def compiled(statements: list[ast.stmt]) -> types.CodeType:
    return compile(ast.Module(statements, []), FILE, "exec", dont_inherit=True)


def compiled_whole(source: str) -> types.CodeType:
    return compile(source, FILE, "exec", dont_inherit=True)


def grid(side: str, digits: str) -> list[list[int]]:
    """From the digits of a request."""
    cells = list(map(int, digits))
    return [cells[start : start + int(side)] for start in range(0, len(cells), int(side))]


def run_unless_it_tests(statements: list[ast.stmt], namespace: dict[str, Any]) -> float:
    """Raises TestCall at a call of `solution`. Returns the seconds taken."""

    def watch(frame: types.FrameType, event: str, argument: object) -> None:
        is_named_so = (frame.f_code.co_name, frame.f_code.co_filename) == ("solution", FILE)
        if is_named_so or frame.f_code is getattr(namespace.get("solution"), "__code__", None):
            raise TestCall

    code, start = compiled(statements), time.perf_counter()
    sys.settrace(None if is_import(statements[-1]) else watch)
    try:
        exec(code, namespace)
    finally:
        sys.settrace(None)
    return time.perf_counter() - start


def is_import(node: ast.AST) -> bool:
    return isinstance(node, (ast.Import, ast.ImportFrom))


def names_bound(statement: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def names_used(statement: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}


def is_needed(own_import: ast.stmt, statements: list[ast.stmt]) -> bool:
    """Whether any code but a test uses what it imports."""
    used = {"*", "solution"}
    for statement in statements:
        names = names_used(statement)
        is_test = getattr(statement, "name", "").lower().startswith("test") or "__name__" in names
        used |= set() if is_test else names
    return not names_bound(own_import).isdisjoint(used)


def failed_on_input(error: Exception, source: str) -> bool:
    """Whether it comes from reading input, of which there is none."""
    lines = source.split("\n")
    own_frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
    text = "".join(lines[(frame.lineno or 1) - 1] for frame in own_frames)
    return isinstance(error, EOFError) or any(word in text for word in ("input", "stdin", "open(0"))


def writes_to_a_module(statements: list[ast.stmt]) -> bool:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    modules = {name for node in nodes if is_import(node) for name in names_bound(node)}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    assigned = [node.value for node in attributes if isinstance(node.ctx, ast.Store)]
    words = {node.attr for node in attributes}.union(*map(names_used, statements))
    return any(isinstance(owner, ast.Name) and owner.id in modules for owner in assigned) or bool(
        words & {"builtins", "__builtins__", "setattr", "environ", "modules", "fdopen", "detach"}
    )


def has_imported_from(folder: str) -> bool:
    for name, module in list(sys.modules.items()):
        top = os.path.join(folder, name.split(".")[0])
        file = getattr(module, "__dict__", {}).get("__file__") or ""
        if file == top + ".py" or file.startswith(top + os.sep):
            return True
    return False


def load(source: str, folder: str = "") -> Loaded:
    """`folder` is where the user keeps the file."""
    statements = ast.parse(source, FILE).body
    # Some syntax errors show only in the whole.
    compiled(statements)
    futures = [own for own in statements if getattr(own, "module", "") == "__future__"]

    namespace, kept, seconds = new_namespace(), [], 0.0
    skipped: list[ast.stmt] = []
    for statement in statements:
        names_before = set(namespace)
        try:
            taken = run_unless_it_tests([*futures, statement], namespace)
            seconds += 0 if is_import(statement) else taken
            kept.append(statement)
            continue
        except (TestCall, SystemExit):
            pass
        except Exception as error:
            if is_import(statement):
                may_skip = isinstance(error, ImportError) and not is_needed(statement, statements)
            else:
                needs_skipped = any(names_bound(own) & names_used(statement) for own in skipped)
                may_skip = needs_skipped or failed_on_input(error, source)
            if not may_skip:
                raise
        skipped.append(statement)
        for name in set(namespace) - names_before - {"__builtins__"}:
            del namespace[name]

    uses_neighbour = bool(folder) and has_imported_from(folder)
    return Loaded(
        code=compiled(kept),
        solution=namespace.get("solution"),
        is_slow=seconds > SLOW,
        keeps_state_elsewhere=uses_neighbour or writes_to_a_module(kept),
        uses_neighbour=uses_neighbour,
        skipped_tests=not all(map(is_import, skipped)),
        skipped_imports=any(map(is_import, skipped)),
    )
