"""Saved evenings, a disk that fails, and the totals that everyone is left with."""

import asyncio
import errno
from contextlib import asynccontextmanager
from random import Random

import pytest

from tests.frontends.lines.conversation import conversation
from tests.net.loopback import eventually, laptop
from thirtyone_protocol import Deal, EndEvening, Ready
from thirtyone_tui.cli import main
from thirtyone_tui.host.journal import file as journal_file

HOST = ("host", "--port", "0", "--pace", "0", "--rules", "schwimmen", "--set", "lives=1", "--set", "stake=$2")


@pytest.fixture(autouse=True)
def _seeded_and_prompt(monkeypatch):
    monkeypatch.setattr("thirtyone_tui.host.options.HostOptions.rng", lambda options: Random(options.seed or 1))
    monkeypatch.setattr("thirtyone_tui.app.laptop._FIRST_PAINT_SECONDS", 0)


@asynccontextmanager
async def after_a_game():
    """Ann hosts and Ben is her guest, and each has answered 1 until one of them won."""
    async with conversation(*HOST) as ann:
        await ann.hears("To join")
        room = lambda: ann.services.seats[0].state.room  # noqa: E731
        async with conversation("join", room().addresses[0], name="Ben") as ben:
            await ben.hears("1. I'm ready")
            ben.answer_1_if_asked()
            await ann.hears("Ben: ready")
            await eventually(lambda: room().games or ann.answer_1_if_asked() or ben.answer_1_if_asked())
            await eventually(lambda: ben.services.seats[0].state.room.debts)
            yield ann, ben


def the_debt(talk):
    room = talk.services.seats[0].state.room
    [debt] = room.debts
    return f"  {room.person(debt.payer).name} pays {room.person(debt.payee).name} $2"


async def test_a_guest_who_leaves_and_a_host_who_closes_are_left_with_the_same_totals():
    async with after_a_game() as (ann, ben):
        totals = ["Ann's table, after 1 game:", the_debt(ann)]
        ben.type("quit")
        assert await ben.parting() == [*totals, "Your seat is kept. To take it up again, type: thirtyone join"]
        ann.type("quit", "quit anyway")
        assert await ann.parting() == totals


async def test_when_the_evening_is_ended_a_guest_is_told_and_left_with_the_totals():
    async with after_a_game() as (ann, ben):
        totals = ["Ann's table, after 1 game:", the_debt(ann)]
        ann.services.seats[0].send(EndEvening())
        await ben.hears("The evening is over")
        assert await ben.parting() == await ann.parting() == totals


async def test_when_the_table_is_suspended_a_guest_hears_the_totals_and_the_host_how_to_go_on():
    async with after_a_game() as (ann, ben):
        debt = the_debt(ann)
        await ann.services.leave(cut_short=True)
        assert (await ann.parting())[1:] == [debt, "The game is saved. To go on with it, type: thirtyone host"]
        await ben.hears("The host has left")
        await ben.hears("You pay Ann $2" if debt.startswith("  Ben") else "Ann pays you $2")


async def interrupted(title):
    async with laptop(*HOST, "--table", title) as app:
        ann = await app.host("Ann")
        (await app.add_seat("Ben")).send(Ready(0))
        await ann.until(lambda: ann.state.room.people[-1].ready)
        ann.send(Deal(0))
        await ann.until(lambda: ann.state.view)


async def test_every_unfinished_evening_is_offered_and_starting_afresh_deletes_none(home):
    for title in ("Monday", "Tuesday", "Wednesday"):
        await interrupted(title)
    journals = {path: path.read_bytes() for path in home.glob("evenings/*.journal")}
    async with conversation(*HOST) as ann:
        offer = await ann.hears("4. Start afresh. Unfinished games stay saved")
        assert [line.split(": ")[1].split(",")[0] for line in offer.splitlines()[3:6]] == [
            "Wednesday",
            "Tuesday",
            "Monday",
        ]
        assert all(f"--resume {path.stem[:6]}" in offer for path in journals)
        ann.type("start afresh")
        await ann.hears("Ann's table")
    assert {path: path.read_bytes() for path in journals} == journals


def test_a_headless_host_lists_the_unfinished_evenings_and_touches_none(home, capsys):
    for title in ("Monday", "Tuesday"):
        asyncio.run(interrupted(title))
    journals = {path: path.read_bytes() for path in home.glob("evenings/*.journal")}
    assert main([*HOST, "--headless", "--bots", "2", "--level", "baseline", "--start-at", "2", "--games", "1"]) == 0
    listed = [line for line in capsys.readouterr().out.splitlines() if line.startswith("  --resume ")]
    assert [("Tuesday" in line, "Players: Ann and Ben." in line) for line in listed] == [(True, True), (False, True)]
    assert {path: path.read_bytes() for path in home.glob("evenings/*.journal")} == journals


async def test_an_evening_is_deleted_only_after_a_yes_and_another_is_resumed(home):
    for title in ("Monday", "Tuesday"):
        await interrupted(title)
    async with conversation(*HOST) as ann:
        ann.type("delete", "2", "1", "delete", "2", "yes", "1")
        await ann.hears("Hand 1")
        assert ann.services.seats[0].state.room.title == "Monday"
        assert len(list(home.glob("evenings/*.journal"))) == 1


@pytest.fixture
def disk(monkeypatch):
    """Set `fault` to an error number, and no journal can be flushed."""

    class Disk:
        fault = None

    def fsync(descriptor):
        if Disk.fault:
            raise OSError(Disk.fault, "")

    monkeypatch.setattr(journal_file, "flush_to_disk", fsync)
    monkeypatch.setattr("thirtyone_tui.host.server.server._SAVE_RETRY_SECONDS", 0.02)
    return Disk


@pytest.mark.parametrize(("fault", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only")])
async def test_with_a_disk_that_takes_nothing_quitting_says_what_is_lost_and_never_that_it_is_saved(disk, fault, cause):
    disk.fault = fault
    async with conversation("play", "--pace", "0", "--seed", "3") as ann:
        await ann.hears(cause)
        ann.type("quit")
        await ann.hears("is lost")
        ann.type("quit anyway")
        assert await ann.parting() == ["The game could not be saved, so it cannot be resumed."]


async def test_a_disk_that_has_room_again_is_written_without_waiting_for_a_move(disk):
    async with conversation("play", "--pace", "0", "--seed", "3") as ann:
        await ann.hears("1. Draw")
        disk.fault = errno.ENOSPC
        ann.type("draw")
        question = (await ann.hears("You drew")).partition("You drew")[2]
        await eventually(lambda: ann.services.seats[0].state.room.trouble)
        disk.fault = None
        await eventually(lambda: not ann.services.seats[0].state.room.trouble)
        ann.type("quit")
        assert await ann.parting() == ["The game is saved. To go on with it, type: thirtyone play"]
    async with conversation("play", "--pace", "0") as ann:
        ann.type("1")
        await ann.hears(f"You drew{question.splitlines()[0]}")
