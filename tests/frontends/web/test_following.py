"""A phone follows its table to another host, and nobody else. tests/processes has this with real laptops."""

import asyncio
import hashlib
import json
import socket
from base64 import b64decode
from contextlib import asynccontextmanager
from random import Random
from urllib.parse import quote

import aiohttp
import pytest
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace
from playwright.async_api import expect

from tests.frontends.web.browser import browser, needs_chromium, phone
from tests.frontends.web.serving import LOOPBACK, close, memory_journal, served
from tests.frontends.web.tables import presences
from tests.takeover.lineages import Host
from thirtyone_tui.frontends.web import table_access
from thirtyone_tui.host.phone_seats import PhoneSeats

pytestmark = [pytest.mark.slow, needs_chromium]


@pytest.fixture
def bens_port(monkeypatch):
    """Where phones look for the laptop of a guest on loopback."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    monkeypatch.setattr(table_access, "PHONES_PORT", port)
    monkeypatch.setattr(table_access, "_PORTS_SEARCHED", 1)
    return port


@asynccontextmanager
async def lost_table(mia, **options):
    """Mia had a seat at Ann's table, which has gone. Yields that table, with the `past` for a successor."""
    journal = memory_journal()
    async with served(host=Host("Ann"), journal=journal, **options) as table:
        table.server.table.term.note_address(LOOPBACK)
        await table.sit("Ann", owner=True)
        await mia.sit(table.gateway.invitation.url)
        await mia.shows("Waiting to start")
        await mia.cut_off()
        await close(table)
        table.past = journal.entries
        await mia.back_in_range()
        yield table


def hellos(mia):
    return [message for message in mia.sent if message["type"] == "hello"]


async def asked(mia, port, times=3):
    """Until the page has had time to act on an answer from that port."""
    before = len(mia.answered)
    await mia.waits_until(lambda: sum(f":{port}/host" in url for url in mia.answered[before:]) >= times)


async def test_a_phone_follows_with_its_settings_and_bills_and_shows_the_new_host_nothing_of_the_old(bens_port):
    async with phone() as mia, lost_table(mia, code="ABCD2345") as first:
        await mia.page.evaluate("""() => {
            modules.connection.prefer("language", "de");
            modules.connection.prefer("fourColours", true);
            modules.bills.addBills({ earlier: { at: 1, rows: [], payments: [{ text: "You pay Cy $2" }] } });
        }""")
        later = Host("Cy", Host("Ben", first.host))
        async with served(host=later, past=first.past, port=bens_port, code="EFGH6789") as second:
            await mia.waits_until(lambda: len(hellos(mia)) == 2 and second.seats.room.people[1].presence == "here")
            await expect(mia.page.locator("html")).to_have_attribute("lang", "de")
            assert mia.page.url == f"{second.origin}/"
            old, new = hellos(mia)
            assert (new["token"] != old["token"], new.get("code")) == (True, None)
            await mia.until(lambda: mia.scene["body"]["players"][1]["who"]["you"])
            await mia.reload()
            await expect(mia.page.locator("html")).to_have_attribute("lang", "de")
            await expect(mia.page.locator("body")).to_have_class("four-colours")
            assert "You pay Cy $2" in await mia.page.evaluate("localStorage['thirtyone.bills']")
            assert [each.name for each in second.seats.room.people] == ["Ann", "Mia"]


async def test_a_phone_that_is_unlocked_spends_one_second_on_its_old_host_and_no_time_at_the_new(bens_port):
    async with phone() as mia, lost_table(mia) as first:
        await mia.page.clock.fast_forward(3_600_000)  # which fires its timer once, as unlocking does
        async with served(host=Host("Ben", first.host), past=first.past, port=bens_port) as second:
            joe = await second.sit("Joe", watch=True)
            await mia.wait(1000)
            assert await joe.until(lambda: presences(joe)["Mia"] == "here")


async def test_a_tab_that_wakes_after_its_owner_has_sat_down_at_the_new_host_keeps_that_later_seat(bens_port):
    async with phone() as mia, lost_table(mia) as first:
        stale = await mia.page.evaluate("modules.store.app.seat")
        async with served(host=Host("Ben", first.host), past=first.past, port=bens_port) as second:
            await mia.sit(second.origin, "Nonna")
            await mia.page.goto(f"{second.origin}/icon.svg")
            await mia.page.goto(f"{second.origin}/#moved={quote(json.dumps({'seat': stale, 'bills': {}}))}")
            await mia.until(lambda: len(hellos(mia)) == 3)
            assert hellos(mia)[2]["token"] == hellos(mia)[1]["token"]


async def test_a_phone_that_was_reloaded_can_still_follow_though_its_storage_never_held_the_secret(bens_port):
    journal = memory_journal()
    async with phone() as mia, served(host=Host("Ann"), journal=journal) as first:
        first.server.table.term.note_address(LOOPBACK)
        await mia.sit(first.origin)
        await mia.reload()
        secret = await mia.page.evaluate("modules.store.app.seat.secret")
        key = Ed25519PrivateKey.from_private_bytes(b64decode(secret)).public_key().public_bytes_raw()
        assert [b64decode(hello["standby"]["seat_key"]) for hello in hellos(mia)] == [key, key]
        assert secret not in await mia.page.evaluate("Object.values(localStorage).join()")
        await mia.cut_off()
        await close(first)
        await mia.back_in_range()
        async with served(host=Host("Ben", first.host), past=journal.entries, port=bens_port) as second:
            watcher = await second.sit("Joe", watch=True)
            await mia.waits_until(lambda: presences(watcher) == {"Mia": "here", "Joe": "here"})


