"""Sessions that share their leagues through a real table. Each has a home of its own."""

import asyncio
import time
from contextvars import ContextVar

import pytest

import thirtyone_protocol as wire
from tests.client.tables import open_table
from tests.records.games import keep, new_game, played
from thirtyone_tui.files import storage, versioned_file
from thirtyone_tui.net import limits
from thirtyone_tui.records.sharing.consents import CONSENTS_FILE, Laptop
from thirtyone_tui.records.sharing.holdings import Holdings

HOME = ContextVar("home")


@pytest.fixture
def sit(tmp_path, monkeypatch):
    for module in (storage, versioned_file):
        monkeypatch.setattr(module, "home", HOME.get)

    async def sit(table, name, *records):
        HOME.set(tmp_path / name)
        if records:
            keep(*records)
        session = await table.sit(name, library=tmp_path / name / "games")
        session.home = tmp_path / name
        return session

    return sit


async def until(session, condition):
    assert await asyncio.wait_for(session.until(lambda: condition(session.state.league)), 60)


async def agree(*sessions, old_games=()):
    for session in sessions:
        await until(session, lambda league: league.neighbours)
        HOME.set(session.home)
        key, old = session.state.league.neighbours[0].key, dict.fromkeys(old_games, True)
        session.state.league.change_consents(lambda was: was.with_laptop(key, Laptop("", True)).with_old_games(old))  # noqa: B023


async def test_games_cross_a_headless_table_both_ways_at_half_the_pace_that_it_allows(sit, monkeypatch):
    async with open_table(headless=True) as table:
        ann = await sit(table, "Ann", played("house", ["Ann", "Ben", "Cy", "Dee"], 1))
        ben = await sit(table, "Ben", new_game(2, "Ben Cy"))
        sent, send = [], ann.send
        monkeypatch.setattr(
            ann._sharing, "_send", lambda request: sent.append((time.monotonic(), request)) or send(request)
        )
        await agree(ann, ben, old_games=[f"{1:016x}"])
        for session in (ann, ben):
            await until(session, lambda league: len(league.library.games) == 2)
        assert [each.name for each in ben.state.league.neighbours] == ["Ann"]
    allowed = (sent[-1][0] - sent[0][0]) * limits.MESSAGES_PER_SECOND * limits.BYTES_PER_MESSAGE
    assert 3000 < sum(len(request.data) for _, request in sent[:-1]) < 0.55 * allowed


async def test_a_yes_that_another_app_takes_back_holds_from_the_next_message(sit):
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", new_game(1, "Ann Cy")), await sit(table, "Ben")
        await agree(ann)
        await until(ben, lambda league: league.neighbours and league.neighbours[0].has_agreed)
        key = ann.state.league.neighbours[0].key
        CONSENTS_FILE.change(lambda consents: consents.with_laptop(key, Laptop("Ben", share=False)))
        await agree(ben)
        await until(ben, lambda league: not league.neighbours[0].has_agreed)
        assert not (ben.home / "games").exists()


async def test_a_first_evening_makes_no_key_and_sends_nothing(sit):
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann"), await sit(table, "Ben")
        ben.send(wire.Chat("Hello"))
        await until(ann, lambda _league: any(line.kind == "chat" for line in ann.state.lines))
        assert (ann.home.exists(), ann.state.league.library) == (False, None)


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyError("a bug")])
async def test_a_failure_stops_the_sharing_says_so_and_leaves_the_game_alone(sit, monkeypatch, fault):
    def fail(*_arguments):
        raise fault

    monkeypatch.setattr(Holdings, "take_game", fail)
    async with open_table(headless=True) as table:
        ann, ben = await sit(table, "Ann", new_game(1, "Ann Cy")), await sit(table, "Ben")
        await agree(ann, ben)
        await until(ben, lambda league: league.sharing_trouble.startswith("Sharing has stopped"))
        ann.send(wire.Deal(0))
        await until(ben, lambda _league: ben.state.view)
