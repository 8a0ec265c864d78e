import asyncio
import secrets

import pytest

from tests.client.tables import open_table
from tests.net.loopback import eventually, false_table, hosted, laptop
from thirtyone_protocol import Chat, Goodbye, Ping, Refused, Room, Update, Welcome, encode
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.client.handshake import Handshake
from thirtyone_tui.client.reconnect import NetworkRoute
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.net import limits, sockets
from thirtyone_tui.rules import preset, rulebook

WELCOME = encode(Welcome(0)) + encode(Update(Room("False", "lobby", ()), rulebook(preset("scat"), 2)))


async def test_a_broken_link_is_mended_with_the_same_seat_and_cards():
    async with open_table(headless=True, start_at=2) as table:
        ann, _ = await table.sit("Ann"), await table.sit("Bob")
        await ann.until(lambda: ann.state.view)
        before, statuses = (ann.state.you, ann.state.view.cards), []
        ann.subscribe(lambda reply: reply or statuses.append((ann.status, ann.send(Chat("Hello?")))))
        ann._link.abort()
        await ann.until(lambda: len(statuses) == 2)
        assert statuses == [("reconnecting", False), ("seated", True)]
        assert (ann.state.you, ann.state.view.cards) == before


@pytest.mark.parametrize(("robot", "understands"), [(None, ("evening", "league")), ("easy", ())])
async def test_only_a_person_offers_to_answer_questions(robot, understands):
    assert (await Handshake(Ticket("Ann", robot=robot), None, b"").hello(bytes(16), None)).understands == understands


async def test_a_listeners_bug_is_raised_and_not_swallowed():
    async with open_table() as table:
        session = table.session(Ticket("Ann"))
        session.subscribe(lambda reply: reply and 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await session.run()


async def test_a_wait_ends_at_its_reply_though_later_ones_came_with_it():
    later = [encode(Update(Room(title, "lobby", ()))) for title in ("Second", "Third")]

    async def all_at_once(link):
        await link.read()
        link.write(b"".join([WELCOME, *later]))

    async with false_table(all_at_once) as endpoint, laptop() as guest:
        session = await guest.join("Mia", str(endpoint))
        assert session.state.room.title == "False"
        await session.until(lambda: session.state.room.title != "False")
        assert session.state.room.title == "Second"


async def test_a_table_that_goes_quiet_is_dialled_again_with_the_same_token(monkeypatch):
    hellos = []

    async def welcome_then_nothing(link):
        hellos.append(await link.read())
        link.write(WELCOME)

    async with false_table(welcome_then_nothing) as endpoint, laptop() as guest:
        session = await guest.join("Mia", str(endpoint))
        monkeypatch.setattr(limits, "HOST_SILENCE_SECONDS", 0.2)
        await eventually(lambda: len(hellos) > 1)
        assert all(session.ticket.token in hello for hello in hellos[:2])


@pytest.mark.parametrize(
    "nonsense",
    [b"HTTP/1.1 400 Bad Request\r\n", b"\0\0\0\1\xc1", encode(Ping()), encode(Welcome(0)) + encode(Refused("No"))],
)
async def test_nonsense_from_a_host_ends_the_session_with_a_reason(nonsense):
    async def babble(link):
        link.write(nonsense)

    async with false_table(babble) as endpoint, laptop() as guest:
        with pytest.raises(TurnedAwayError, match="makes no sense"):
            await guest.join("Mia", str(endpoint))


async def test_a_host_that_floods_does_not_freeze_the_app():
    async def flood(link):
        link.write(WELCOME + encode(Refused("No")) * 10_000 + encode(Goodbye("closed", "Bye")))

    async with false_table(flood) as endpoint, laptop() as guest:
        session, turns = await guest.join("Mia", str(endpoint)), 0
        while session.status != "ended":
            await asyncio.sleep(0)
            turns += 1
        assert turns > 10


async def test_a_token_is_never_shown_to_another_certificate_at_the_same_address(monkeypatch):
    monkeypatch.setattr(sockets, "_REDIAL_SECONDS", 0.01)
    heard = []

    async def eavesdrop(link):
        heard.append(await link.read())

    async with false_table(eavesdrop) as endpoint:
        outcome = await NetworkRoute(secrets.token_bytes(32), endpoint, "127.0.0.1").connect()
    assert outcome.code == "new_table"
    assert set(heard) == {b""}


async def test_guests_find_a_resumed_table_at_a_new_port_with_its_password_still_on():
    async with laptop() as one, laptop() as other, laptop("join", "--name", "Eve") as stranger:
        async with hosted("--start-at", "2", "--password", "sesame") as first:
            mia = await one.join("Mia", str(first.endpoint), password="sesame")
            await other.join("Bob", str(first.endpoint), password="sesame")
            await mia.until(lambda: mia.state.view)
            before = mia.state.view
        await mia.until(lambda: mia.status == "reconnecting")
        assert mia.goodbye.code == "suspended"
        async with hosted(resume=True) as second:
            assert await mia.until(lambda: mia.status == "seated"), mia.goodbye
            assert (second.key, mia.state.view) == (first.key, before)
            with pytest.raises(TurnedAwayError, match="has a password"):
                await stranger.join("Eve", str(second.endpoint))
