"""Which games the league counts: a season or some days, one game or all, between people or solo."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, cast

from msgspec.structs import replace

from thirtyone_protocol import Choice
from thirtyone_tui.i18n import _
from thirtyone_tui.ledger.league.selection import GameKind, Selection, read_day
from thirtyone_tui.presenter.core.actions import Action, Field, Menu, Outcome, goes_back, setting
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.reader import Reader

_ALL, _SOME_DAYS = "*", "days"
_DATE_LENGTH = 10


def choose_games(reader: Reader) -> Action:
    return Action("choose_games", _("Choose games"), reader.shows(partial(_menu, reader)))


def chosen_games(reader: Reader) -> str:
    """The selection in words, as in "2026, Scat, 12 games"."""
    selection, count = reader.selection, reader.chosen.count
    solo = _("Solo practice") if selection.kind == "solo" else ""
    return ", ".join(filter(None, [_days(selection), selection.title, solo, wording.games(count)]))


def _days(selection: Selection) -> str:
    first, last = selection.first, selection.last
    if selection.season:
        return str(selection.season)
    if first and last:
        return _("{first} to {last}", first=first, last=last)
    return _("From {day}", day=first) if first else _("Up to {day}", day=last) if last else ""


def _menu(reader: Reader) -> Menu:
    done = Action("no_change", _("Done"), goes_back)
    return Menu(
        id="choose_games", title=_("Choose games"), status=chosen_games(reader), items=(done, *_settings(reader))
    )


def _settings(reader: Reader) -> Iterator[Action]:
    selection, games = reader.selection, reader.league.games

    def select(chosen: Selection) -> Outcome:
        reader.selection = chosen
        return Outcome()

    def season(value: str) -> Outcome:
        if value == _SOME_DAYS:
            return Outcome()
        return select(replace(selection, first=None, last=None) if value == _ALL else selection.in_season(int(value)))

    def day(end: Literal["first", "last"], typed: str) -> Outcome:
        chosen = read_day(typed)
        first, last = (chosen, selection.last) if end == "first" else (selection.first, chosen)
        return select(Selection(selection.kind, first, last, selection.title))

    def title(value: str) -> Outcome:
        return select(replace(selection, title="" if value == _ALL else value))

    years = sorted({game.day.year for game in games} | set(filter(None, [selection.season])), reverse=True)
    chosen = str(selection.season or (_SOME_DAYS if _days(selection) else _ALL))
    seasons = (Choice(_ALL, _("All years")), *(Choice(str(year), _("Year {year}", year=year)) for year in years))
    seasons += (Choice(_SOME_DAYS, _("These days")),) if chosen == _SOME_DAYS else ()
    yield setting(Action("season", _("Season"), season, _("A season is a calendar year.")), seasons, chosen)

    about = _("Write it like 2026-03-27.")
    first, last, field = str(selection.first or ""), str(selection.last or ""), partial(Field, _DATE_LENGTH)
    yield Action("first_day", _("First day"), partial(day, "first"), about, value=first, field=field(first))
    yield Action("last_day", _("Last day"), partial(day, "last"), about, value=last, field=field(last))

    names = sorted({game.summary.title for game in games} | set(filter(None, [selection.title])))
    titles = (Choice(_ALL, _("All games")), *(Choice(name, name) for name in names))
    about = _("A standard game includes the house rules that were made from it.")
    yield setting(Action("game", _("Game"), title, about), titles, selection.title or _ALL)

    if not reader.device.is_visitor:
        kinds = (Choice("table", _("Between people")), Choice("solo", _("Solo practice")), Choice("all", _("Both")))
        kind = Action(
            "kind",
            _("Kind of game"),
            lambda value: select(replace(selection, kind=cast(GameKind, value))),
            _("A game with only one person in it is solo practice."),
        )
        yield setting(kind, kinds, selection.kind)
