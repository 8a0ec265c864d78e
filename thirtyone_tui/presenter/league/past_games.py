"""The list of games to replay, latest first."""

from collections.abc import Sequence
from functools import partial

from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.formats import date_and_time
from thirtyone_tui.ledger.league.selection import LeagueGame
from thirtyone_tui.presenter.core.actions import Action, Dialog, Menu, Outcome
from thirtyone_tui.presenter.league import wording
from thirtyone_tui.presenter.league.choosing import choose_games, chosen_games
from thirtyone_tui.presenter.league.reader import Reader, notice
from thirtyone_tui.presenter.league.replay import open_replay


def games_menu(reader: Reader, page: int = 0) -> Dialog:
    games, turns = reader.page(reader.chosen.games[::-1], page, partial(games_menu, reader))
    return listing(reader, f"replays:{page}", _("Replays"), [replay_item(reader, game) for game in games], turns)


def listing(reader: Reader, dialog_id: str, title: str, items: Sequence[Action], turns: Sequence[Action]) -> Dialog:
    """One page of the chosen games or of their evenings."""
    shortcuts = (choose_games(reader), *turns) if reader.league.games else ()
    if not items:
        return notice("nothing_listed", title, *reader.faults, wording.no_games(reader.league), shortcuts=shortcuts)
    return Menu(id=dialog_id, title=title, status=chosen_games(reader), items=tuple(items), shortcuts=shortcuts)


def replay_item(reader: Reader, game: LeagueGame) -> Action:
    def watch(_value: str) -> Outcome:
        saved = reader.saved
        assert saved.disk is not None
        record = partial(saved.disk.record, game)
        return open_replay(reader.device, saved.background, record, counts=game.status == "counts")

    about = " ".join(filter(None, [wording.why_not_counted(game), wording.players(game)]))
    return Action(f"replay:{game.id}", date_and_time(game.started), watch, about, value=wording.result(game))
