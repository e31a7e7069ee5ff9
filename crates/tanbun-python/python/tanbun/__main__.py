"""The `tanbun` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    # Python would not act on Ctrl-C until the command had ended. If its parent ignores Ctrl-C, it still does.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["tanbun", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
