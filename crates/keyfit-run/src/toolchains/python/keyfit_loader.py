"""Runs a solution's top level once, as an import does, but without the file's own tests."""

from __future__ import annotations

import ast
import io
import os
import sys
import time
import types
from typing import Any, NamedTuple

FILE = "solution.py"

# In seconds. A slower top level is not worth running again for each case.
SLOW = 0.002

# With these, code can change a module or a stream without an assignment that shows it.
WAYS_INTO_MODULES = {
    "builtins",
    "__builtins__",
    "setattr",
    "environ",
    "modules",
    "fdopen",
    "detach",
}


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
    # The text of each statement that was skipped.
    skipped: list[str]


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


def compiled_without(skipped: list[str], source: str) -> types.CodeType | None:
    """Far quicker than `load`. None unless each text is one top-level statement."""
    source = "\n" + source
    for text in skipped:
        if source.count("\n" + text) != 1:
            return None
        source = source.replace("\n" + text, "\npass" + "\n" * text.count("\n"))
    try:
        return compile(source[1:], FILE, "exec", dont_inherit=True)
    except SyntaxError:
        return None


class Watch:
    """Runs top-level statements, and sees what they call."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.has_read_input = False

    def run(self, statements: list[ast.stmt]) -> float:
        """Raises TestCall at a call of `solution`. Returns the seconds taken."""
        self.has_read_input = False
        code, start = compiled(statements), time.perf_counter()
        sys.setprofile(None if is_import(statements[-1]) else self.see)
        try:
            exec(code, self.namespace)
        finally:
            sys.setprofile(None)
        return time.perf_counter() - start

    def see(self, frame: types.FrameType, event: str, function: object) -> None:
        code = frame.f_code
        if event == "call":
            is_named_so = (code.co_name, code.co_filename) == ("solution", FILE)
            if is_named_so or code is getattr(self.namespace.get("solution"), "__code__", None):
                raise TestCall
        elif event == "c_call" and code.co_filename == FILE:
            is_method_of_a_stream = isinstance(getattr(function, "__self__", None), io.IOBase)
            self.has_read_input |= is_method_of_a_stream or function in (input, open, os.read)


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


def is_needed(an_import: ast.stmt, statements: list[ast.stmt]) -> bool:
    """Whether any code but a test uses what it imports."""
    used = {"*", "solution"}
    for statement in statements:
        names = names_used(statement)
        is_test = getattr(statement, "name", "").lower().startswith("test") or "__name__" in names
        used |= set() if is_test else names
    return not names_bound(an_import).isdisjoint(used)


def writes_to_a_module(statements: list[ast.stmt]) -> bool:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    modules = {name for node in nodes if is_import(node) for name in names_bound(node)}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    assigned = [node.value for node in attributes if isinstance(node.ctx, ast.Store)]
    # Many solutions have a function `detach` of their own.
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    used = {name for statement in statements for name in names_used(statement)} - own
    names = {node.attr for node in attributes} | used
    return any(isinstance(owner, ast.Name) and owner.id in modules for owner in assigned) or bool(
        names & WAYS_INTO_MODULES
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
    futures = [node for node in statements if getattr(node, "module", "") == "__future__"]

    namespace, kept, seconds = new_namespace(), [], 0.0
    skipped: list[ast.stmt] = []
    # What skipped statements would have bound, and what was made of input, of which there is none.
    hollow_names: set[str] = set()
    watch = Watch(namespace)
    for statement in statements:
        names_before = set(namespace)
        try:
            taken = watch.run([*futures, statement])
            seconds += 0 if is_import(statement) else taken
            kept.append(statement)
            if watch.has_read_input or hollow_names & names_used(statement):
                hollow_names |= names_bound(statement)
            continue
        except (TestCall, SystemExit):
            pass
        except Exception as error:
            if is_import(statement):
                may_skip = isinstance(error, ImportError) and not is_needed(statement, statements)
            else:
                wants_input = watch.has_read_input or isinstance(error, EOFError)
                may_skip = wants_input or bool(hollow_names & names_used(statement))
            if not may_skip:
                raise
        skipped.append(statement)
        hollow_names |= names_bound(statement)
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
        skipped=[ast.get_source_segment(source, statement) or "" for statement in skipped],
    )
