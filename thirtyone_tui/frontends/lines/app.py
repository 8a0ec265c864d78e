"""From the command line or the main menu to a table, and back."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.client.services import Services, Start
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.lines import descriptions, joining, opening
from thirtyone_tui.frontends.lines.commands import word_for
from thirtyone_tui.frontends.lines.console import Console, QuitError
from thirtyone_tui.frontends.lines.laptop import Laptop, WentBackError
from thirtyone_tui.frontends.lines.line_input import has_terminal
from thirtyone_tui.frontends.lines.questions import Answer
from thirtyone_tui.frontends.lines.settings import change_settings
from thirtyone_tui.frontends.lines.table import TableStay
from thirtyone_tui.i18n import _

_WAYS_TO_A_TABLE: dict[str, Callable[[Laptop], Awaitable[None]]] = {
    "host": opening.host,
    "join": joining.join,
    "play": opening.play_at_once,
    "choose_and_play": opening.play,
    "learn": opening.learn,
}


async def run_lines(services: Services, start: Start, write: Callable[[str], bool]) -> None:
    """Returns when the player quits, with the table left. Raises `PlainError` if `start` cannot be done."""
    console, file = Console(write, is_live=has_terminal()), SettingsFile()
    laptop = Laptop(console, services, file, start, start.name or file.settings.name)
    cut_short = True
    with console.input.reading():
        tasks = [asyncio.create_task(work) for work in (play_lines(laptop), services.supervise())]
        try:
            done, _pending = await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
            done.pop().result()
            # With nowhere to print the totals, the evening is kept. A closed terminal can end the input first.
            cut_short = not console.has_reader or (console.input.is_live and not has_terminal())
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await services.leave(cut_short=cut_short)


async def play_lines(laptop: Laptop) -> None:
    console, file = laptop.console, laptop.settings_file
    if file.damage:
        console.say(file.damage, _("The file is {path}", path=file.path))
        console.say(_("The defaults are used, and the file is left as it is."))
    console.say(
        *file.warnings,
        _("Thirty-One. Answer with a number or with words. For the commands, type: {help}", help=word_for("help")),
    )
    with suppress(QuitError):
        if laptop.start.kind != "menu":
            with suppress(WentBackError):
                if await _go_to_a_table(laptop, laptop.start.kind):
                    return
        laptop.start = replace(laptop.start, table=None, resume=False)
        await _main_menu(laptop)


async def _go_to_a_table(laptop: Laptop, way: str) -> bool:
    """Returns whether the table ended the stay, and not the player."""
    await _WAYS_TO_A_TABLE[way](laptop)
    stay = TableStay(laptop)
    has_ended = await stay.run()
    if not has_ended or laptop.start.kind == "menu":  # otherwise the program ends, and prints them
        laptop.console.say(*descriptions.payments(stay.dialogue.scene))
    await laptop.services.leave()
    return has_ended


async def _main_menu(laptop: Laptop) -> None:
    while True:
        answers = [
            Answer("choose_and_play", _("Play the computer")),
            Answer("join", _("Join a table")),
            Answer("host", _("Host a table")),
            Answer("league", _("League")),
            Answer("replays", _("Replays")),
            Answer("learn", _("Learn a game")),
            Answer("settings", _("Settings")),
            Answer("quit", _("Quit")),
        ]
        chosen = await laptop.console.choose([_("Main menu")], answers)
        if chosen.id == "quit":
            return
        try:
            if chosen.id in ("league", "replays"):
                from thirtyone_tui.frontends.lines.league import browse

                await browse(laptop.console, laptop.settings_file, "league" if chosen.id == "league" else "replays")
            else:
                await (change_settings(laptop) if chosen.id == "settings" else _go_to_a_table(laptop, chosen.id))
        except WentBackError:
            pass
        except PlainError as error:
            laptop.console.say(str(error))
