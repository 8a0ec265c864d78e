"""Who pays whom, left in the terminal when the app has gone."""

from collections.abc import Iterable
from contextlib import suppress

from thirtyone_protocol import Room
from thirtyone_tui.client import narration as say


def print_totals(rooms: Iterable[Room]) -> None:
    with suppress(OSError):  # the terminal has been closed
        for room in (room for room in rooms if room.games):
            debts = [say.debt(room, owed) for owed in room.debts] or ["Nobody owes anything"]
            print(f"{room.title}, after {room.games} game{'' if room.games == 1 else 's'}:")
            print(*(f"  {debt}" for debt in debts), sep="\n", flush=True)
