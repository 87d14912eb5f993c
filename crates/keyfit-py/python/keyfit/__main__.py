"""The keyfit command: the same code as the Rust binary."""

import signal
import sys

from keyfit._native import run_command


def main() -> int:
    # Python's own handler would only act after the command has returned.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["keyfit", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
