"""The ways to somebody else's table."""

import asyncio
from collections.abc import Awaitable
from typing import TYPE_CHECKING

from thirtyone_tui.client.services import TurnedAwayError
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal.journeys.steps import WentBackError, answer, player_name

if TYPE_CHECKING:
    from thirtyone_tui.frontends.terminal.app import ThirtyOne
    from thirtyone_tui.net.discovery.listing import Listing

_UNNOTICED_SECONDS = 0.4


async def join_as_asked(app: "ThirtyOne") -> None:
    if app.start.table is None:
        await find(app)
    else:
        await player_name(app)
        await _sit_down(app, app.start.table, watch=app.start.watch)


async def find(app: "ThirtyOne") -> None:
    from thirtyone_tui.frontends.terminal.screens.find import FindScreen

    await player_name(app)
    finder = FindScreen()
    while True:
        table = await answer(app, finder)
        try:
            await _sit_down_or_watch(app, table)
        except (PlainError, WentBackError) as error:
            finder = FindScreen(str(error), eager=False)
        else:
            return


async def _sit_down_or_watch(app: "ThirtyOne", table: "Listing | str") -> None:
    is_full = not isinstance(table, str) and table.full and not table.seat_held
    try:
        await _sit_down(app, table, watch=app.start.watch or is_full)
    except TurnedAwayError as error:
        if error.code != "full" or app.start.watch:
            raise
        from thirtyone_tui.frontends.terminal.screens.choices import Question

        options = [
            ("Watch", "The host can give you a seat when one is free.", True),
            ("Find another table", "Back to the list.", None),
        ]
        await answer(app, Question("No seat is free", str(error), options))
        await _sit_down(app, table, watch=True)


async def _sit_down(app: "ThirtyOne", table: "Listing | str", *, watch: bool) -> None:
    title, password = table if isinstance(table, str) else table.title, app.start.password
    while True:
        try:
            joining = app.services.join(app.player_name, table, password=password, watch=watch)
            await _patiently(app, f"Calling {title}…", joining)
        except TurnedAwayError as error:
            from_the_flag = password is not None and password == app.start.password and app.start.table
            if error.code not in ("password", "wrong_password") or from_the_flag:
                raise
            from thirtyone_tui.frontends.terminal.screens.asking import ask_password

            password = await answer(app, ask_password(title, str(error) if password else ""))
        else:
            return


async def _patiently(app: "ThirtyOne", doing: str, work: Awaitable[object]) -> None:
    """If it takes a while, says what is going on and lets Esc give up."""
    tasks = [working := asyncio.ensure_future(work)]
    try:
        if not (await asyncio.wait(tasks, timeout=_UNNOTICED_SECONDS))[0]:
            from thirtyone_tui.frontends.terminal.screens.waiting import WaitingScreen

            tasks.append(asyncio.ensure_future(app.step(WaitingScreen(doing))))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise WentBackError
        working.result()
    finally:
        for task in tasks:
            task.cancel()
