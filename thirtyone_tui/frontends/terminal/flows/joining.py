"""The ways to somebody else's table."""

import asyncio
from collections.abc import Awaitable

from thirtyone_tui.client.services import TurnedAwayError
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.terminal import questions
from thirtyone_tui.frontends.terminal.flows.steps import Steps, WentBackError
from thirtyone_tui.frontends.terminal.questions import Choice, ChoiceQuestion
from thirtyone_tui.i18n import _
from thirtyone_tui.net.discovery.listing import Listing

_UNNOTICED_SECONDS = 0.4


async def join_as_asked(steps: Steps) -> None:
    if steps.start.table is None:
        await find(steps)
    else:
        await _sit_down(steps, steps.start.table, watch=steps.start.watch)


async def find(steps: Steps) -> None:
    from thirtyone_tui.frontends.terminal.screens.find import FindScreen

    await steps.player_name()
    problem: str | None = None
    while True:
        table = await steps.answer(FindScreen(steps.services.find, watching=steps.start.watch, problem=problem))
        try:
            await _sit_down_or_watch(steps, table)
        except (PlainError, WentBackError) as error:
            problem = str(error)
        else:
            return


async def _sit_down_or_watch(steps: Steps, table: Listing | str) -> None:
    is_full = not isinstance(table, str) and table.full and not table.seat_held
    try:
        await _sit_down(steps, table, watch=steps.start.watch or is_full)
    except TurnedAwayError as error:
        if error.code != "full" or steps.start.watch:
            raise
        choices = [
            Choice(_("Watch"), _("The host can give you a seat when one is free."), True),
            Choice[bool](_("Find another table"), _("Back to the list."), None),
        ]
        await steps.answer(ChoiceQuestion(_("No seat is free"), str(error), choices))
        await _sit_down(steps, table, watch=True)


async def _sit_down(steps: Steps, table: Listing | str, *, watch: bool) -> None:
    name, start = await steps.player_name(), steps.start
    title, password = table if isinstance(table, str) else table.title, start.password
    while True:
        try:
            joining = steps.services.join(name, table, password=password, watch=watch)
            await _patiently(steps, _("Calling {table}…", table=title), joining)
        except TurnedAwayError as error:
            from_the_flag = password is not None and password == start.password and start.table
            if error.code not in ("password", "wrong_password") or from_the_flag:
                raise
            password = await steps.answer(questions.password(title, str(error) if password else ""))
        else:
            return


async def _patiently(steps: Steps, doing: str, work: Awaitable[object]) -> None:
    """If it takes a while, says what is going on and lets Esc give up."""
    tasks = [working := asyncio.ensure_future(work)]
    try:
        if not (await asyncio.wait(tasks, timeout=_UNNOTICED_SECONDS))[0]:
            waiting = ChoiceQuestion(_("One moment"), doing, [Choice[bool](_("Give up"), doing, None)])
            tasks.append(asyncio.ensure_future(steps.tell(waiting)))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise WentBackError
        working.result()
    finally:
        for task in tasks:
            task.cancel()
