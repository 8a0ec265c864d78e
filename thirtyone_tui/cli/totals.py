"""Who pays whom, left in the terminal when the app has gone."""

from collections.abc import Iterable
from contextlib import suppress

from thirtyone_protocol import Room
from thirtyone_tui.client import narration as say


def print_totals(rooms: Iterable[Room]) -> None:
    latest: list[Room] = []
    for room in rooms:  # somebody who left a table and came back has heard from it twice
        if room.games:
            latest = [*(earlier for earlier in latest if set(earlier.records).isdisjoint(room.records)), room]
    with suppress(OSError):  # the terminal has been closed
        for room in latest:
            debts = [say.debt(room, owed) for owed in room.debts] or ["Nobody owes anything"]
            print(f"{room.title}, after {room.games} game{'' if room.games == 1 else 's'}:")
            print(*(f"  {debt}" for debt in debts), sep="\n", flush=True)
