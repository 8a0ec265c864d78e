"""Which screen shows a game at which stage. Each is imported only when it is first needed."""

from typing import TYPE_CHECKING

from thirtyone_tui.client.state import SessionState

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.screens.seated import SeatedScreen


def screen_class(state: SessionState) -> "type[SeatedScreen]":
    """For a state that has a view."""
    assert state.view is not None
    if state.view.stage == "over":
        from thirtyone_tui.frontends.terminal.screens.game_over import GameOverScreen

        return GameOverScreen
    if state.view.showdown:
        from thirtyone_tui.frontends.terminal.screens.showdown import ShowdownScreen

        return ShowdownScreen
    from thirtyone_tui.frontends.terminal.screens.table import TableScreen

    return TableScreen
