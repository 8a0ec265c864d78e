"""When the league's questions may be put at a table."""

from collections.abc import Callable, Iterator
from functools import partial

from thirtyone_tui.client.league.saved_league import SavedLeague
from thirtyone_tui.presenter.core.actions import DialogBuilder, Menu
from thirtyone_tui.presenter.league import sharing
from thirtyone_tui.presenter.table.situation import Situation


def sharing_questions(now: Situation, league: SavedLeague) -> Iterator[tuple[str, DialogBuilder]]:
    """The questions about sharing the league, each with its name. They wait for a moment between games."""
    for name, question in sharing.sharing_questions(league, now.device).items():
        if _is_between_games(now) or name in now.picks.questions_asked:
            yield name, partial(_between_games, question)


def _between_games(question: Callable[[], Menu | None], now: Situation) -> Menu | None:
    return question() if _is_between_games(now) else None


def _is_between_games(now: Situation) -> bool:
    """A game's results are left in sight until somebody is ready for the next."""
    has_seen_results = now.at_results and any(person.ready and not person.robot for person in now.room.people)
    return now.state.status == "seated" and (now.view is None or has_seen_results) and not now.picks.showdown
