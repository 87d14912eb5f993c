"""The part of precompile.js that runs in Pyodide, whose bytecode no other Python can make."""

import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterable
from zipfile import ZipFile

# After its magic number, a .pyc has flags and the source's time and size. There is no source here.
UNUSED_FIELDS = bytes(12)


def copy_compiled(given: str, made: str, modules: Iterable[str]) -> None:
    for name in modules:
        importlib.import_module(name)
    loaded = {name.replace(".", "/") for name in sys.modules}
    sources = {name + ending for name in loaded for ending in (".py", "/__init__.py")}
    with ZipFile(given) as old, ZipFile(made, "w") as new:
        for entry in old.infolist():
            content = old.read(entry)
            if entry.filename in sources:
                code = compile(content, entry.filename, "exec", dont_inherit=True)
                content = importlib.util.MAGIC_NUMBER + UNUSED_FIELDS + marshal.dumps(code)
                entry.filename += "c"
            new.writestr(entry, content)
