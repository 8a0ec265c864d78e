import asyncio
import random
import threading
import tomllib

import pytest

from tests.client.tables import open_table
from tests.net.loopback import RawGuest, eventually
from thirtyone_protocol import Advice, AskCoach, Chat, Deal, Play, Update
from thirtyone_tui import bots
from thirtyone_tui.app.robot import play
from thirtyone_tui.client.ticket import Ticket
from thirtyone_tui.host.journal.entries import Stepped
from thirtyone_tui.host.journal.file import Journal
from thirtyone_tui.host.server import server
from thirtyone_tui.net import limits
from thirtyone_tui.rules import build

SHORT = build("scat", {"lives": "1"})


async def play_one_game(session):
    playing = asyncio.create_task(play(session, "baseline", random.Random(1)))
    await session.until(lambda: session.state.room.phase == "over")
    playing.cancel()


async def test_nobody_hears_of_a_deal_until_it_is_saved(tmp_path):
    saving, saved = threading.Event(), threading.Event()

    class SlowJournal(Journal):
        def append(self, step):
            if any(isinstance(entry, Stepped) for entry in step):
                saving.set()
                saved.wait()
            super().append(step)

    async with open_table(robots=("easy",), journal=SlowJournal(tmp_path / "j"), pace=60) as table:
        ann = await table.sit("Ann", owner=True)
        ann.send(Deal(0))
        await eventually(saving.is_set)
        for _ in range(20):
            await asyncio.sleep(0)
        early = ann.state.view
        saved.set()
        assert early is None
        assert await ann.until(lambda: ann.state.view)


async def test_what_all_watchers_are_told_is_encoded_once(monkeypatch):
    async with open_table() as table:
        watchers = [await table.sit(f"W{number}", watch=True) for number in range(10)]
        encoded, encode = [], server.encode
        monkeypatch.setattr(server, "encode", lambda reply: encoded.append(reply) or encode(reply))
        watchers[0].send(Chat("Hello"))
        for watcher in watchers:
            await watcher.until(lambda: watcher.state.lines[-1].text == "Hello")  # noqa: B023
        assert len(encoded) == 1


async def test_a_robot_that_thinks_long_holds_nobody_up(monkeypatch):
    thinking, done, think = threading.Event(), threading.Event(), server.think
    monkeypatch.setattr(server, "think", lambda question: thinking.set() or (done.wait() and think(question)))
    async with open_table(robots=("easy", "easy"), headless=True, start_at=2, games=1) as table:
        await eventually(thinking.is_set)
        try:
            assert (await table.sit("Ann", watch=True)).status == "seated"
        finally:
            done.set()


async def test_the_table_plays_on_while_the_apps_loop_is_stuck():
    async with open_table(SHORT, robots=("baseline",) * 3, headless=True, start_at=3, games=1) as table:
        await table.sit("Frozen", watch=True)
        while not table.server.table.room.games:
            threading.Event().wait(0.01)  # blocks this loop, as a terminal that stopped reading would
        assert table.server.table.room.phase == "over"


async def test_a_quick_game_is_never_taken_for_a_flood(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0)
    monkeypatch.setattr(limits, "MESSAGE_BURST", 5)
    async with open_table(robots=("baseline",), start_at=2) as table:
        ann, statuses = await table.sit("Ann", owner=True), set()
        ann.subscribe(lambda _: statuses.add(ann.status))
        await play_one_game(ann)
        assert statuses == {"seated"}


async def test_a_link_in_memory_has_the_same_rate_limit_as_a_socket():
    async with open_table() as table:
        phone = await RawGuest(table.server.connect()).sit()
        phone.say(*[Chat("spam")] * 2 * limits.MESSAGE_BURST)
        assert await phone.last_word() == "too_fast"


async def test_a_peer_that_stops_reading_is_dropped_and_nobody_else_notices(monkeypatch):
    async with open_table(robots=("baseline",), start_at=2) as table:
        await RawGuest(table.server.connect()).sit("Deaf", watch=True)
        monkeypatch.setattr(limits, "MAX_BACKLOG_BYTES", 20_000)
        ann = await table.sit("Ann", owner=True)
        await play_one_game(ann)
        assert [person.presence for person in ann.state.room.people if person.name == "Deaf"] != ["here"]


