import os
import signal
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest

KEYFIT = Path(sysconfig.get_path("scripts"), "keyfit")


@pytest.fixture(autouse=True)
def interruptible():
    """A test run in the background ignores Ctrl-C, and its children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize(
    ("lock", "code", "start"), [("[[0]]", 0, "true"), ("[[0,0]]", 1, "false"), ("[[2]]", 2, "")]
)
def test_exit_codes(lock, code, start):
    result = subprocess.run([KEYFIT, "solve", "[[1]]", lock], capture_output=True, text=True)
    assert (result.returncode, result.stdout.split(" ")[0]) == (code, start)


def test_ctrl_c_ends_solve_at_once():
    with subprocess.Popen(
        [KEYFIT, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdin.write(b'{"key":[[1]],"lock":[[0]]}\n')
        run.stdin.flush()
        assert run.stdout.readline().startswith(b"true")
        run.send_signal(signal.SIGINT)
        assert (run.wait(60), run.stderr.read()) == (-signal.SIGINT, b"")


def test_ctrl_c_leaves_nothing_of_check(tmp_path):
    scratch, solution = tmp_path / "scratch", tmp_path / "loop.py"
    scratch.mkdir()
    solution.write_text(
        "def solution(key, lock):\n    open('started', 'w')\n    while True: pass\n"
    )
    with subprocess.Popen(
        [KEYFIT, "check", solution], env={**os.environ, "TMPDIR": str(scratch)}
    ) as run:
        while not list(scratch.glob("*/started")) and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 130
    assert list(scratch.iterdir()) == []
