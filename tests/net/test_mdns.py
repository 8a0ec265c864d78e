import asyncio
import sys
from contextlib import aclosing, asynccontextmanager, closing
from ipaddress import ip_interface
from unittest.mock import Mock

import pytest
from zeroconf import DNSAddress, DNSPointer, DNSService, DNSText, current_time_millis

from tests.net.loopback import eventually, false_certificate, false_table, hosted, laptop, unique
from thirtyone_tui.client.finding import searches
from thirtyone_tui.client.goodbyes import TurnedAwayError
from thirtyone_tui.net.addresses import LOOPBACK, Adapter
from thirtyone_tui.net.certificate import table_key
from thirtyone_tui.net.discovery import browse, mdns
from thirtyone_tui.net.discovery.announcements import AnnouncementSchedule
from thirtyone_tui.net.discovery.browse import TableBrowser
from thirtyone_tui.net.discovery.listing import GUESTS, NO_PORT, TABLES
from thirtyone_tui.net.discovery.mdns import Mdns
from thirtyone_tui.net.discovery.probe import Prober


@asynccontextmanager
async def announced(record, port):
    sender = Mdns()
    await sender.bind([LOOPBACK])
    sender.announce(TABLES, record, port)
    try:
        yield sender
    finally:
        await sender.close()


async def found(condition):
    async with aclosing(searches(LOOPBACK, None)) as results:
        while True:
            if tables := [table for table in (await anext(results)).tables if condition(table)]:
                return tables


async def say_nothing(link):
    pass


async def test_two_tables_with_one_long_dotted_title_are_both_found():
    title = unique("李" * 28) + "."
    async with hosted("--table", title) as one, hosted("--table", title) as other:
        for host in (one, other):
            [table] = await found(lambda table: table.key == host.key)  # noqa: B023
            assert (table.title, table.rules, table.endpoints) == (title, "Scat", [host.endpoint])


async def test_a_listing_follows_the_table_and_the_lobby_shows_who_is_looking():
    async with hosted() as host, laptop() as guest, laptop() as seeker:
        name, seen = unique("Grandpa"), []
        looking = asyncio.create_task(seeker.find(name, seen.append))
        await eventually(lambda: name in host.table.room.nearby)
        await guest.join("Mia", str(host.endpoint))
        await eventually(lambda: seen and any(t.key == host.key and t.names == ("Mia",) for t in seen[-1].tables))
        looking.cancel()
        await eventually(lambda: name not in host.table.room.nearby)


async def test_a_table_whose_announcement_was_missed_is_found_by_asking_again(monkeypatch):
    questions, ask = [], Mdns.ask
    monkeypatch.setattr(browse, "_ASK_SECONDS", 0.02)
    monkeypatch.setattr(Mdns, "ask", lambda *both: questions.append(1) or (len(questions) > 5 and ask(*both)))
    record = {
        "protocol": b"1",
        "key": table_key(false_certificate()).hex().encode(),
        "title": (title := unique()).encode(),
    }
    async with false_table(say_nothing) as endpoint, announced(record, endpoint.port):
        assert await found(lambda table: table.title == title and len(questions) > 5)


async def test_a_table_that_was_killed_is_heard_but_not_listed_even_with_another_on_its_port():
    title = unique()
    record = {"protocol": b"1", "key": b"ab" * 32, "title": title.encode()}
    async with hosted() as successor, announced(record, successor.endpoint.port), TableBrowser(LOOPBACK) as listener:
        with closing(Prober(listener)) as prober:
            while title not in [table.title for table in prober.silent]:
                assert title not in [table.title for table in await prober.poll()]


async def test_nonsense_records_do_not_hide_a_real_table():
    async with announced({"protocol": b"\xff", "key": b"\x00"}, 1), announced({}, 0), hosted() as host:
        assert await found(lambda table: table.key == host.key)


