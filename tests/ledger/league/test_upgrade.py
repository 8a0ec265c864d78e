"""Data folders that earlier releases wrote, each with what its own `stats --json` printed, and the ledger's sample."""

import json
import os
import shutil
from functools import partial
from pathlib import Path

import msgspec
import pytest

from tests.records.games import keep, new_game, saved_league
from thirtyone_tui.cli import main
from thirtyone_tui.ledger.entries import LedgerEntry
from thirtyone_tui.ledger.games_folder import games_folder
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.reading import league_on_disk
from thirtyone_tui.ledger.store import open_ledger
from thirtyone_tui.ledger.transfer.consents import CONSENTS_FILE, Consent, laptop_private_key

SAMPLES = Path(__file__).parents[2] / "samples"


def install(release, home):
    """Git keeps no dates, so the files get those that the release's cache has."""
    shutil.copytree(SAMPLES / f"data-{release}", home)
    cache = msgspec.msgpack.decode((home / "summaries.cache").read_bytes())
    for name, known in cache["files"].items():
        known[1] -= known[1] % 100  # Windows keeps no finer date
        os.utime(home / "games" / name, ns=(known[1], known[1]))
    (home / "summaries.cache").write_bytes(msgspec.msgpack.encode(cache))
    return json.loads((home / "printed-by-stats.json").read_bytes())


def stats(capsys, *flags):
    assert main(["stats", "--json", *flags]) == 0
    printed, complaints = capsys.readouterr()
    assert not complaints
    return json.loads(printed)


@pytest.mark.parametrize("has_cache", [True, False])
@pytest.mark.parametrize("release", ["a54fd30", "dfae7c7"])
def test_stats_gives_all_that_the_release_gave(home, capsys, release, has_cache):
    printed = install(release, home)
    if not has_cache:
        (home / "summaries.cache").unlink()
    for now in (stats(capsys), stats(capsys)):
        assert {field: now[field] for field in printed} == printed
    assert all(Path(file).exists() for each in stats(capsys, "--evenings")["evenings"] for file in each["files"])
    assert saved_league().still_to_pay == []


def test_the_last_releases_summaries_spare_the_replay_of_every_game_that_counts(home, monkeypatch):
    install("dfae7c7", home)
    shutil.rmtree(games_folder() / "set-aside")
    monkeypatch.delattr("thirtyone_tui.records.replaying.summarise")
    assert (len(saved_league().games), (home / "summaries.cache").exists()) == (5, False)


def test_a_game_that_was_set_aside_stays_uncounted_unless_it_counted_too(home):
    install("dfae7c7", home)
    assert sorted(game.status for game in saved_league().games) == ["counts"] * 5 + ["not_counted"]
    for path in games_folder().glob("*.toml"):
        path.unlink()
    assert sorted(game.status for game in saved_league().games) == ["counts"] * 5 + ["not_counted"]


def test_the_key_and_the_answers_are_kept(home):
    install("dfae7c7", home)
    before = (home / "sharing.json").read_bytes()
    consents = CONSENTS_FILE.read()
    assert (consents.laptops, list(consents.old_games.values())) == ({"b" * 64: Consent("Ben", share=True)}, [False])
    assert (laptop_private_key(), (home / "sharing.json").read_bytes()) == (consents.private_key, before)


def test_an_old_mark_that_is_undone_does_not_come_back(home):
    home.mkdir()
    shutil.copy(SAMPLES / "names-1.json", home / "names.json")
    assert (saved_league().names.groups(), list(saved_league().names.robots.values())) == ({"Zoe": ["Zoë"]}, ["Ivy"])
    league_on_disk().mark(partial(League.separating, name="Zoë"))
    assert saved_league().names.groups() == {}


@pytest.mark.parametrize(
    ("content", "complaint"), [(b'{"version": 2}', "from a newer thirtyone"), (b'{"version": 1, "sa', "is damaged")]
)
def test_old_marks_that_cannot_be_read_are_named_and_left_alone(home, content, complaint):
    keep(new_game(1, "Zoe Ann"))
    (home / "names.json").write_bytes(content)
    assert (saved_league().people, complaint in league_on_disk().faults.others[0]) == (["Ann", "Zoe"], True)
    assert (home / "names.json").read_bytes() == content


def test_the_ledgers_first_version_opens_whole_with_every_kind_of_entry(home):
    home.mkdir()
    shutil.copy(SAMPLES / "ledger-1.sqlite3", open_ledger().path)
    league = saved_league()
    kinds = {kind.__name__ for kind in LedgerEntry.__args__} - {"CopyPage"}
    assert {type(entry).__name__ for entry in league.entries.values()} == kinds
    assert (open_ledger().lacking(list(league.entries)), league_on_disk().faults.entries) == ([], 0)
    (evening,) = league.evenings
    assert [(*line[:3], is_paid) for line, is_paid in evening.lines] == [
        ("Ben", "Ann", 100, True),
        ("Cyril", "Ann", 50, False),
    ]
    assert league.people == ["Ben", "Cyril", "Gran"]
