"""`thirtyone join --bot LEVEL`: a computer takes a seat as any guest would."""

import asyncio
import random
import time
from argparse import Namespace
from contextlib import aclosing

from thirtyone_protocol import Play, Ready, Rulebook
from thirtyone_tui.bots import choose
from thirtyone_tui.cli.laptop import Laptop
from thirtyone_tui.cli.screenless import run_until_signalled, tell
from thirtyone_tui.client.finding import PATIENCE_SECONDS, searches
from thirtyone_tui.client.session import Session
from thirtyone_tui.errors import PlainError
from thirtyone_tui.net.listing import Listing
from thirtyone_tui.rules import Rules, from_rulebook

GIVE_UP_MINUTES = 10


def join_as_robot(arguments: Namespace) -> int:
    run_until_signalled(_join(arguments))
    return 0


async def _join(arguments: Namespace) -> None:
    laptop, name = Laptop(arguments), arguments.name or "Robot"
    table = arguments.table or await _only_table(arguments.interface, name)
    try:
        session = await laptop.join(name, table, password=arguments.password, robot=arguments.bot)
        if session.state.room and session.state.me:
            tell(f"{session.state.me.name} sat down at {session.state.room.title}.")
        await play(session, arguments.bot, random.Random())
    finally:
        await laptop.leave()
    if session.goodbye is None or session.goodbye.code != "closed":
        raise PlainError(session.goodbye.reason if session.goodbye else "The connection to the table failed.")
    tell(session.goodbye.reason)


async def _only_table(interface: str | None, name: str) -> Listing:
    started, waiting = time.monotonic(), False
    async with aclosing(searches(interface, name)) as results:
        while (waited := time.monotonic() - started) < GIVE_UP_MINUTES * 60:
            search = await anext(results)
            if len(search.tables) == 1 and not search.unsettled:
                return search.tables[0]
            if len(search.tables) > 1:
                titles = ", ".join(f"{table.title} at {table.endpoints[0]}" for table in search.tables)
                raise PlainError(f"There are several tables: {titles}. Name the one to join.")
            if search.trouble and waited > PATIENCE_SECONDS:
                raise PlainError(search.trouble)
            if waited > 1 and not waiting:
                waiting = True
                tell("Waiting for a table.")
    raise PlainError(f"No table appeared in {GIVE_UP_MINUTES} minutes. To find out why, run: thirtyone doctor")


async def play(session: Session, level: str, rng: random.Random) -> None:
    """Until the session ends."""
    state, changed = session.state, asyncio.Event()
    answered: object = None
    rulebook: Rulebook | None = None
    rules: Rules | None = None

    def hear(reply: object) -> None:
        nonlocal answered
        if reply is None:  # what was sent on a link that broke may never have arrived
            answered = None
        changed.set()

    session.subscribe(hear)
    while session.status != "ended":
        changed.clear()
        view, me = state.view, state.me
        if session.status == "reconnecting":
            await _wait_for_table(session)
            continue
        if state.rulebook and state.rulebook is not rulebook:
            rulebook, rules, answered = state.rulebook, from_rulebook(state.rulebook), None
        if view and view.offers and rules and answered != (asked := ("move", view.number)):
            answered = asked
            session.send(Play(view.number, await asyncio.to_thread(choose, level, view, rules, rng)))
        elif (
            me
            and not me.ready
            and not (view and view.turn is not None)
            and answered != (asked := ("ready", state.number))
        ):
            answered = asked
            session.send(Ready(state.number))
        await changed.wait()


async def _wait_for_table(session: Session) -> None:
    tell(f"{session.goodbye.reason if session.goodbye else 'The table has gone quiet.'} Waiting for it to come back.")
    try:
        async with asyncio.timeout(GIVE_UP_MINUTES * 60):
            if await session.until(lambda: session.status == "seated"):
                tell("Back at the table.")
    except TimeoutError:
        raise PlainError(f"The table has not come back in {GIVE_UP_MINUTES} minutes. Join again when it has.") from None
