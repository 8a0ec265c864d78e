"""Which names are one player's, and which names in old records were robots'. Both are marks; no record changes."""

from thirtyone_tui.ledger.entries import Entries, Mark, RobotName, SameName, Undo, undone
from thirtyone_tui.ledger.keys import joined_names, name_key


class LeagueNames:
    """The marks on names that are in force."""

    def __init__(self, entries: Entries) -> None:
        is_undone = undone(entries)
        marks = sorted(
            (mark.made, each_id, mark)
            for each_id, mark in entries.items()
            if isinstance(mark, SameName | RobotName) and each_id not in is_undone
        )
        self._same = {each_id: mark for _made, each_id, mark in marks if isinstance(mark, SameName)}
        self._robots = {each_id: mark for _made, each_id, mark in marks if isinstance(mark, RobotName)}
        self.players = joined_names((mark.name, mark.player) for mark in self._same.values())
        """The player's name for the key of each name that has been joined to another."""
        self.robots = dict(sorted({name_key(mark.name): mark.name for mark in self._robots.values()}.items()))
        """The names that are marked as robots', by key."""

    def groups(self) -> dict[str, list[str]]:
        """Each player's other names."""
        spellings = {name_key(name): name for mark in self._same.values() for name in (mark.player, mark.name)}
        groups: dict[str, list[str]] = {}
        for key, name in sorted(spellings.items()):
            if name_key(player := self.players[key]) != key:
                groups.setdefault(player, []).append(name)
        return groups

    def separating(self, name: str, made: int) -> list[Mark]:
        """The marks that make a name a player of its own again. For the player's own name, they part the whole group.

        The group's marks may hang together through this name, so all are undone and the rest is joined afresh.
        """
        player = self.players[name_key(name)]
        held = tuple(each for each, mark in self._same.items() if self.players[name_key(mark.name)] == player)
        others = [] if name_key(name) == name_key(player) else self.groups()[player]
        rest = (SameName("", other, player, made) for other in others if name_key(other) != name_key(name))
        return [Undo("", held), *rest]

    def marking(self, name: str, made: int, *, robot: bool) -> list[Mark]:
        """The marks which say that a name is a robot's, or that it is not."""
        held = tuple(each for each, mark in self._robots.items() if name_key(mark.name) == name_key(name))
        if robot:
            return [] if held else [RobotName("", name, made)]
        return [Undo("", held)] if held else []
