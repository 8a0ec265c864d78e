"""What `replay` and `stats` share when they print instead of showing a screen."""

import sys
from collections.abc import Sequence
from itertools import zip_longest

from thirtyone_protocol.text import strip_controls
from thirtyone_tui.records.saved_games import Progress, SavedGames, read_saved_games

_MANY_GAMES = 200


def has_screen() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def read_library() -> SavedGames:
    library = read_saved_games(_say_why_it_is_slow)
    for path, reason in library.damaged:
        print(strip_controls(f"thirtyone: Passed over {path}: {reason}"), file=sys.stderr)
    return library


def _say_why_it_is_slow(progress: Progress) -> None:
    if progress.done == 0 and progress.total > _MANY_GAMES and sys.stderr.isatty():
        print(f"Reading {progress.total:,} saved games for the first time...", file=sys.stderr)


def print_table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Numbers line up on the right, and words on the left."""
    from rich.cells import cell_len

    columns = []
    for column in zip_longest(heads, *rows, fillvalue=""):
        texts = [strip_controls(str(cell)) for cell in column]
        wide, numbers = max(map(cell_len, texts)), isinstance(column[-1], int)
        pads = (" " * (wide - cell_len(text)) for text in texts)
        columns.append([pad + text if numbers else text + pad for text, pad in zip(texts, pads, strict=True)])
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())
