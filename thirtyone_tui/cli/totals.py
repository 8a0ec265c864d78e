"""Who pays whom, left in the terminal when the app has gone."""

from collections.abc import Iterable

from thirtyone_protocol import Room
from thirtyone_tui.cli.screenless import tell
from thirtyone_tui.presenter import narration as say


def print_totals(rooms: Iterable[Room]) -> None:
    for room in rooms:
        if room.games:
            tell(f"{room.title}, after {say.plural(room.games, 'game')}:")
            for debt in [say.debt(room, owed) for owed in room.debts] or ["Nobody owes anything"]:
                tell(f"  {debt}")
