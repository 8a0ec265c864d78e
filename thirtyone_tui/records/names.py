"""Which names are one player, and which names in old records were robots'. The records are never rewritten.

Each name has its latest mark. Two laptops' marks are merged by keeping the later one, so an undo travels too.
"""

import time
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from thirtyone_protocol import clean_text
from thirtyone_tui.files.versioned_file import VersionedFile
from thirtyone_tui.records.notation import LONGEST_NAME

MOST_MARKS = 2000
_LAST_MILLISECOND = 2**53

_Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Mark(Struct, frozen=True, order=True):
    changed: Annotated[int, Meta(ge=0, le=_LAST_MILLISECOND)]
    """Milliseconds since 1970."""
    name: _Name
    value: _Name
    """The name that it counts under, or "robot". Empty once it is undone."""


class Names(Struct, frozen=True):
    same: tuple[Mark, ...] = ()
    robots: tuple[Mark, ...] = ()

    def players(self) -> dict[str, str]:
        """The player's name for each name that has been merged, in lower case."""
        marks = {mark.name.casefold(): mark for mark in self.same if mark.value}
        return {name: _followed(marks, name) for name in marks}

    def groups(self) -> dict[str, list[str]]:
        """Each player's other names."""
        groups: dict[str, list[str]] = {}
        players = self.players()
        for mark in self.same:
            if mark.value and (player := players[mark.name.casefold()]).casefold() != mark.name.casefold():
                groups.setdefault(player, []).append(mark.name)
        return groups

    def robot_names(self) -> list[str]:
        return [mark.name for mark in self.robots if mark.value]

    def joined(self, player: str, *others: str) -> "Names":
        """These names, and any that were merged with them before, all count under the first."""
        players = self.players()
        joining = {players.get(name.casefold(), name).casefold() for name in (player, *others)}
        earlier = [mark.name for mark in self.same if players.get(mark.name.casefold(), "").casefold() in joining]
        return Names(_marked(self.same, [*earlier, *others, player], player), self.robots)

    def separated(self, name: str) -> "Names":
        """A player of its own again. For the name that others count under, all of them are."""
        others = next((group for player, group in self.groups().items() if player.casefold() == name.casefold()), [])
        return Names(_marked(self.same, [name, *others], ""), self.robots)

    def with_robot(self, name: str, *, robot: bool) -> "Names":
        return Names(self.same, _marked(self.robots, [name], "robot" if robot else ""))

    def merged(self, theirs: "Names") -> "Names":
        """With another laptop's, which cannot crowd ours out."""
        return Names(_merged(self.same, theirs.same), _merged(self.robots, theirs.robots))


NAMES_FILE = VersionedFile("names.json", Names)


def _followed(marks: Mapping[str, Mark], name: str) -> str:
    """Marks made on different laptops can form a chain, or a circle. In a circle the latest decides."""
    path: list[Mark] = []
    while name in marks and marks[name] not in path:
        path.append(marks[name])
        name = marks[name].value.casefold()
    return max(path[path.index(marks[name]) :]).value if name in marks else path[-1].value


def _marked(marks: tuple[Mark, ...], names: Iterable[str], value: str) -> tuple[Mark, ...]:
    """Later than the marks that they replace, whatever another laptop's clock said."""
    old, spelt = {mark.name.casefold(): mark for mark in marks}, {name.casefold(): name for name in names}
    now = max([time.time_ns() // 10**6, *(old[key].changed + 1 for key in spelt if key in old)])
    return _by_name(old | {key: Mark(min(now, _LAST_MILLISECOND), name, value) for key, name in spelt.items()})


def _merged(ours: tuple[Mark, ...], theirs: tuple[Mark, ...]) -> tuple[Mark, ...]:
    marks = {mark.name.casefold(): mark for mark in ours}
    for received in theirs:
        mark = Mark(received.changed, clean_text(received.name, LONGEST_NAME), clean_text(received.value, LONGEST_NAME))
        key = mark.name.casefold()
        if key in marks or (key and len(marks) < MOST_MARKS):
            marks[key] = max(mark, marks.get(key, mark))
    return _by_name(marks)


def _by_name(marks: Mapping[str, Mark]) -> tuple[Mark, ...]:
    return tuple(marks[key] for key in sorted(marks))
