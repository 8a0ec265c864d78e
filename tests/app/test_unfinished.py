"""The evenings that a laptop could go on with: from each release, whatever their dates, and when they are damaged."""

import json
import os
import shutil
from pathlib import Path

import pytest

import thirtyone_protocol as wire
from tests.net.loopback import eventually, hosted, laptop, unique
from thirtyone_tui.cli import main
from thirtyone_tui.errors import PlainError
from thirtyone_tui.ledger.entries import EveningEnd, item_of
from thirtyone_tui.ledger.games import ended_games
from thirtyone_tui.ledger.store import EntryStore, open_ledger

SAMPLES = Path(__file__).parents[1] / "samples"
FOLDERS = ["host-dfae7c7", "guest-dfae7c7", "host-0.2.0", "guest-0.2.0"]
"""Each is a data folder as that release left it, killed in the second game. Ann had won $5 from Ben in the first."""


def install(home, *samples):
    for sample in samples:
        shutil.copytree(SAMPLES / sample, home, copy_function=shutil.copyfile, dirs_exist_ok=True)


def hosting():
    return laptop("host", "--port", "0", "--table", unique())


def stats(capsys):
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def counted():
    return [game for game in ended_games(open_ledger().entries()) if game.status == "counts"]


@pytest.mark.parametrize("folder", FOLDERS)
async def test_a_data_folder_of_each_release_goes_on_with_its_seat_its_game_and_its_league(home, capsys, folder):
    install(home, folder)
    key = json.loads((home / "sharing.json").read_bytes())["private_key"]
    printed_then = json.loads((SAMPLES / "host-dfae7c7" / "printed-by-stats.json").read_bytes())
    async with hosting() as app:
        (evening,) = app.saved_evenings().evenings
        assert (evening.games, evening.hand, evening.totals) == (1, 1, ("Ben pays Ann $5",))
        state = (await app.host("Somebody", resume=evening.id)).state
        assert (state.me.name, state.room.games, state.room.phase) == (
            "Ann" if "host" in folder else "Ben",
            1,
            "playing",
        )
        assert state.room.debts == (wire.Debt(1, 0, 500, "$"),)
    assert stats(capsys) == printed_then
    assert json.loads((home / "sharing.json").read_bytes())["private_key"] == key


@pytest.mark.parametrize("folder", ["host-dfae7c7", "guest-dfae7c7"])
async def test_a_game_that_only_an_old_journal_or_copy_holds_reaches_the_ledger_before_that_is_deleted(home, folder):
    install(home, folder)
    shutil.rmtree(home / "games")
    async with hosting() as app:
        (evening,) = app.saved_evenings().evenings
        app.delete_evening(evening.id)
        assert app.saved_evenings().evenings == ()
    assert [game.summary.winner for game in counted()] == ["Ann"]


async def test_a_guest_whose_ledger_cannot_be_written_is_told_so_on_leaving(home):
    async with hosted() as table, laptop() as app:
        await eventually(lambda: (home / "ledger.sqlite3").exists() and open_ledger().is_saved)
        (home / "ledger.sqlite3").unlink()
        (home / "ledger.sqlite3").mkdir()
        await app.join("Ben", str(table.endpoint))
        await eventually(lambda: not open_ledger().is_saved)
        await app.leave()
        assert app.parting_lines()[0].startswith("This laptop's league could not be written.")


async def test_a_journal_stays_while_the_ledger_cannot_take_its_games(home):
    install(home, "host-dfae7c7")
    (home / "ledger.sqlite3").mkdir()
    async with hosting() as app:
        (evening,) = app.saved_evenings().evenings
        with pytest.raises(PlainError, match="cannot be written to the league"):
            app.delete_evening(evening.id)
    assert list(home.glob("evenings/*.journal"))


@pytest.mark.parametrize("copy_date", [0, 2**31])
async def test_no_date_hides_or_deletes_a_guests_evening(home, copy_date):
    install(home, "host-dfae7c7", "guest-0.2.0")
    for path in home.glob("seats/*"):
        os.utime(path, (copy_date, copy_date))
    async with hosting() as app:
        evenings = app.saved_evenings().evenings
        assert len(evenings) == 2
        session = await app.host("Somebody", resume=evenings[0 if copy_date else 1].id)
        assert session.state.me.name == "Ben"


async def test_a_journal_that_has_lost_its_end_says_so_and_its_finished_game_still_counts(home):
    install(home, "host-0.2.0")
    (journal,) = home.glob("evenings/*.journal")
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join(lines[: next(at for at, line in enumerate(lines) if b"pot_won" in line)]))
    async with hosting() as app:
        saved = app.saved_evenings()
        assert "has lost its end" in saved.damaged[0]
        state = (await app.host("Somebody", resume=True)).state
        assert (state.room.games, state.room.phase, state.room.debts) == (1, "lobby", (wire.Debt(1, 0, 500, "$"),))
        assert {"journal_cut_short", "finished_elsewhere"} <= {line.phrase.code for line in state.lines}


async def test_a_copy_with_one_character_changed_is_named_and_never_resumed(home):
    install(home, "guest-0.2.0")
    (copy,) = home.glob("seats/*.sqlite3")
    copy.write_bytes(copy.read_bytes().replace(b'"hands":1', b'"hands":7', 1))
    async with hosting() as app:
        assert app.saved_evenings().damaged == (
            "This laptop's copy of the evening is damaged. Go on from another laptop.",
        )
        with pytest.raises(PlainError, match="copy of the evening is damaged"):
            await app.host("Somebody", resume=True)
    assert len(counted()) == 1


@pytest.mark.parametrize("folder", ["host-0.2.0", "guest-0.2.0"])
@pytest.mark.parametrize("resumes", [False, True])
async def test_an_evening_that_the_ledger_knows_to_have_ended_is_not_offered_or_played_again(home, folder, resumes):
    install(home, folder)
    (game,) = counted()
    pages = EntryStore(next((SAMPLES / "guest-0.2.0").glob("seats/*.sqlite3"))).entries().values()
    open_ledger().add([item_of(EveningEnd(game.ending.evening, "".join({page.last_hand for page in pages})))])
    async with hosting() as app:
        if resumes:
            session = await app.host("Somebody", resume=True)
            await eventually(lambda: session.status == "ended")
            assert (session.goodbye.phrase.code, len(session.state.room.debts)) == ("bye_had_ended", 1)
        else:
            assert app.saved_evenings().evenings == ()
    assert [*home.glob("evenings/*.journal"), *home.glob("seats/*.sqlite3")] == []
