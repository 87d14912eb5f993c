"""Python's harness as a process, which answers cases with the solution in solution.py."""

from __future__ import annotations

import os
import sys
import threading
import traceback

from keyfit_core import Harness, line_in_solution, reply
from keyfit_loader import FILE
from keyfit_wall import confine

IS_LOCATING = "KEYFIT_LOCATE" in os.environ

# Elsewhere the system's libraries may crash in a fork, or there is none.
MAY_FORK = sys.platform == "linux" and not IS_LOCATING and "KEYFIT_PLAIN" not in os.environ

# The solution gets an empty input and an output that goes nowhere.
requests = os.fdopen(os.dup(0))
replies = os.dup(1)
for descriptor in (0,) if "KEYFIT_KEEP_OUTPUT" in os.environ else (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def send(line: str) -> None:
    os.write(replies, f"\n{line}\n".encode(errors="replace"))


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def send_position(thread: int) -> None:
    send(reply("stuck", line_in_solution(traceback.extract_stack(sys._current_frames()[thread]))))


class Process(Harness):
    def answers_once(self) -> bool:
        return self.loaded.keeps_state_elsewhere and not MAY_FORK

    def answer(self, request: str) -> None:
        process = os.getpid()
        line = self.ask(request)
        # If the solution has forked, only one of the two may reply.
        if os.getpid() != process:
            os._exit(0)
        send(line)

    def answer_in_a_copy(self, request: str) -> None:
        """Fresh state by forking, which is surer than loading again but takes a millisecond."""
        answered = 113
        child = os.fork()
        if child == 0:
            self.answer(request)
            os._exit(answered)
        _, status = os.waitpid(child, 0)
        if os.WIFSIGNALED(status):
            send(reply("signal", 0, str(os.WTERMSIG(status))))
        elif os.WEXITSTATUS(status) != answered:
            send(reply("exit", 0, str(os.WEXITSTATUS(status))))

    def serve(self) -> None:
        keeps_state = self.loaded.keeps_state_elsewhere
        forks = MAY_FORK and (self.loaded.is_slow or keeps_state)
        for request in requests:
            if IS_LOCATING:
                threading.Timer(0.5, send_position, [threading.get_ident()]).start()
            if request == "reload\n":
                send(reply("spent") if keeps_state else self.load_edit(read_source()))
            elif forks:
                self.answer_in_a_copy(request)
            else:
                self.answer(request)


def main() -> None:
    # Last, so that a `copy.py` beside the user's file doesn't take the place of the library's.
    folder = os.environ["KEYFIT_FOLDER"]
    sys.path.append(folder)
    if "keyfit_wall" in sys._xoptions:
        confine()
    process = Process()
    send(process.load(read_source(), folder))
    if process.unused:
        process.serve()


main()
