"""Prints lines and tables."""

import os
import shutil
import sys
from collections.abc import Sequence
from itertools import zip_longest
from textwrap import fill

from thirtyone_protocol.text import strip_controls


def write(text: str) -> bool:
    """Writes to standard output, and returns whether anybody is still reading."""
    try:
        print(text, end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True


def print_line(line: str) -> None:
    """Prints a line. It does not raise when nobody is reading any more, since that is no reason to stop a table."""
    write(f"{line}\n")


def print_wrapped(text: str, *, label: str = "") -> None:
    """Prints text, broken between words for a terminal, which would itself break an address in two.

    A pipe gets one line.
    """
    if sys.stdout.isatty():
        columns, indent = shutil.get_terminal_size().columns, " " * len(label)
        print_line(fill(text, columns, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False))
    else:
        print_line(label + text)


def print_table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Prints rows in columns. Numbers line up on the right, and words on the left."""
    from wcwidth import width

    columns = []
    for column in zip_longest(heads, *rows, fillvalue=""):
        texts = [strip_controls(str(cell)) for cell in column]
        wide, numbers = max(map(width, texts)), isinstance(column[-1], int)
        pads = (" " * (wide - width(text)) for text in texts)
        columns.append([pad + text if numbers else text + pad for text, pad in zip(texts, pads, strict=True)])
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())