@pytest.mark.parametrize("kind", [TABLES, GUESTS])
async def test_records_that_zeroconf_itself_would_never_write_are_passed_over(kind):
    listener, now = Mdns(), current_time_millis()
    await listener.bind([LOOPBACK])
    texts = {"x" * 70: b"", "a\x01b": b"", "cut": b"\xffname=", "empty": b"\0\0\1=", "good": b"\x08name=Mia"}
    names = {f"{label}.{kind}": text for label, text in texts.items()} | {"elsewhere.example.": b"\x08name=Eve"}
    for name, text in names.items():
        records = [
            DNSPointer(kind, 12, 1, 60, name, now),
            DNSText(name, 16, 1, 60, text, now),
            DNSService(name, 33, 1, 60, 0, 0, 9, "odd.local.", now),
            DNSAddress("odd.local.", 1, 1, 60, b"\x7f\0\0\1", created=now),
            DNSAddress("odd.local.", 1, 1, 60, b"\x7f", created=now),
        ]
        listener._responders[0].zeroconf.cache.async_add_records(records)
    heard = {each.record.get(b"name") for each in listener.heard(kind)}
    await listener.close()
    assert b"Mia" in heard
    assert b"Eve" not in heard


async def test_a_table_of_a_newer_version_is_listed_and_says_who_must_update():
    record = {
        "protocol": b"2",
        "key": table_key(false_certificate()).hex().encode(),
        "title": (title := unique()).encode(),
    }
    async with false_table(say_nothing) as endpoint, announced(record, endpoint.port), laptop() as guest:
        with pytest.raises(TurnedAwayError, match=r"^You need to update"):
            await guest.join("Mia", title)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
async def test_a_new_address_is_announced_in_place_of_the_old():
    record = {"protocol": b"1", "key": b"cd" * 32, "title": (title := unique()).encode()}

    async def addresses(browser):
        while not (tables := [each for each in await browser.listen() if each.title == title]):
            pass
        return {address for table in tables for address in table.addresses}

    async with announced(record, 9) as sender, TableBrowser(LOOPBACK) as listener:
        assert await addresses(listener) == {LOOPBACK}
        await sender.bind(["127.0.0.2"])
        sender.announce(TABLES, record, 9)
        async with asyncio.timeout(60):  # the old record would have lapsed by itself after 120 seconds
            while await addresses(listener) != {"127.0.0.2"}:
                pass
        async with TableBrowser(LOOPBACK) as latecomer:
            assert await addresses(latecomer) == {"127.0.0.2"}


@pytest.mark.parametrize(("seconds", "index", "afresh"), [(1, 7, False), (3600, 7, True), (1, 8, True)])
async def test_mdns_starts_afresh_after_sleep_and_on_an_adapter_that_has_come_back(monkeypatch, seconds, index, afresh):
    monkeypatch.setattr(mdns, "time", clock := Mock(**{"time.return_value": 0}))
    ours, adapter = Mdns(), Adapter("loopback", ip_interface("127.0.0.1/8"), 7)
    await ours.follow([adapter])
    [before] = ours._responders
    clock.time.return_value = seconds
    await ours.follow([adapter._replace(system_index=index)])
    [after] = ours._responders
    await ours.close()
    assert (after is not before) == afresh


async def test_a_guest_who_was_looking_before_the_table_opened_is_shown(monkeypatch):
    guest, name = Mdns(), unique("Grandpa")
    await guest.bind([LOOPBACK])
    monkeypatch.setattr(guest, "_plan_announcement", lambda: None)  # its announcements ended long ago
    guest.announce(GUESTS, {"name": name.encode()}, NO_PORT)
    try:
        async with hosted() as host:
            assert await eventually(lambda: name in host.table.room.nearby)
    finally:
        await guest.close()


async def test_saying_the_same_record_again_sends_no_more_announcements(monkeypatch):
    sender, changes = Mdns(), []
    monkeypatch.setattr(AnnouncementSchedule, "record_changed", lambda *_: changes.append(1))
    for name in (b"Mia", b"Mia", b"Mia", b"Bob"):
        sender.announce(GUESTS, {"name": name}, NO_PORT)
    assert len(changes) == 2


async def test_without_mdns_a_table_is_joined_by_address_and_found_again_as_the_last_known(no_mdns):
    async with hosted() as host:
        async with laptop() as guest:
            session = await guest.join("Mia", str(host.endpoint))
            await session.until(lambda: "type its address" in session.state.room.trouble)
        [table] = await found(lambda table: True)
        assert (table.key, table.title, table.seat_held) == (host.key, host.table.room.title, True)


async def test_the_doctors_echo_tells_working_multicast_from_broken(request):
    assert await mdns.hears_itself([LOOPBACK])
    request.getfixturevalue("no_mdns")
    assert not await mdns.hears_itself([LOOPBACK])
