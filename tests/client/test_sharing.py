"""Sessions that share their leagues through a real table. Each has a home of its own."""

import asyncio
import time
from contextvars import ContextVar

import pytest
from msgspec.structs import replace

import thirtyone_protocol as wire
from tests.client.tables import open_table
from tests.ledger.league.entries import add, ending
from thirtyone_tui.client import league_sharing as sharing
from thirtyone_tui.files import versioned_file
from thirtyone_tui.ledger import games_folder, store
from thirtyone_tui.ledger.league import files, upgrade
from thirtyone_tui.ledger.league.sharing import LeagueTerms
from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consent
from thirtyone_tui.net import limits

HOME = ContextVar("home")


@pytest.fixture
def sit(tmp_path, monkeypatch):
    for module in (versioned_file, games_folder, store, files, upgrade):
        monkeypatch.setattr(module, "home", lambda: HOME.get(tmp_path / "host"))

    async def sit(table, name, *items, **how):
        HOME.set(tmp_path / name)
        add(*items)
        session = await table.sit(name, shares_league=True, **how)
        session.home = tmp_path / name
        return session

    return sit


async def until(session, condition):
    assert await asyncio.wait_for(session.until(lambda: condition(session.state.league)), 60)


async def agree(*sessions):
    for session in sessions:
        await until(session, lambda saved: saved.neighbours)
        HOME.set(session.home)
        laptops = {session.state.league.neighbours[0].key: Consent("", share=True)}
        await session.state.league.change_consents(lambda old: replace(old, laptops=laptops))  # noqa: B023


def games(count):
    return [ending(number, "Ann Cy") for number in range(count)]


async def test_games_cross_both_ways_at_under_half_the_pace_that_the_table_allows_and_their_owner_is_told(sit):
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", *games(200)), await sit(table, "Ben", ending(999, "Ben Cy"))
        sent, percents = [], set()
        ann._sharing._send = lambda request: sent.append((time.monotonic(), request)) or ann.send(request)
        ben.subscribe(lambda _reply: percents.update(each.percent for each in ben.state.league.neighbours))
        await agree(ann, ben)
        for session in (ann, ben):
            await until(session, lambda saved: len(saved.league.games) == 201)
    assert [arrival[1:] for arrival in ben.state.league.arrivals] == [("Ann", None), ("Ann", 200)]
    assert ([arrival[1:] for arrival in ann.state.league.arrivals], percents) == ([("Ben", 1)], {None, 30, 60, 95})
    relays = [(when, len(request.data)) for when, request in sent if isinstance(request, wire.Relay)]
    allowed = (relays[-1][0] - relays[0][0]) * limits.RELAY_BYTES_PER_SECOND
    assert 50_000 < sum(size for _when, size in relays[:-8]) < allowed / 2


async def test_a_transfer_that_loses_a_packet_starts_again(sit, monkeypatch):
    monkeypatch.setattr(sharing, "_STALL_SECONDS", 0.3)
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", *games(20)), await sit(table, "Ben")
        lost = []

        def send(request):
            is_lost = not lost and isinstance(request, wire.Relay) and len(request.data) > 3000
            return lost.append(request) if is_lost else ann.send(request)

        ann._sharing._send = send
        await agree(ann, ben)
        await until(ben, lambda saved: len(saved.league.games) == 20)
        assert lost


async def test_a_yes_that_another_app_takes_back_holds_from_the_next_message(sit):
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", *games(1)), await sit(table, "Ben")
        await agree(ann)
        await until(ben, lambda saved: saved.neighbours and saved.neighbours[0].has_agreed)
        CONSENTS_FILE.change(lambda consents: replace(consents, laptops={}))
        await agree(ben)
        await until(ben, lambda saved: not saved.neighbours[0].has_agreed)
        assert store.open_ledger().entries() == {}


async def test_a_watcher_is_asked_about_a_player_before_a_player_is_asked_about_a_watcher(sit):
    async with open_table(headless=True) as table:
        ann, television = await sit(table, "Ann", *games(1)), await sit(table, "Television", watch=True)
        for session in (ann, television):
            await until(session, lambda saved: saved.neighbours)
        assert [each.state.league.neighbours[0].is_worth_asking for each in (ann, television)] == [False, True]


async def test_a_laptop_that_meets_no_other_does_not_read_its_league(sit):
    async with open_table(headless=True) as table:
        ann, phone = await sit(table, "Ann", *games(1)), await table.sit("Dee")
        phone.send(wire.Chat("Hello"))
        await until(ann, lambda _saved: any(line.kind == "chat" for line in ann.state.lines))
        assert ann.state.league.league is None


async def test_a_failure_stops_the_sharing_says_so_and_leaves_the_game_alone(sit, monkeypatch):
    def fail(*_arguments):
        raise KeyError("a bug")

    monkeypatch.setattr(LeagueTerms, "take", fail)
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", *games(1)), await sit(table, "Ben")
        await agree(ann, ben)
        await until(ben, lambda saved: saved.sharing_trouble.startswith("Sharing has stopped"))
        ann.send(wire.Deal(0))
        await until(ben, lambda _saved: ben.state.view)


async def test_a_laptop_that_floods_a_slow_one_does_not_get_it_dropped():
    async with open_table(headless=True) as table:
        slow, decoder, heard = table.server.connect(), wire.ReplyDecoder(), []
        slow.write(wire.encode(wire.Hello(wire.PROTOCOL_VERSION, "Ann", b"a" * 16, understands=(wire.LEAGUE,))))
        ben = await table.sit("Ben")
        for batch in range(4):
            for _ in range(100):
                ben.send(wire.Relay(bytes(4000)))
            ben.send(wire.Chat(str(batch)))
            await until(ben, lambda _saved: ben.state.lines[-1].text == str(batch))  # noqa: B023
        while not any(line.text == "3" for reply in heard for line in getattr(reply, "lines", ())):
            data = await slow.read()
            assert data
            heard += decoder.feed(data)
        assert 100 < sum(isinstance(reply, wire.Relayed) for reply in heard) < 200


async def test_a_laptop_that_hears_only_relays_still_shows_the_host_that_it_is_there():
    async with open_table(headless=True) as table:
        ann, sent = await table.sit("Ann"), []
        ann._sharing._send = sent.append
        for _ in range(3):
            ann._sharing.hear(wire.Relayed(99, b""))
        assert sent == [wire.Pong()]
