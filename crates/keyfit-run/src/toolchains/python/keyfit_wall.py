"""Confines a changed copy by an audit hook, where the system has no wall of its own.

Python reports each use of the outside to the hook first, and gives it up if the hook raises.
"""

from __future__ import annotations

import os
import sys
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

# The events that change files, and how many of their first arguments are paths.
CHANGES = {
    **dict.fromkeys(["os.chmod", "os.chown", "os.mkdir", "os.remove", "os.rmdir"], 1),
    **dict.fromkeys(["os.truncate", "os.utime", "shutil.rmtree", "sqlite3.connect"], 1),
    **dict.fromkeys(["os.link", "os.rename", "os.symlink", "_winapi.CopyFile2"], 2),
}

# The starts of the events that reach a program or the network.
REFUSED = (
    *("os.exec", "os.kill", "os.posix_spawn", "os.spawn", "os.startfile", "os.system"),
    *("subprocess.", "_posixsubprocess.", "_winapi.Create", "socket.__new__", "socket.getaddrinfo"),
)


def confine() -> None:
    """From now on, this process may change only what is in the current folder."""
    home = os.path.realpath(os.getcwd()) + os.sep

    def is_own(path: Any) -> bool:
        # A number is a file that is open already.
        if isinstance(path, int) or path == os.devnull:
            return True
        return os.path.realpath(os.fsdecode(path)).startswith(home)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            is_allowed = not flags & WRITING or is_own(path)
        elif event in CHANGES:
            is_allowed = all(map(is_own, arguments[: CHANGES[event]]))
        else:
            is_allowed = not event.startswith(REFUSED)
        if not is_allowed:
            raise PermissionError(f"{event} is closed to a changed copy")

    sys.addaudithook(audit)
