"""Lines that survive a closed terminal."""

import os
import sys


def print_line(line: str) -> None:
    try:
        print(line, flush=True)
    except OSError:  # nobody is reading any more, which is no reason to stop a game
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
