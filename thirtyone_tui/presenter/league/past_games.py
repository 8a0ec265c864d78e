"""The lists of past evenings and of games to replay, latest first."""

from collections.abc import Callable
from functools import lru_cache, partial

from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import and_list, date_and_time
from thirtyone_tui.presenter.core.actions import Action, Dialog, Menu, Outcome
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.choosing import choose_games, chosen_games
from thirtyone_tui.presenter.league.reader import Reader, notice, shows
from thirtyone_tui.presenter.league.replay import open_replay
from thirtyone_tui.records.evenings import PastEvening, past_evenings
from thirtyone_tui.records.library import Library
from thirtyone_tui.records.selection import LeagueGame, Selection


def games_menu(reader: Reader, page: int = 0) -> Dialog:
    games, turns = reader.page(reader.games[::-1], page, partial(games_menu, reader))
    return _list(reader, f"replays:{page}", _("Replays"), [_game(reader, game) for game in games], turns)


def evenings_menu(reader: Reader, page: int = 0) -> Dialog:
    evenings, turns = reader.page(_evenings(reader.library, reader.selection), page, partial(evenings_menu, reader))
    items = [
        Action(
            f"evening:{evening.games[0].saved.path.name}",
            wording.day(evening),
            shows(_evening_menu(reader, evening)),
            " ".join([f"{and_list(evening.people)}.", *wording.payments(evening)]),
            value=wording.games(len(evening.games)),
        )
        for evening in evenings
    ]
    return _list(reader, f"evenings:{page}", _("Past evenings"), items, turns)


def _list(reader: Reader, dialog_id: str, title: str, items: list[Action], turns: list[Action]) -> Dialog:
    library = reader.library
    shortcuts = (choose_games(reader), *turns) if library.games else ()
    if not items:
        return notice("nothing_listed", title, library.trouble, wording.no_games(library), shortcuts=shortcuts)
    return Menu(id=dialog_id, title=title, status=chosen_games(reader), items=tuple(items), shortcuts=shortcuts)


@lru_cache(maxsize=2)
def _evenings(library: Library, selection: Selection) -> list[PastEvening]:
    return past_evenings(library.games, selection)


def _evening_menu(reader: Reader, evening: PastEvening) -> Callable[[], Dialog]:
    return lambda: Menu(
        id="evening",
        title=wording.day(evening),
        status=wording.games(len(evening.games)),
        text=(" ".join(wording.payments(evening)),),
        items=tuple(_game(reader, game) for game in evening.games),
    )


def _game(reader: Reader, game: LeagueGame) -> Action:
    def watch(_value: str) -> Outcome:
        return open_replay(reader.device, reader.league.background, game.saved.path)

    when = date_and_time(game.saved.started)
    return Action(f"replay:{game.saved.path.name}", when, watch, wording.players(game), value=wording.result(game))
