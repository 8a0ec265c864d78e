import asyncio
import secrets
import sys

import msgpack
import pytest

from tests.net.loopback import RawGuest, eventually, hello, hosted, laptop
from thirtyone_protocol import Chat, Goodbye, Ping, Pong, Update, encode
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.net import limits, sockets
from thirtyone_tui.net.link import SocketLink

pytestmark = pytest.mark.usefixtures("no_mdns")  # or guests who look for tables would call, and be counted


def frame(body):
    return len(body).to_bytes(4, "big") + body


PAST_A_LIMIT = {
    "a frame that declares a gigabyte": ((2**30).to_bytes(4, "big"), "nonsense"),
    "an array that declares 100 million items": (frame(b"\xdd\x05\xf5\xe1\x00"), "nonsense"),
    "deep nesting": (frame(b"\x91" * 4000 + b"\xc0"), "nonsense"),
    "an extension type": (frame(msgpack.packb({"type": "pong", "x": msgpack.ExtType(1, b"x")})), "nonsense"),
    "true for a number": (frame(msgpack.packb({"type": "ready", "number": True})), "nonsense"),
    "a long word": (frame(msgpack.packb({"type": "add_robot", "level": "x" * 65})), "nonsense"),
    "a flood": (encode(Pong()) * 2000, "too_fast"),
    "a flood of unknown messages": (frame(msgpack.packb({"type": "later"})) * 20_000, "too_fast"),
}


async def test_each_peer_past_a_limit_is_told_why_and_nobody_else_notices():
    async def offend(data):
        guest = await (await RawGuest.at(host.endpoint)).sit(watch=True)
        guest.link.write(data)
        return await guest.last_word()

    async with hosted() as host, laptop() as services:
        mia, statuses = await services.join("Mia", str(host.endpoint)), set()
        mia.subscribe(lambda _: statuses.add(mia.status))
        codes = await asyncio.gather(*(offend(data) for data, _ in PAST_A_LIMIT.values()))
        assert dict(zip(PAST_A_LIMIT, codes, strict=True)) == {name: code for name, (_, code) in PAST_A_LIMIT.items()}
        mia.send(Chat("Quiet in here"))
        await mia.until(lambda: "Quiet in here" in [line.text for line in mia.state.lines])
        assert statuses == {"seated"}


@pytest.mark.parametrize(("protocol", "who"), [(0, "You need"), (2, "The host needs")])
async def test_a_version_mismatch_says_who_must_update(protocol, who):
    async with hosted() as host:
        guest = await RawGuest.at(host.endpoint)
        guest.say(hello(protocol=protocol))
        goodbye = await guest.hear(Goodbye)
        guest.link.abort()
        assert (goodbye.code, goodbye.reason.startswith(who)) == ("version", True)


async def test_nothing_but_a_hello_may_come_first():
    async with hosted() as host:
        guest = await RawGuest.at(host.endpoint)
        guest.say(Chat("Hi"))
        assert await guest.last_word() == "nonsense"


async def test_there_is_only_so_long_for_the_handshake_and_the_hello(monkeypatch):
    async with hosted() as host:
        monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
        reader, writer = await asyncio.open_connection(*host.endpoint)
        assert await reader.read() == b""
        writer.close()
        halfway = RawGuest(host.server.connect())
        halfway.link.write(encode(hello())[:-1])
        assert await halfway.last_word() == "too_slow"


async def test_a_guest_who_goes_silent_is_away_and_keeps_the_seat(monkeypatch):
    async with hosted() as host:
        token = secrets.token_bytes(16)
        guest = await (await RawGuest.at(host.endpoint)).sit("Mia", token=token)
        assert await guest.hear(Ping) == Ping()
        monkeypatch.setattr(limits, "GUEST_SILENCE_SECONDS", 0.05)
        guest.say(Pong())
        guest.mute = True
        assert await guest.last_word() == "too_slow"
        assert [(person.name, person.presence) for person in host.table.room.people] == [("Mia", "away")]
        assert host.table.knows(token)


async def test_a_handshake_held_up_on_an_abandoned_link_does_not_unseat_its_sender():
    async with hosted() as host:
        reader, writer = await asyncio.open_connection(*host.endpoint)
        token = secrets.token_bytes(16)
        mia = await (await RawGuest.at(host.endpoint)).sit("Mia", token=token)
        await writer.start_tls(sockets._guest_context(), server_hostname="")
        abandoned = RawGuest(SocketLink(reader, writer))
        abandoned.say(hello("Mia", token=token))
        assert await abandoned.hear(Update) is None
        mia.say(Chat("Still here"))
        await mia.hear_line("Still here")
        for guest in (mia, abandoned):
            guest.link.abort()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
async def test_connections_that_never_say_hello_crowd_out_only_themselves(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WAITING", 4)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 600)
    async with hosted() as host:
        patient = await RawGuest.at(host.endpoint)
        idlers = [await asyncio.open_connection(*host.endpoint, local_addr=("127.0.0.2", 0)) for _ in range(10)]
        for reader, _ in idlers[:7]:
            assert await reader.read() == b""
        await patient.sit()
        patient.link.abort()
        for _, writer in idlers:
            writer.close()


async def test_past_the_most_connections_a_stranger_is_refused_but_a_seat_is_reclaimed(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 1)
    async with hosted() as host, laptop() as services:
        token = secrets.token_bytes(16)
        stale = await (await RawGuest.at(host.endpoint)).sit("Mia", token=token)
        with pytest.raises(TurnedAwayError, match="as many connections"):
            await services.join("Bob", str(host.endpoint), watch=True)
        back = await (await RawGuest.at(host.endpoint)).sit("Mia", token=token)
        assert await stale.last_word() == "replaced"
        back.link.abort()


@pytest.mark.slow
async def test_there_is_room_for_twelve_players_and_120_watchers(monkeypatch):
    monkeypatch.setattr(limits, "GUEST_SILENCE_SECONDS", 600)
    async with hosted() as host:
        guests = [await (await RawGuest.at(host.endpoint)).sit(f"G{each}", watch=each >= 12) for each in range(132)]
        await eventually(lambda: sum(person.presence == "here" for person in host.table.room.people) == 132)
        guests[0].say(Chat("All here?"))
        await guests[-1].hear_line("All here?")
        for guest in guests:
            guest.link.abort()


async def test_a_closing_table_keeps_the_line_open_until_its_goodbye_has_been_heard(monkeypatch):
    monkeypatch.setattr("thirtyone_tui.host.server.connection._LINGER_SECONDS", 0)
    monkeypatch.setattr(limits, "FAREWELL_SECONDS", 600)
    async with hosted() as host:
        guest, closed = await (await RawGuest.at(host.endpoint)).sit(), []
        monkeypatch.setattr(SocketLink, "close", lambda link: closed.append(link))
        host.server.close()
        assert (await guest.hear(Goodbye)).code == "closed"
        await host.run_on_server(asyncio.sleep(0))  # any timer that was due has then run
        assert closed == []
        guest.link.abort()


async def test_a_table_closes_although_a_guest_never_hangs_up(monkeypatch):
    monkeypatch.setattr(limits, "FAREWELL_SECONDS", 0.1)
    async with hosted() as host:
        guest = await (await RawGuest.at(host.endpoint)).sit()
    assert await guest.last_word() == "closed"
