"""The ways from the command line or the menu to a table and back. A screen is imported when it is reached."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from thirtyone_protocol import SetTable
from thirtyone_tui.client.venue import TurnedAwayError
from thirtyone_tui.errors import BadInputError, PlainError

if TYPE_CHECKING:
    from thirtyone_tui.client.state import TableState
    from thirtyone_tui.net.listing import Listing
    from thirtyone_tui.rules import Rules
    from thirtyone_tui.ui.app import ThirtyOne
    from thirtyone_tui.ui.screens.dialog import Dialog

Answer = TypeVar("Answer")

_UNNOTICED_SECONDS = 0.4


class WentBackError(Exception):
    """The player pressed Esc, and gets the menu."""


async def begin(app: "ThirtyOne") -> None:
    """Returns when the player quits. Raises `PlainError` if what the command line asked for cannot be done."""
    await _report_settings(app)
    with suppress(WentBackError):
        if app.start.kind != "menu":
            await {"host": _host, "join": _join_as_asked, "play": _play_at_once}[app.start.kind](app)

    from thirtyone_tui.ui.screens.menu import MenuScreen

    journeys = {"host": _host, "join": _find, "play": _play, "share": _share, "learn": _learn}
    choice, problem = "", ""
    while choice := await app.step(MenuScreen(choice, problem)) or "":
        problem = ""
        try:
            await journeys[choice](app)
        except WentBackError:
            pass
        except PlainError as error:
            problem = str(error)


async def _answer(app: "ThirtyOne", dialog: "Dialog[Answer]") -> Answer:
    if (answer := await app.step(dialog)) is None:
        raise WentBackError
    return answer


async def _report_settings(app: "ThirtyOne") -> None:
    file = app.settings_file
    if file.damage or app.keymap.problems:
        from thirtyone_tui.ui.screens.choices import notice

        instead = "The defaults are used" if file.damage else "The usual keys are used for that"
        text = f"{file.damage or ' '.join(app.keymap.problems[:3])} The file is {file.path}"
        await app.step(notice("Your settings file has a fault", text, f"{instead}, and the file is left as it is."))


async def _name(app: "ThirtyOne") -> str:
    if not app.player_name:
        from thirtyone_tui.ui.screens.asking import ask_name

        app.rename(await _answer(app, ask_name()))
    return app.player_name


async def _wants_to_resume(app: "ThirtyOne", *, solo: bool) -> bool:
    if app.take_resume_flag():
        return True
    try:
        unfinished = app.venue.unfinished(solo=solo)
    except PlainError as error:
        from thirtyone_tui.ui.screens.choices import notice

        await _answer(app, notice("A saved game cannot be read", str(error), "A new evening begins."))
        return False
    if unfinished is None or not (unfinished.hand or unfinished.games or unfinished.names[1:]):
        return False  # an empty lobby is not worth a question
    from thirtyone_tui.ui.screens.resume import offer_to_resume

    return await _answer(app, offer_to_resume(unfinished))


async def _host(app: "ThirtyOne") -> None:
    name, resume = await _name(app), await _wants_to_resume(app, solo=False)
    rules = None if resume or app.start.rules_given else _last_rules(app)
    try:
        session = await app.venue.host(name, rules=rules, resume=resume)
    except BadInputError:
        if rules is None:
            raise
        session = await app.venue.host(name)  # last week's game has too few cards for tonight's --bots
    if not resume and session.state.room:
        last, settings = app.settings.last_table, session.state.room.settings
        wanted = replace(settings, show_moves=last.show_moves, turn_clock=last.turn_clock, coach=last.coach)
        if wanted != settings:
            session.send(SetTable(wanted))
    await _stay(app)


def _last_rules(app: "ThirtyOne") -> "Rules | None":
    from thirtyone_tui.rules import build

    last = app.settings.last_table
    with suppress(BadInputError):
        return build(last.preset, last.changes, last.title)
    return None


async def _play_at_once(app: "ThirtyOne") -> None:
    await app.venue.solo(await _name(app), resume=await _wants_to_resume(app, solo=True))
    await _stay(app)


async def _play(app: "ThirtyOne") -> None:
    from thirtyone_tui.ui.screens.solo import SoloScreen

    name = await _name(app)
    if await _wants_to_resume(app, solo=True):
        await app.venue.solo(name, resume=True)
    else:
        rules, robots = await _answer(app, SoloScreen())
        await app.venue.solo(name, rules=rules, robots=robots)
    await _stay(app)


async def _share(app: "ThirtyOne") -> None:
    from thirtyone_tui.ui.screens.asking import ask_other_name

    name = await _name(app)
    if await _wants_to_resume(app, solo=True):
        await app.venue.solo(name, resume=True)
    else:
        other = await _answer(app, ask_other_name())
        await app.venue.solo(name, rules=_last_rules(app), robots=(), lobby=True)
        await app.venue.add_seat(other)
    await _stay(app)


async def _learn(app: "ThirtyOne") -> None:
    from random import Random

    from thirtyone_tui.ui.lessons import ROBOTS, guide
    from thirtyone_tui.ui.screens.learn import LearnScreen

    name, lesson = await _name(app), await _answer(app, LearnScreen())
    await app.venue.lesson(name, lesson.rules, ROBOTS, Random(lesson.seed))
    await _stay(app, partial(guide, lesson.rules, app.keymap))


async def _join_as_asked(app: "ThirtyOne") -> None:
    if app.start.table is None:
        await _find(app)
    else:
        await _name(app)
        await _sit_down(app, app.start.table, watch=app.start.watch)
        await _stay(app)


async def _find(app: "ThirtyOne") -> None:
    from thirtyone_tui.ui.screens.find import FindScreen

    await _name(app)
    finder = FindScreen()
    while True:
        table = await _answer(app, finder)
        try:
            await _sit_down_or_watch(app, table)
        except (PlainError, WentBackError) as error:
            finder = FindScreen(str(error), eager=False)
        else:
            await _stay(app)
            return


async def _sit_down_or_watch(app: "ThirtyOne", table: "Listing | str") -> None:
    is_full = not isinstance(table, str) and table.full and not table.seat_held
    try:
        await _sit_down(app, table, watch=app.start.watch or is_full)
    except TurnedAwayError as error:
        if error.code != "full" or app.start.watch:
            raise
        from thirtyone_tui.ui.screens.choices import Question

        options = [
            ("Watch", "The host can give you a seat when one is free.", True),
            ("Find another table", "Back to the list.", None),
        ]
        await _answer(app, Question("No seat is free", str(error), options))
        await _sit_down(app, table, watch=True)


async def _sit_down(app: "ThirtyOne", table: "Listing | str", *, watch: bool) -> None:
    title, password = table if isinstance(table, str) else table.title, app.start.password
    while True:
        try:
            joining = app.venue.join(app.player_name, table, password=password, watch=watch)
            await _patiently(app, f"Calling {title}…", joining)
        except TurnedAwayError as error:
            from_the_flag = password is not None and password == app.start.password and app.start.table
            if error.code not in ("password", "wrong_password") or from_the_flag:
                raise
            from thirtyone_tui.ui.screens.asking import ask_password

            password = await _answer(app, ask_password(title, str(error) if password else ""))
        else:
            return


async def _patiently(app: "ThirtyOne", doing: str, work: Awaitable[object]) -> None:
    """If it takes a while, says what is going on and lets Esc give up."""
    tasks = [working := asyncio.ensure_future(work)]
    try:
        if not (await asyncio.wait(tasks, timeout=_UNNOTICED_SECONDS))[0]:
            from thirtyone_tui.ui.screens.waiting import WaitingScreen

            tasks.append(asyncio.ensure_future(app.step(WaitingScreen(doing))))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise WentBackError
        working.result()
    finally:
        for task in tasks:
            task.cancel()


async def _stay(app: "ThirtyOne", guide: "Callable[[TableState], str] | None" = None) -> None:
    from thirtyone_tui.ui.usher import Usher

    usher = Usher(app, guide)
    goodbye = await usher.attend()
    if goodbye is None:
        return
    from thirtyone_tui.ui.screens.leaving import farewell

    next_step = "find" if goodbye.code == "new_table" else await app.step(farewell(goodbye, usher))
    if next_step == "find":
        await _find(app)
    elif next_step == "quit":
        app.exit()