def _forged(ann):
    """Has Ann's public lineage, and a voucher that somebody else signed."""
    mallory = Host("Mallory", Host("Eve"))
    mallory.lineage = (*ann.lineage, mallory.lineage[-1])
    return mallory


def _with_bens_voucher(ann):
    mallory, ben = Host("Mallory"), Host("Ben", ann)
    mallory.lineage = (*ann.lineage, replace(ben.lineage[-1], host_key=mallory.signer.key))
    return mallory


def _posing_as_ann(ann):
    mallory = Host("Mallory")
    mallory.lineage = ann.lineage
    return mallory


@pytest.mark.parametrize("stranger", [lambda ann: Host("Mallory"), _forged, _with_bens_voucher, _posing_as_ann])
async def test_a_table_that_cannot_prove_that_it_is_of_the_evening_is_sent_only_a_challenge(bens_port, stranger):
    async with phone() as mia, lost_table(mia) as first:
        fetched, port = len(mia.fetched), first.gateway.port
        async with served(host=stranger(first.host), port=bens_port), served(host=stranger(first.host), port=port):
            await asked(mia, bens_port)
            await asked(mia, port)
        assert all("/host?challenge=" in url for url in mia.fetched[fetched:] if "nowhere" not in url)
        assert len(set(mia.fetched[fetched:])) == len(mia.fetched[fetched:]), "each challenge is new"
        assert (len(hellos(mia)), mia.page.url) == (1, f"{first.origin}/")


async def test_a_stranger_at_the_old_address_who_passes_on_the_true_hosts_answers_gets_nothing(bens_port):
    async with phone() as mia, lost_table(mia) as first, aiohttp.ClientSession() as http:
        async with served(host=Host("Ben", first.host), past=first.past) as out_of_sight:
            paths = set()

            async def relay(request):
                paths.add(request.path)
                async with http.get(out_of_sight.origin + request.path_qs) as answer:
                    return web.Response(body=await answer.read())

            listen = asyncio.get_running_loop().create_server
            async with await listen(web.Server(relay), LOOPBACK, first.gateway.port):
                await asked(mia, first.gateway.port)
                await mia.page.close()
        assert paths == {"/host"}


async def test_a_phone_does_not_follow_somebody_who_was_removed_nor_whoever_took_over_from_them(bens_port, monkeypatch):
    ben = Host("Ben", Host("Ann"))
    monkeypatch.setattr(PhoneSeats, "removed", [ben.seat.key])
    async with phone() as mia, lost_table(mia) as first:
        for host in (ben, Host("Cy", ben)):
            async with served(host=host, past=first.past, port=bens_port):
                await asked(mia, bens_port)
        assert mia.page.url == f"{first.origin}/"


async def test_a_television_follows_too(bens_port):
    journal = memory_journal()
    async with phone() as screen, served(host=Host("Ann"), journal=journal) as first:
        first.server.table.term.note_address(LOOPBACK)
        await screen.page.goto(f"{first.origin}/tv")
        await screen.shows("Scan to join")
        await close(first)
        async with served(host=Host("Ben", first.host), past=journal.entries, port=bens_port) as second:
            await screen.waits_until(lambda: screen.page.url == f"{second.origin}/tv")
            await screen.shows(f"127.0.0.1:{bens_port}")


async def test_a_link_from_elsewhere_cannot_plant_a_bill_or_a_seat():
    async with served() as table, phone() as mia:
        seat = {"name": "Eve", "lineage": [{"host_key": "AAAA"}]}
        luggage = {"seat": seat, "preferences": {"sound": False}, "bills": {"any": {"at": 1, "rows": []}}}
        await mia.page.goto(f"{table.origin}/#moved={json.dumps(luggage)}")
        await expect(mia.button("Sit down")).to_be_visible()
        assert await mia.page.evaluate("Object.keys(localStorage)") == ["thirtyone.version"]
        assert mia.sent == []


async def test_the_pages_hashes_and_signatures_are_those_of_hashlib_and_openssl():
    check = """([secret, message, wrong]) => {
        const { fromHex, toHex } = modules.bytes;
        const [bytes, { key, signature }] = [Uint8Array.from(message), modules.ed25519.sign(fromHex(secret), message)];
        const spoilt = (each) => each.map((byte, index) => byte ^ (index === wrong % each.length));
        const attempts = [[key, signature, bytes], [spoilt(key), signature, bytes], [key, spoilt(signature), bytes],
            [key, signature, [...bytes, 0]]];
        return [...[modules.sha2.sha256(bytes), modules.sha2.sha512(bytes), key, signature].map(toHex),
            attempts.map((each) => modules.ed25519.isSigned(...each))];
    }"""
    rng = Random(31)
    async with served() as table, browser() as chromium:
        mia = await chromium.phone()
        await mia.page.goto(table.origin)
        for length in (0, 1, 54, 55, 56, 63, 64, 65, 110, 111, 112, 119, 127, 128, 129, 300):  # around each padding
            secret, message = rng.randbytes(32), rng.randbytes(length)
            private = Ed25519PrivateKey.from_private_bytes(secret)
            assert await mia.page.evaluate(check, [secret.hex(), list(message), rng.randrange(64)]) == [
                hashlib.sha256(message).hexdigest(),
                hashlib.sha512(message).hexdigest(),
                private.public_key().public_bytes_raw().hex(),
                private.sign(message).hex(),
                [True, False, False, False],
            ]
