"""From the command line or the menu to a table, and back. A screen is imported when it is reached."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeAlias

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.journeys import joining, opening
from thirtyone_tui.frontends.terminal.journeys.steps import WentBackError
from thirtyone_tui.frontends.terminal.navigator import Guide, Navigator

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne

Journey: TypeAlias = Callable[["ThirtyOne"], Awaitable[Guide | None]]
"""It ends with this laptop seated, and a lesson also with its guide."""

_FROM_THE_COMMAND_LINE: dict[str, Journey] = {
    "host": opening.host,
    "join": joining.join_as_asked,
    "play": opening.play_at_once,
}
_FROM_THE_MENU: dict[str, Journey] = {
    "host": opening.host,
    "join": joining.find,
    "play": opening.play,
    "share": opening.share,
    "learn": opening.learn,
}


async def begin(app: "ThirtyOne") -> None:
    """Returns when the player quits. Raises `PlainError` if what the command line asked for cannot be done."""
    await _report_settings(app)
    choice = "menu" if app.start.kind == "menu" else await _travel(app, _FROM_THE_COMMAND_LINE[app.start.kind])
    last = problem = ""
    while choice != "quit":
        if choice == "menu":
            from thirtyone_tui.frontends.terminal.screens.menu import MenuScreen

            choice = await app.step(MenuScreen(last, problem)) or "quit"
            continue
        try:
            last, problem = choice, ""
            choice = await _travel(app, _FROM_THE_MENU[choice])
        except PlainError as error:
            choice, problem = "menu", str(error)


async def _travel(app: "ThirtyOne", journey: Journey) -> str:
    """Goes to a table and stays there. Returns what comes next: "menu", "join" or "quit"."""
    try:
        guide = await journey(app)
    except WentBackError:
        return "menu"
    navigator = Navigator(app, guide)
    goodbye = await navigator.attend()
    if goodbye is None:
        return "menu"
    if goodbye.code == "new_table":
        return "join"
    from thirtyone_tui.frontends.terminal.screens.leaving import farewell

    return await app.step(farewell(goodbye, navigator)) or "menu"


async def _report_settings(app: "ThirtyOne") -> None:
    file = app.settings_file
    if file.damage or app.keymap.problems:
        from thirtyone_tui.frontends.terminal.screens.choices import notice

        instead = "The defaults are used" if file.damage else "The usual keys are used for that"
        text = f"{file.damage or ' '.join(app.keymap.problems[:3])} The file is {file.path}"
        await app.step(notice("Your settings file has a fault", text, f"{instead}, and the file is left as it is."))
