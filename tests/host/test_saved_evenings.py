import os
import random
from pathlib import Path

import pytest

from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.host.journal.entries import Forgotten
from thirtyone_tui.host.journal.file import InUseError, Journal
from thirtyone_tui.host.journal.format import HEADER, Mark, encode_step
from thirtyone_tui.host.saved_evenings import SavedEvenings
from thirtyone_tui.host.table.state.setup import Setup
from thirtyone_tui.rules import preset

SETUP = Setup("Any", preset("house"), headless=True)
MID_HAND = (Path(__file__).parents[1] / "samples" / "journal-1.journal").read_bytes()
LOBBY = b"".join(MID_HAND.splitlines(keepends=True)[:2])


def saved(home, data=MID_HAND, name="a", age=0, folder="evenings"):
    path = home / folder / f"{name}.journal"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    os.utime(path, (1e9 - age, 1e9 - age))
    return path


def resume(wanted=None):
    return SavedEvenings(solo=False).resume(SETUP, random.Random(1), wanted)


def start_afresh(solo=False):
    """Returns what was offered and what was reported."""
    evenings = SavedEvenings(solo=solo)
    offered, damage = evenings.offer()
    evenings.decline()
    return [each.path for each in offered], damage


def test_the_first_versions_journal_still_resumes_mid_hand(home):
    saved(home)
    journal, table = resume()
    assert (table.room.title, table.rulebook.title, table.hand) == ("Anna's table", "Scat", 2)
    assert table.room.phase == "playing"
    assert [person.name for person in table.room.people] == ["Anna", "Mia"]
    assert journal.keys.port == 3131


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (MID_HAND.replace(b"Mia", b"Moa"), "is damaged at line"),
        (MID_HAND.replace(b"journal 1", b"journal 99"), "newer thirtyone"),
        (b"Dear diary\n", "is not a journal"),
        (encode_step([Forgotten(7)], Mark())[0], "does not replay"),
    ],
    ids=["changed", "newer", "other", "impossible"],
)
@pytest.mark.parametrize("folder", ["evenings", "solo"])
def test_damage_behind_any_number_of_later_games_is_reported_once_and_never_deleted(home, data, said, folder):
    path = saved(home, data, age=100, folder=folder)
    for number in range(5):
        saved(home, name=f"later{number}", folder=folder)
    _, [report] = start_afresh(solo=folder == "solo")
    assert said in report
    assert str(path) in report
    assert start_afresh(solo=folder == "solo") == ([], [])
    assert path.read_bytes() == data


def test_a_journal_that_an_earlier_release_could_not_read_is_offered_once_it_can_be(home):
    path = saved(home)
    path.with_suffix(".damaged").touch()
    assert start_afresh() == ([path], [])


def test_all_unfinished_evenings_are_listed_and_starting_afresh_deletes_none(home):
    paths = [saved(home, name=f"{age}{age}abcdef", age=age) for age in range(5)]
    assert start_afresh() == (paths, [])
    assert start_afresh() == ([], [])
    assert resume("44ABCD")[0].path == paths[4]
    assert all(path.exists() for path in paths)


def test_resume_alone_takes_the_latest_even_if_it_was_declined(home):
    paths = [saved(home, name=str(age), age=age) for age in range(3)]
    start_afresh()
    assert resume()[0].path == paths[0]


def test_an_unknown_id_names_those_that_there_are(home):
    saved(home, name="abc123456789")
    with pytest.raises(BadInputError, match="Choose from: abc123"):
        resume("../nope")


def test_only_the_latest_three_solo_games_and_no_empty_lobby_are_kept(home):
    lobby = saved(home, LOBBY, name="lobby", folder="solo")
    paths = [saved(home, name=str(age), age=age, folder="solo") for age in range(1, 6)]
    start_afresh(solo=True)
    assert [path.exists() for path in (lobby, *paths)] == [False, True, True, True, False, False]


def test_an_evening_is_deleted_by_its_id_unless_it_is_open(home):
    path, evenings = saved(home), SavedEvenings(solo=False)
    journal, _ = resume()
    with pytest.raises(PlainError, match="already open"):
        evenings.delete("a")
    journal.close()
    evenings.delete("a")
    assert list(path.parent.iterdir()) == []


def test_a_crash_before_the_first_step_does_not_hide_a_declined_game(home):
    declined = saved(home, age=100)
    start_afresh()
    saved(home, HEADER, name="empty")
    assert resume()[0].path == declined


def test_two_hosts_cannot_open_one_journal(home):
    path = saved(home)
    first, _ = resume()
    with pytest.raises(InUseError):
        Journal(path)
    with pytest.raises(PlainError, match="already open"):
        resume()
    assert start_afresh() == ([], [])
    first.close()
    assert start_afresh() == ([path], [])


@pytest.mark.parametrize("left", [None, b"", HEADER[:5], HEADER + b"12"])
def test_with_nothing_saved_there_is_nothing_to_resume(home, left):
    if left is not None:
        saved(home, left)
    with pytest.raises(PlainError, match="no interrupted game"):
        resume()


def test_an_empty_lobby_is_not_offered_for_resuming(home):
    saved(home, LOBBY)
    assert start_afresh() == ([], [])


def test_the_hidden_companion_that_a_mac_leaves_on_a_shared_drive_is_not_a_damaged_evening(home):
    journal = saved(home)
    saved(home, b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \n", name="._a")
    assert start_afresh() == ([journal], [])
