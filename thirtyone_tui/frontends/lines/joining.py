"""The ways to somebody else's table."""

import asyncio

from thirtyone_tui.client.services import Search, TurnedAwayError
from thirtyone_tui.errors import PlainError
from thirtyone_tui.frontends.lines.console import WAIT
from thirtyone_tui.frontends.lines.laptop import Laptop, WentBackError
from thirtyone_tui.frontends.lines.listings import describe_listing
from thirtyone_tui.frontends.lines.questions import Answer, Question, by_number
from thirtyone_tui.i18n import _
from thirtyone_tui.net.discovery.listing import Listing

_PATIENCE_SECONDS = 5.0


class _OnlyTableError(Exception):
    """Ends the question, since there is nothing to choose."""


async def join(laptop: Laptop) -> None:
    name = await laptop.player_name()
    if laptop.start.table:
        await _sit_down(laptop, laptop.start.table, watch=laptop.start.watch)
        return
    eager = True
    while True:
        try:
            await _sit_down_or_watch(laptop, await _choose_table(laptop, name, eager=eager))
        except PlainError as error:
            laptop.console.say(str(error))
            eager = False
        else:
            return


async def _choose_table(laptop: Laptop, name: str, *, eager: bool) -> Listing | str:
    """If `eager`, the only table is joined without asking."""
    console, search, is_patient = laptop.console, Search(), True

    def show(latest: Search, *, patient: bool = True) -> None:
        nonlocal search, is_patient
        search, is_patient = latest, is_patient and patient
        console.wake()

    def question() -> Question | None:
        if eager and len(search.tables) == 1 and not search.unsettled:
            raise _OnlyTableError
        return None if is_patient and (search.unsettled or not search.tables) else _which_table(search)

    console.say(_("Looking for tables."))
    finding = asyncio.create_task(laptop.services.find(name, show))
    timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, lambda: show(search, patient=False))
    try:
        typed = await console.answer_to(question)
        while (answer := by_number(typed, _which_table(search).answers)) and answer.id == WAIT:
            console.put_aside()
            typed = await console.answer_to(question, again=False)
        return search.tables[int(answer.id)] if answer else typed.strip()
    except _OnlyTableError:
        return search.tables[0]
    finally:
        timer.cancel()
        finding.cancel()
        await asyncio.wait([finding])


def _which_table(search: Search) -> Question:
    if not search.tables:
        text = search.trouble or _("No table has been found yet."), _("You can type the address on the host's screen.")
        return Question(text, (Answer(WAIT, _("Keep looking")),), ())
    answers = tuple(Answer(str(place), describe_listing(table)) for place, table in enumerate(search.tables))
    return Question((_("Which table?"),), answers, tuple(table.key for table in search.tables))


async def _sit_down_or_watch(laptop: Laptop, table: Listing | str) -> None:
    try:
        await _sit_down(laptop, table, watch=laptop.start.watch)
    except TurnedAwayError as error:
        if error.code != "full" or laptop.start.watch:
            raise
        answers = [
            Answer("watch", _("Watch"), _("The host can give you a seat when one is free.")),
            Answer("", _("Back")),
        ]
        if not (await laptop.console.choose([str(error)], answers)).id:
            raise WentBackError from None
        await _sit_down(laptop, table, watch=True)


async def _sit_down(laptop: Laptop, table: Listing | str, *, watch: bool) -> None:
    password = laptop.start.password
    laptop.console.say(_("Calling {table}…", table=table if isinstance(table, str) else table.title))
    while True:
        try:
            await laptop.services.join(laptop.name, table, password=password, watch=watch)
        except TurnedAwayError as error:
            from_the_flag = password is not None and password == laptop.start.password and laptop.start.table
            if error.code not in ("password", "wrong_password") or from_the_flag:
                raise
            text = str(error), _("Type the password. Enter alone goes back.")
            password = await laptop.console.answer_to(Question(text, takes_text=True, is_secret=True))
            if not password:
                raise WentBackError from None
        else:
            return
