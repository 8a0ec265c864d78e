"""Tables for one phone in Chromium, where the other seats are bare sessions."""

from contextlib import asynccontextmanager

import thirtyone_protocol as wire
from tests.frontends.web.browser import phone
from tests.frontends.web.serving import served
from tests.presenter.players import StackedDeck
from thirtyone_tui.rules import build


class _AnnaDeals(StackedDeck):
    def choice(self, seats):
        return min(seats)


@asynccontextmanager
async def seated(preset="scat", *deals, others=0, coach=False, screen=None, **changes):
    """The table, Anna who is in charge, and Mia's phone. A deal is the top of the deck."""
    rules = build(preset, {"direction": "left", **changes})
    async with served(rules, rng=_AnnaDeals(1, rules.cards, deals), coach=coach) as table, phone(**screen or {}) as mia:
        anna = await table.sit("Anna", owner=True)
        await mia.sit(table.origin)
        table.others = [await table.sit(f"Great-aunt Wilhelmina {number}") for number in range(others)]
        yield table, anna, mia


@asynccontextmanager
async def dealt(*arguments, **options):
    """Anna deals, so Mia plays first."""
    async with seated(*arguments, **options) as (table, anna, mia):
        await mia.choose("ready")
        for other in table.others:
            other.send(wire.Ready(0))
        await anna.until(
            lambda: [person.ready for person in anna.state.room.people[1:]] == [True] * (1 + len(table.others))
        )
        anna.send(wire.Deal(0))
        await anna.until(lambda: anna.state.view)
        await mia.shows("Hand 1")
        yield table, anna, mia


@asynccontextmanager
async def after_a_game():
    """Mia knocked on 9 against 30, so she owes Anna $5. Her phone shows the results."""
    rules = {"lives": "1", "free_life": "no", "knock_at_once": "yes", "stake": "5"}
    async with dealt("scat", "2h 9s 4c Kd Qd Td 6s 7c", **rules) as (table, anna, mia):
        await mia.play(wire.Move("knock"))
        await move(anna, "draw")
        await move(anna, "discard", ("7c",))
        await mia.choose("see_results")
        await mia.shows("You pay Anna $5")
        yield table, anna, mia


async def move(session, *fields):
    """As soon as it is that session's turn."""
    state = session.state
    await session.until(lambda: state.view and state.view.offers)
    number = state.number
    session.send(wire.Play(number, wire.Move(*fields)))
    await session.until(lambda: state.number > number)


def presences(session):
    return {person.name: person.presence for person in session.state.room.people}
