"""The table's part in the league: what its records say, who is sent which, and the messages that it passes on."""

import asyncio
import tomllib

import pytest

import thirtyone_protocol as wire
from tests.client.tables import open_table
from tests.host.party import Party, for_money
from tests.records.games import keep, saved_league
from thirtyone_tui.ledger.games import ended_games
from thirtyone_tui.ledger.store import EntryStore
from thirtyone_tui.records.reading import WrittenSeat, parse_record
from thirtyone_tui.rules import build

NEW = {"understands": (wire.EVENING, wire.LEAGUE)}


def fetched(guest, game=-1):
    assert guest.send(wire.FetchRecord(guest.room.records[game])) is None
    return guest.heard[-1].data


def relayed(guest):
    return [reply for reply in guest.heard if isinstance(reply, wire.Relayed)]


def test_a_record_names_the_robots_the_winner_and_the_peoples_money(safe):
    party = for_money(lives=2, robots=("normal",))
    safe += [{0, 1}, {0, 1}, {0}, {0}]
    guests = party.start("Ann", "Ben")
    watcher = party.join("Cy", watch=True, **NEW)
    while party.table.room.phase == "playing":
        party.next_hand(guests)
        party.wait(60)
    seats = {seat.name: seat for seat in parse_record(fetched(watcher)).seats}
    assert [name for name, seat in seats.items() if seat.robot] == ["Leo"]
    assert [name for name, seat in seats.items() if seat.winner] == [p.name for p in watcher.room.people if p.wins]
    assert {name: seat.money * 100 for name, seat in seats.items() if seat.money} == party.totals != {}


def test_the_games_of_one_evening_name_it_alike_also_after_a_crash_and_settle_as_the_table_did(safe):
    party = for_money()
    safe += [{0}, {1}]
    guests = party.start("Ann", "Ben", "Cy", "Dee")
    party.restart()
    for guest in guests:
        guest.connect(**NEW)
    party.next_hand(guests)
    keep(*(fetched(guests[0], game).decode() for game in (0, 1)))
    (evening,) = saved_league().evenings
    name = {person.id: person.name for person in party.table.room.people}
    assert [line[:4] for line in evening.due] == [
        (name[d.payer], name[d.payee], d.amount, d.unit) for d in party.table.room.debts
    ]
    assert (len(evening.games), len(evening.due)) == (2, 2)


def test_a_game_that_is_called_off_has_a_record_only_if_its_pot_was_won(safe):
    party = for_money(robots=("normal", "normal"))
    safe += [{1, 2, 3}, set()]
    ann, _ben = party.start("Ann", "Ben")
    ann.connect(**NEW).send(wire.CallOff())
    assert WrittenSeat("Ben", money=5) in parse_record(fetched(ann)).seats
    ann.send(wire.Deal(0))
    assert ann.send(wire.CallOff()) is None
    assert len(ann.room.records) == 1


def test_a_program_that_names_no_feature_is_sent_the_current_format(safe):
    party = for_money(asks=False)
    safe.append({0})
    _ann, ben = party.start("Ann", "Ben")
    assert tomllib.loads(fetched(ben).decode())["format"] == 3


def test_a_relay_reaches_only_whom_it_is_for_among_those_who_understand_it():
    party = Party()
    ann, ben, cy = (party.join(name, **NEW) for name in ("Ann", "Ben", "Cy"))
    old, saved = party.join("Old"), len(party.journal)
    for relay in (wire.Relay(b"all"), wire.Relay(b"one", cy.you), wire.Relay(b"old", old.you), wire.Relay(b"no", 99)):
        assert ann.send(relay) is None
    assert [[reply.data for reply in relayed(guest)] for guest in (ann, ben, cy, old)] == [
        [], [b"all"], [b"all", b"one"], [],
    ]  # fmt: skip
    assert ({reply.sender for reply in relayed(cy)}, len(party.journal)) == ({ann.you}, saved)


@pytest.mark.parametrize("is_blocked", [False, True])
async def test_a_host_saves_the_games_of_guests_that_keep_none_once_its_disk_lets_it(safe, home, is_blocked):
    safe.append({0})
    home.mkdir()
    if is_blocked:
        (home / "ledger.sqlite3").mkdir()
    async with open_table(build("scat", {"lives": "1", "free_life": "no"}), headless=True) as table:
        ann, _ben = await table.sit("Ann"), await table.sit("Ben")
        ann.send(wire.Deal(0))
        await asyncio.wait_for(ann.until(lambda: ann.state.room.records), 60)
        if is_blocked:
            await asyncio.wait_for(ann.until(lambda: "league cannot be written" in ann.state.room.trouble), 60)
            (home / "ledger.sqlite3").rmdir()
    on_disk = EntryStore(home / "ledger.sqlite3")
    assert [game.summary.winner for game in ended_games(on_disk.entries())] == ["Ann"]


async def test_a_solo_game_that_is_left_once_it_is_lost_is_saved_as_lost(safe):
    safe.append({1, 2})
    rules = build("scat", {"lives": "1", "free_life": "no"})
    async with open_table(rules, solo=True, robots=("easy", "easy")) as table:
        ann = await table.sit("Ann", owner=True)
        ann.send(wire.Deal(0))
        await asyncio.wait_for(ann.until(lambda: ann.state.view), 60)
    (game,) = saved_league().games
    assert (game.solo, game.entrants["ann", False].place) == (True, 3)
