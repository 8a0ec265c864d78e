"""Connects this process's own clients, its players and its phones, to a table that it hosts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from thirtyone_tui.client.route import LocalRoute
from thirtyone_tui.client.session import Session
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.hosted_table import HostedTable
from thirtyone_tui.host.journal.format import Keys


def local_route(hosted: HostedTable, is_owner: bool) -> LocalRoute:
    return LocalRoute(lambda: hosted.server.connect(owner=is_owner))


def own_session(hosted: HostedTable, ticket: Ticket, is_owner: bool) -> Session:
    return Session(local_route(hosted, is_owner), ticket, shares_league=is_owner)


def own_tickets(keys: Keys, name: str) -> list[Ticket]:
    """The tickets of the players at the hosting laptop, its owner first."""
    tickets = [Ticket(name), *(Ticket(*seat) for seat in keys.shared_seats)]
    for ticket, seed in zip(tickets, keys.seeds, strict=False):  # a journal of version 1 has none
        ticket.seed = seed
    return tickets


def save_own_seats(hosted: HostedTable, tickets: list[Ticket]) -> None:
    hosted.save_own_seats([(ticket.name, ticket.token, ticket.seed) for ticket in tickets])


@asynccontextmanager
async def lesson_session(name: str, game: str, pace: float = 1.0) -> AsyncIterator[Session]:
    """A session that has not begun to run, at a lesson's table that lasts as long as the block."""
    from thirtyone_tui.host.lesson_table import open_lesson

    hosted = open_lesson(game, pace)
    try:
        yield own_session(hosted, Ticket(name), is_owner=True)
    finally:
        await hosted.close()