async def test_a_hello_held_up_on_an_abandoned_link_does_not_unseat_its_sender():
    async with open_table() as table:
        abandoned, ticket = RawGuest(table.server.connect()), Ticket("Ann")
        ann = await table.start(table.session(ticket))
        with pytest.raises(AssertionError):
            await abandoned.sit("Ann", token=ticket.token)
        ann.send(Chat("Still here"))
        assert await ann.until(lambda: ann.state.lines[-1].text == "Still here")


async def test_the_record_file_and_the_games_folder_hold_the_finished_game(tmp_path, home):
    record, games = tmp_path / "game.toml", home / "games"
    async with open_table(SHORT, robots=("baseline",), start_at=2, record=record) as table:
        ann = await table.sit("Ann", owner=True)
        await play_one_game(ann)
        hands, kept = ann.state.view.hand, games / f"{ann.state.room.records[0]}.toml"
        await eventually(kept.exists)
    recorded, saved = (tomllib.loads(path.read_text(encoding="utf-8")) for path in (record, kept))
    assert len(saved["hands"]) == hands
    del saved["evening"], saved["seats"]  # only the league needs these
    assert recorded == saved


async def test_a_record_file_that_cannot_be_written_is_announced_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    async with open_table(SHORT, robots=("baseline",), start_at=2, record=tmp_path / "file" / "game.toml") as table:
        ann = await table.sit("Ann", owner=True)
        await play_one_game(ann)
        assert await ann.until(lambda: "--record" in ann.state.room.trouble)


async def test_a_record_file_that_was_in_use_at_the_last_hand_is_written_on_closing(tmp_path):
    (tmp_path / "folder").touch()
    record = tmp_path / "folder" / "game.toml"
    async with open_table(SHORT, robots=("baseline",) * 2, headless=True, start_at=2, record=record) as table:
        watcher = await table.sit("Ann", watch=True)
        await watcher.until(lambda: watcher.state.room.games)
        watcher.send(Chat("Over?"))  # answered only after the last hand's attempt to write
        await watcher.until(lambda: watcher.state.lines[-1].text == "Over?")
        (tmp_path / "folder").unlink()
    assert len(tomllib.loads(record.read_text(encoding="utf-8"))["hands"]) == watcher.state.view.hand


async def test_a_robot_that_cannot_think_costs_nobody_the_game(monkeypatch):
    choose = bots.choose
    monkeypatch.setattr(bots, "choose", lambda level, *rest: 1 / 0 if level == "hard" else choose(level, *rest))
    async with open_table(SHORT, robots=("hard",), start_at=2) as table:
        ann = await table.sit("Ann", owner=True)
        await play_one_game(ann)
        assert ann.state.room.games == 1


async def test_a_coach_that_cannot_think_says_so_and_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(bots, "advise", lambda *_: 1 / 0)
    async with open_table(robots=("baseline",), start_at=2, coach=True) as table:
        ann, heard = await table.sit("Ann", owner=True), []
        await ann.until(lambda: ann.state.view and ann.state.view.offers)
        ann.subscribe(lambda reply: isinstance(reply, Advice) and heard.append(reply.why))
        ann.send(AskCoach(ann.state.number))
        assert await ann.until(lambda: heard)
        assert "cannot work this one out" in heard[0]


async def test_a_bug_in_the_table_stops_it_loudly(monkeypatch):
    async def provoke():
        async with open_table() as table:
            guest = await RawGuest(table.server.connect()).sit()
            monkeypatch.setattr(table.server.table, "receive", lambda *_: 1 / 0)
            guest.say(Chat("Boom"))
            assert await guest.hear(Update) is None

    with pytest.raises(ZeroDivisionError):
        await provoke()


async def test_a_move_sent_twice_is_played_once():
    async with open_table(headless=True, start_at=2) as table:
        seats = [await table.sit("Ann"), await table.sit("Bob")]
        for seat in seats:
            await seat.until(lambda: seat.state.view)  # noqa: B023
        [mover] = [seat for seat in seats if seat.state.view.offers]
        view = mover.state.view
        for request in (Play(view.number, view.offers[0].move),) * 2 + (Chat("Done"),):
            mover.send(request)
        await mover.until(lambda: mover.state.lines[-1].text == "Done")
        assert mover.state.view.number == view.number + 1
