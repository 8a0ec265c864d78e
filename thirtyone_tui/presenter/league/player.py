"""One player in the league: their record, and the names that count as theirs."""

from collections.abc import Callable, Iterator
from functools import partial

from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.core.actions import Action, Effect, Field, Menu
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.reader import Reader, back, saves, shows
from thirtyone_tui.records.league import LeagueRow
from thirtyone_tui.records.library import Library

_PLACES_SHOWN = 10


def player_menu(reader: Reader, row: LeagueRow) -> Menu:
    places = ", ".join(str(finish.place) for finish in row.form[-_PLACES_SHOWN:])
    text = (" ".join(wording.career(row)), _("Places in the latest games: {places}.", places=places))
    changes = () if reader.device.is_visitor else _robots_changes(reader, row) if row.robot else _changes(reader, row)
    title, score = wording.ranked_name(row, spoken=True), wording.score(row)
    return Menu(id="player", title=title, status=score, text=text, items=(back(), *changes))


def _changes(reader: Reader, row: LeagueRow) -> Iterator[Action]:
    library, name = reader.library, row.name
    if len(library.people) > 1:
        about = _("Count the games that were played under another name as {name}'s too.", name=name)
        yield Action("same", _("Also played as…"), shows(partial(_other_names, reader, name)), about)
    yield Action(
        "rename",
        _("Rename"),
        _changing(reader, lambda library, typed: library.join(typed, name)),
        _("What is {name} to be called in the league? No record is changed.", name=name),
        field=Field(MAX_NAME, name),
    )
    for other in library.names.groups().get(name, ()):
        about = _("{name} is a player of their own again.", name=other)
        yield Action(f"separate:{other}", _("Separate {name}", name=other), _separating(reader, other), about)
    if name in library.old_names:
        about = _("Older records do not say who was a robot. This marks {name} in all of them.", name=name)
        effect = _changing(reader, lambda library, _value: library.mark(name, robot=True))
        yield Action("mark_robot", _("This was a robot"), effect, about)


def _robots_changes(reader: Reader, row: LeagueRow) -> Iterator[Action]:
    if row.name.casefold() in map(str.casefold, reader.library.names.robot_names()):
        effect = _changing(reader, lambda library, _value: library.mark(row.name, robot=False))
        about = _("{name} counts as a person again in older records.", name=row.name)
        yield Action("mark_person", _("This was a person"), effect, about)


def _other_names(reader: Reader, name: str) -> Menu:
    def item(other: str) -> Action:
        about = _("{other} counts as {name} from now on. This can be undone.", other=other, name=name)
        return Action(f"same:{other}", other, _changing(reader, lambda library, _: library.join(name, other)), about)

    others = (item(other) for other in reader.library.people if other != name)
    return Menu(id="same", title=_("{name} also played as…", name=name), items=(back(), *others))


def _separating(reader: Reader, name: str) -> Effect:
    return _changing(reader, lambda library, _value: library.separate(name))


def _changing(reader: Reader, edit: Callable[[Library, str], Library]) -> Effect:
    return saves(lambda value: reader.league.change_names(lambda library: edit(library, value)), then_back=True)
