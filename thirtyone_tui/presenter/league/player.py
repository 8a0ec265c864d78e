"""One player in the league: their record, and the names that count as theirs."""

from collections.abc import Iterator
from functools import partial

from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.keys import name_key
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.standings import LeagueRow
from thirtyone_tui.presenter.core.actions import Action, Effect, Field, Menu, Outcome
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.reader import Reader, back

_PLACES_SHOWN = 10


def player_menu(reader: Reader, row: LeagueRow) -> Menu:
    places = ", ".join(str(finish.place) for finish in row.form[-_PLACES_SHOWN:])
    text = (" ".join(wording.career(row)), _("Places in the latest games: {places}.", places=places))
    changes = () if reader.device.is_visitor else _robots_changes(reader, row) if row.robot else _changes(reader, row)
    title, score = wording.ranked_name(row, spoken=True), wording.score(row)
    return Menu(id="player", title=title, status=score, text=text, items=(back(), *changes))


def _changes(reader: Reader, row: LeagueRow) -> Iterator[Action]:
    league, name = reader.league, row.name
    if len(league.people) > 1:
        about = _("Count the games that were played under another name as {name}'s too.", name=name)
        yield Action("same", _("Also played as…"), reader.shows(partial(_other_names, reader, name)), about)
    yield Action(
        "rename",
        _("Rename"),
        lambda typed: _joining(reader, typed, name),
        _("What is {name} to be called in the league? No record is changed.", name=name),
        field=Field(MAX_NAME, name),
    )
    for other in league.names.groups().get(name, ()):
        about = _("{name} is a player of their own again.", name=other)
        yield Action(f"separate:{other}", _("Separate {name}", name=other), _separating(reader, other), about)
    if name in league.old_names:
        about = _("Older records do not say who was a robot. This marks {name} in all of them.", name=name)
        yield Action("mark_robot", _("This was a robot"), _marking(reader, name, robot=True), about)


def _robots_changes(reader: Reader, row: LeagueRow) -> Iterator[Action]:
    if name_key(row.name) in reader.league.names.robots:
        about = _("{name} counts as a person again in older records.", name=row.name)
        yield Action("mark_person", _("This was a person"), _marking(reader, row.name, robot=False), about)


def _other_names(reader: Reader, name: str) -> Menu:
    def item(other: str) -> Action:
        about = _("{other} counts as {name} from now on. This can be undone.", other=other, name=name)
        return Action(f"same:{other}", other, lambda _value: _joining(reader, name, other), about)

    others = (item(other) for other in reader.league.people if other != name)
    return Menu(id="same", title=_("{name} also played as…", name=name), items=(back(), *others))


def _joining(reader: Reader, player: str, other: str) -> Outcome:
    return reader.marks(partial(League.joining, player=player, others=[other]), closes="dialog")


def _separating(reader: Reader, name: str) -> Effect:
    return lambda _value: reader.marks(partial(League.separating, name=name), closes="dialog")


def _marking(reader: Reader, name: str, *, robot: bool) -> Effect:
    return lambda _value: reader.marks(partial(League.marking, name=name, robot=robot), closes="dialog")
