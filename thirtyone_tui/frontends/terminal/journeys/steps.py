"""What every journey is made of."""

from typing import TYPE_CHECKING, TypeVar

from thirtyone_tui.frontends.terminal.screens.dialog import Dialog

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne

Answer = TypeVar("Answer")


class WentBackError(Exception):
    """The player pressed Esc, and gets the menu."""


async def answer(app: "ThirtyOne", dialog: Dialog[Answer]) -> Answer:
    if (answer := await app.step(dialog)) is None:
        raise WentBackError
    return answer


async def player_name(app: "ThirtyOne") -> str:
    if not app.player_name:
        from thirtyone_tui.frontends.terminal.screens.asking import ask_name

        app.rename(await answer(app, ask_name()))
    return app.player_name
