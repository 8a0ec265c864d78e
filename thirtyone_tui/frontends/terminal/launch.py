"""What the command line calls. Importing this imports no Textual."""

import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from thirtyone_tui.client.services import Services, Start
    from thirtyone_tui.records.moments import Replay

# With the kitty keyboard protocol, bare modifiers and input methods arrive as typing. Textual reads this on import.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")


def run_app(services: "Services", start: "Start") -> None:
    """Returns when the player quits, with the table left. Raises `PlainError` if `start` cannot be done."""
    gc.disable()  # until the first paint
    from thirtyone_tui.frontends.terminal.app import ThirtyOneApp
    from thirtyone_tui.frontends.terminal.runner import run

    run(lambda: ThirtyOneApp(services, start), lambda cut_short: services.leave(cut_short=cut_short))


def show_league() -> None:
    from thirtyone_tui.frontends.terminal.base_app import SingleScreenApp
    from thirtyone_tui.frontends.terminal.runner import run
    from thirtyone_tui.frontends.terminal.screens.league import LeagueScreen

    run(lambda: SingleScreenApp(LeagueScreen))


def show_replays(replay: "Replay | None" = None) -> None:
    """Steps through one game, or lists the saved ones."""
    from thirtyone_tui.frontends.terminal.base_app import SingleScreenApp
    from thirtyone_tui.frontends.terminal.runner import run
    from thirtyone_tui.frontends.terminal.screens.replay import ReplayScreen
    from thirtyone_tui.frontends.terminal.screens.replays import ReplaysScreen

    run(lambda: SingleScreenApp(lambda: ReplayScreen(replay) if replay else ReplaysScreen()))
