"""What the command line calls. Importing this imports no Textual."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from thirtyone_tui.client.services import Services, Start
    from thirtyone_tui.presenter.league.browser import Entrance


def run_app(services: "Services", start: "Start") -> None:
    """Returns when the player quits, with the table left. Raises `PlainError` if `start` cannot be done."""
    from thirtyone_tui.frontends.terminal.app import ThirtyOneApp
    from thirtyone_tui.frontends.terminal.runner import run

    run(lambda: ThirtyOneApp(services, start), lambda cut_short: services.leave(cut_short=cut_short))


def show_league(start: "Entrance") -> None:
    """The league, the list of games to replay, or one replay."""
    from thirtyone_tui.frontends.terminal.flows.league import LeagueApp
    from thirtyone_tui.frontends.terminal.runner import run

    run(lambda: LeagueApp(start))
