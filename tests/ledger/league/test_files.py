"""The games folder and the ledger keep in step, and the league is read once for each change."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.ledger.league.entries import add, ending
from tests.records.games import ANN_WINS, BEN_WINS, keep, new_game, save, saved_league
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.ledger.games_folder import export_finished, games_folder
from thirtyone_tui.ledger.league.reading import LeagueOnDisk, league_on_disk
from thirtyone_tui.ledger.store import EntryStore, open_ledger
from thirtyone_tui.ledger.store_file import NewerStoreError
from thirtyone_tui.records import replaying


@pytest.fixture
def replayed(monkeypatch):
    """Has an element for each record that is replayed."""
    replayed, summarise = [], replaying.summarise
    monkeypatch.setattr(replaying, "summarise", lambda record: replayed.append(record) or summarise(record))
    return replayed


def restarted():
    """The league as another process reads it."""
    disk = LeagueOnDisk(EntryStore(open_ledger().path))
    disk.read()
    return disk


def winners(league):
    return [game.summary.winner for game in league.games]


def change_ledger(statement):
    with closing(sqlite3.connect(open_ledger().path)) as database, database:
        database.execute(statement)


def test_a_record_is_replayed_once_whatever_its_name_and_date_and_without_any_cache(home, replayed):
    save("a", ANN_WINS)
    saved_league()
    (games_folder() / "a.toml").rename(games_folder() / "b.toml")
    os.utime(games_folder() / "b.toml", (1, 1))
    (home / "games.cache").write_bytes(b"torn")
    assert (winners(restarted().league), len(replayed)) == (["Ann"], 1)


def test_the_file_of_a_tables_game_adds_nothing(replayed):
    add(item := ending(1, "Ann Ben"))
    export_finished([item])
    assert (list(saved_league().entries), replayed) == ([item.id], [])


@pytest.mark.skipif(sys.platform == "win32", reason="there, `st_ctime` is when the file was made")
def test_a_record_that_takes_anothers_name_size_and_date_is_still_added():
    keep(new_game(1, "Ann Ben"))
    (path,) = games_folder().iterdir()
    saved_league()
    before = path.stat()
    path.write_bytes(new_game(2, "Ben Ann").encode())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (path.stat().st_size, winners(restarted().league)) == (before.st_size, ["Ann", "Ben"])


@pytest.mark.parametrize(("changed", "started"), [(10**9, 10**9), (-(10**9), 0)])
def test_an_undated_record_is_given_its_files_date_once(changed, started):
    games_folder().mkdir(parents=True)
    (path := games_folder() / "a.toml").write_text(ANN_WINS)
    os.utime(path, (changed, changed))
    saved_league()
    os.utime(path, (2 * 10**9, 2 * 10**9))
    assert [game.started for game in restarted().league.games] == [started]


def test_a_game_whose_file_is_deleted_stays_and_gets_its_file_back():
    keep(new_game(1, "Ann Ben"))
    saved_league()
    (path,) = games_folder().iterdir()
    path.unlink()
    assert winners(saved_league()) == ["Ann"]
    list(league_on_disk().exporting())
    assert path.read_text(encoding="utf-8") == new_game(1, "Ann Ben")


def test_a_damaged_file_is_named_and_spoils_nothing():
    save("good", ANN_WINS)
    save("torn", ANN_WINS[:-9])
    (games_folder() / "folder.toml").mkdir()
    assert (winners(saved_league()), [path.name for path, _ in league_on_disk().faults.records]) == (
        ["Ann"], ["torn.toml"],
    )  # fmt: skip


def test_a_record_that_is_damaged_in_the_ledger_is_mended_from_its_file_or_else_named():
    keep(new_game(1, "Ann Ben"))
    (game,) = saved_league().games
    change_ledger("UPDATE attachments SET attachment = x'00'")
    assert league_on_disk().record(game) == open_ledger().attached(game.id) == new_game(1, "Ann Ben").encode()
    change_ledger("UPDATE attachments SET attachment = x'00'")
    next(games_folder().iterdir()).unlink()
    with pytest.raises(BadInputError, match="record is damaged"):
        restarted().record(game)


def test_a_damaged_entry_is_counted_and_its_evening_shows_no_open_line_until_it_is_mended():
    add(first := ending(1, "Ann Ben"), ending(2, "Ben Ann", stake=3))
    change_ledger("UPDATE entries SET body = x'00' WHERE rowid = 1")
    (evening,) = saved_league().still_to_pay
    assert (league_on_disk().faults.entries, evening.is_incomplete, evening.due) == (1, True, [])
    add(first)
    (evening,) = saved_league().still_to_pay
    assert (league_on_disk().faults.entries, [line[:3] for line in evening.due]) == (0, [("Ann", "Ben", 200)])


def test_a_newer_ledger_is_named_and_left_alone():
    keep(new_game(1, "Ann Ben"))
    saved_league()
    change_ledger("PRAGMA user_version = 2")
    before = open_ledger().path.read_bytes()
    assert isinstance(restarted().faults.disk, NewerStoreError)
    assert open_ledger().path.read_bytes() == before


def test_a_folder_that_cannot_be_read_is_named_and_the_ledgers_games_are_still_there():
    add(ending(1, "Ann Ben"))
    games_folder().write_text("in the way")
    assert winners(saved_league()) == ["Ann"]
    assert league_on_disk().faults.others[0].startswith("Cannot read the saved games")


def test_an_empty_league_writes_nothing(home):
    assert (saved_league().games, home.exists()) == ([], False)


def test_a_long_first_reading_that_is_cut_short_keeps_what_it_had_done(replayed):
    keep(*(new_game(number, "Ann Ben") for number in range(260)))
    assert next(each for each in league_on_disk().reading() if each.done == 255).total == 260
    assert (len(restarted().league.games), len(replayed)) == (260, 265)


def test_the_league_is_worked_out_again_only_when_an_entry_has_come_from_this_process_or_another():
    save("a", ANN_WINS)
    league = saved_league()
    assert saved_league() is league
    EntryStore(open_ledger().path).add([ending(1, "Cy Ann", day=2)])
    assert winners(saved_league()) == ["Ann", "Cy"]


def test_a_reading_that_begins_while_another_is_under_way_misses_nothing():
    save("a", ANN_WINS)
    first = league_on_disk().reading()
    next(first)
    save("b", BEN_WINS, day=2)
    assert (winners(saved_league()), list(first)) == (["Ann", "Ben"], [])


@pytest.mark.parametrize("name", ["ledger (Ann's conflicted copy)", "ledger.sync-conflict-20260101", "ledger 2"])
def test_a_sync_programs_copy_of_the_ledger_is_merged_in_and_left_alone(home, name):
    add(both := ending(1, "Ann Ben"), ending(2, "Ben Ann", day=2))
    EntryStore(copy := home / f"{name}.sqlite3").add([both, theirs := ending(3, "Cy Ann", day=3)])
    before = copy.read_bytes()
    assert (winners(saved_league()), copy.read_bytes()) == (["Ann", "Ben", "Cy"], before)
    copy.unlink()
    assert open_ledger().items([theirs.id]) == {theirs.id: theirs}


def test_records_without_an_id_and_of_one_date_keep_the_order_of_their_names():
    for number in range(8):
        save(str(number), ANN_WINS.replace("Ann", f"P{number}"))
    assert winners(saved_league()) == [f"P{number}" for number in range(8)]
