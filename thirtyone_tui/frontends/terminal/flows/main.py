"""The main menu, the way from it to a table, and the way back."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec.structs import replace

from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.drawing.text import width
from thirtyone_tui.frontends.terminal.flows import hosting, joining
from thirtyone_tui.frontends.terminal.flows.steps import Steps, WentBackError
from thirtyone_tui.frontends.terminal.questions import Choice, ChoiceQuestion, notice
from thirtyone_tui.i18n import _

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.table.navigator import Navigator

Flow: TypeAlias = Callable[[Steps], Awaitable[None]]
"""If it ends with this laptop seated, the table is shown."""

_FROM_THE_COMMAND_LINE: dict[str, Flow] = {
    "host": hosting.host,
    "join": joining.join_as_asked,
    "play": hosting.play_at_once,
}
_PAYMENTS_IN_A_LIST = 6


async def _league(start: Literal["league", "replays"], steps: Steps) -> None:
    from thirtyone_tui.frontends.terminal.flows.league import LeagueFlow

    await LeagueFlow(steps.app, start).run()


_FROM_THE_MENU: dict[str, Flow] = {
    "host": hosting.host,
    "join": joining.find,
    "play": hosting.play,
    "share": hosting.share,
    "learn": hosting.learn,
    "replays": partial(_league, "replays"),
    "league": partial(_league, "league"),
}


async def run_flows(steps: Steps, attend: Callable[[], Awaitable["Navigator"]]) -> None:
    """Returns when the player quits. Raises `PlainError` if what the command line asked for cannot be done."""

    async def run(flow: Flow) -> str:
        """Returns what comes next: "menu", "join" or "quit"."""
        try:
            await flow(steps)
        except WentBackError:
            return "menu"
        return await _say_goodbye(steps, await attend()) if steps.services.seats else "menu"

    await _report_settings(steps)
    choice = "menu" if steps.start.kind == "menu" else await run(_FROM_THE_COMMAND_LINE[steps.start.kind])
    last = problem = ""
    while choice != "quit":
        if choice == "menu":
            from thirtyone_tui.frontends.terminal.screens.main_menu import MainMenuScreen

            if steps.start.television:  # somebody is at the keys after all
                steps.start = replace(steps.start, television=False, watch=False)
            choice = await steps.show(MainMenuScreen(last, problem)) or "quit"
            continue
        try:
            last, problem = choice, ""
            choice = await run(_FROM_THE_MENU[choice])
        except PlainError as error:
            choice, problem = "menu", str(error)


async def _say_goodbye(steps: Steps, table: "Navigator") -> str:
    """Whoever leaves, or is at a table that closes, is shown who pays whom."""
    scene, goodbye = table.scene, table.seating.shown.goodbye
    totals, is_remote = scene.totals, table.controller.device.table == "remote"
    if goodbye and goodbye.code == "new_table":
        return "join"
    if table.left and not totals.for_money:
        return "menu"
    payments = [payment.text for payment in totals.payments]
    lines = [] if table.left else list(scene.prompt.text)
    if totals.rows:
        lines += [""] if lines else []
        lines += [*(payments if len(payments) <= _PAYMENTS_IN_A_LIST else _in_two_columns(payments)), totals.note]
    choices = [
        Choice(_("Main menu"), _("Host, join or play the computer."), "menu"),
        *([Choice(_("Find a table"), _("Look for a table on this Wi-Fi."), "join")] if is_remote else []),
        Choice(_("Quit"), _("Back to the terminal."), "quit"),
    ]
    heading = _("You have left the table") if table.left else scene.prompt.heading
    try:
        return await steps.answer(ChoiceQuestion(heading, "\n".join(lines), choices))
    except WentBackError:
        return "menu"


def _in_two_columns(lines: list[str]) -> list[str]:
    half = -(-len(lines) // 2)
    column = max(map(width, lines[:half])) + 3
    return [
        left + " " * (column - width(left)) + right
        for left, right in zip_longest(lines[:half], lines[half:], fillvalue="")
    ]


async def _report_settings(steps: Steps) -> None:
    file = steps.app.settings_file
    if faults := [file.damage] if file.damage else [*file.warnings, *steps.app.keymap.problems][:3]:
        text = "\n".join([" ".join(faults), _("The file is {path}", path=file.path)])
        if file.damage:
            then = _("The defaults are used, and the file is left as it is.")
        else:
            then = _("The rest of it is used, and the file is left as it is.")
        await steps.tell(notice(_("Your settings file has a fault"), text, then))
