"""`thirtyone join --bot LEVEL`: a robot takes a seat as any guest would."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import aclosing
from functools import lru_cache
from typing import TypeAlias

from thirtyone_protocol import Move, Play, Ready, Refused, Reply, Rulebook, Update, View
from thirtyone_tui.app.commands import Start
from thirtyone_tui.app.laptop import Laptop
from thirtyone_tui.bots import choose
from thirtyone_tui.bots.habits import NO_HABITS, after_hand
from thirtyone_tui.client.finding import PATIENCE_SECONDS, searches
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.state import what_happened
from thirtyone_tui.errors import PlainError
from thirtyone_tui.i18n import _
from thirtyone_tui.i18n.received import received, table_title
from thirtyone_tui.net.discovery.listing import Listing
from thirtyone_tui.rules import from_rulebook

GIVE_UP_MINUTES = 10

Say: TypeAlias = Callable[[str], object]


async def join_as_robot(laptop: Laptop, start: Start, level: str, interface: str | None, say: Say) -> None:
    """Plays until the evening ends. Raises `PlainError` if the table is lost before that."""
    name = start.name or "Robot"
    table = start.table or await _only_table(interface, name, say)
    try:
        session = await laptop.join(name, table, password=start.password, robot=level)
        if session.state.room and session.state.me:
            say(_("{name} sat down at {table}.", name=session.state.me.name, table=table_title(session.state.room)))
        await play(session, level, random.Random(), say)
    finally:
        await laptop.leave()
    if session.goodbye is None or session.goodbye.code != "closed":
        raise PlainError(_why_gone(session) or _("The connection to the table failed."))
    say(_why_gone(session))


def _why_gone(session: Session) -> str:
    return received(session.goodbye.phrase, session.goodbye.reason) if session.goodbye else ""


async def _only_table(interface: str | None, name: str, say: Say) -> Listing:
    started, waiting = time.monotonic(), False
    async with aclosing(searches(interface, name)) as results:
        while (waited := time.monotonic() - started) < GIVE_UP_MINUTES * 60:
            search = await anext(results)
            if len(search.tables) == 1 and not search.unsettled:
                return search.tables[0]
            if len(search.tables) > 1:
                titles = ", ".join(f"{table.title} ({table.endpoints[0]})" for table in search.tables)
                raise PlainError(_("There are several tables: {tables}. Name the one to join.", tables=titles))
            if search.trouble and waited > PATIENCE_SECONDS:
                raise PlainError(search.trouble)
            if waited > 1 and not waiting:
                waiting = True
                say(_("Waiting for a table."))
    raise PlainError(
        _("No table appeared in {minutes} minutes. To find out why, run: thirtyone doctor", minutes=GIVE_UP_MINUTES)
    )


async def play(session: Session, level: str, rng: random.Random, say: Say = print) -> None:
    """Makes the robot's moves until the session ends."""
    state, changed = session.state, asyncio.Event()
    sent: tuple[type, int] | None = None
    last_move = None
    refused = False

    def hear(reply: Reply | None) -> None:
        nonlocal sent, refused
        # Ask again after a broken link, and after a refusal once something has changed, such as a pause ending.
        was_heard = sent is not None and sent[0] is Ready and state.me is not None and state.me.ready
        if reply is None or was_heard or (refused and isinstance(reply, Update)):
            sent, refused = None, False
        refused |= isinstance(reply, Refused)
        changed.set()

    session.subscribe(hear)
    while session.status != "ended":
        changed.clear()
        view, me = state.view, state.me
        if session.status == "reconnecting":
            await _wait_for_table(session, say)
            continue
        if state.takeover.move is not last_move and (last_move := state.takeover.move):
            say(" ".join(what_happened(last_move, state.lines)))
        if view and view.offers and state.rulebook and sent != (Play, view.number):
            sent = Play, view.number
            move = await asyncio.to_thread(_move, level, view, [*state.hands.values()], state.rulebook, rng)
            session.send(Play(view.number, move))
        elif me and not me.ready and (view is None or view.turn is None) and sent != (Ready, state.number):
            sent = Ready, state.number
            session.send(Ready(state.number))
        await changed.wait()


def _move(level: str, view: View, hands: list[View], rulebook: Rulebook, rng: random.Random) -> Move:
    try:
        habits = NO_HABITS
        for hand in hands:
            habits = after_hand(habits, hand.history, hand.showdown) if hand.showdown else habits
        return choose(level, view, _rules(rulebook), rng, habits)
    except (LookupError, ValueError, TypeError, AssertionError, StopIteration, ArithmeticError) as error:
        raise PlainError(_("The table sent a view of the game that makes no sense.")) from error


_rules = lru_cache(maxsize=1)(from_rulebook)


async def _wait_for_table(session: Session, say: Say) -> None:
    say(_("{reason} Waiting for it to come back.", reason=_why_gone(session) or _("The table has gone quiet.")))
    try:
        async with asyncio.timeout(GIVE_UP_MINUTES * 60):
            if await session.until(lambda: session.status == "seated"):
                say(_("Back at the table."))
    except TimeoutError:
        raise PlainError(
            _("The table has not come back in {minutes} minutes. Join again when it has.", minutes=GIVE_UP_MINUTES)
        ) from None
