"""Real processes on three laptops, whose books agree after a flat battery, a full disk or a long absence."""

import os
import subprocess
from contextlib import contextmanager, suppress

import pytest

from tests.processes.three_laptops import ANN, BEN, CY, all_do, all_sit_at, end_together
from tests.takeover.person_process import wait_until

pytestmark = pytest.mark.slow


def play_games(host, guests, games):
    all_do("play", *guests)
    for _game in range(games):
        host.plays_another_game()
    all_do("stop", host, *guests)
    wait_until(lambda: all(each.latest("games") == host.latest("games") for each in guests))


def all_count(games, *people):
    """On the screen and on the disk."""
    wait_until(lambda: all((each.latest("games"), len(each.games())) == (f"{games}.", games) for each in people))
    assert all(each.games() == people[0].games() for each in people)


def a_week_passes(*people):
    for each in people:
        each.kill()
        for path in each.home.rglob("*"):
            os.utime(path, (earlier := path.stat().st_mtime - 7 * 86_400, earlier))


def ben_takes_over(ann, ben, cy):
    ann.kill()
    ben.does("take_over")
    all_sit_at("Ben hosts Ben Cy.", ben, cy)


@pytest.fixture
def small_disks(lan, tmp_path):
    """Ask for it before `three`, so that each laptop's data folder is a file system that can be filled."""
    homes = [tmp_path / f"laptop{laptop}" for laptop in (ANN, BEN)]
    for home in homes:
        home.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", home], check=True)
    yield
    for home in homes:
        subprocess.run(["umount", "--lazy", home], check=True)


@contextmanager
def full_disk(person):
    filler = person.home / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while file.write(bytes(4096)):
            pass
    yield
    filler.unlink()


def test_an_old_host_who_goes_on_next_week_gains_the_games_that_it_missed(three, person):
    ann, ben, cy = three
    play_games(ann, [ben, cy], 1)
    ben_takes_over(ann, ben, cy)
    play_games(ben, [cy], 3)
    a_week_passes(cy, ben, ann)
    ann, cy = person(ANN, "host", "--resume"), person(CY, "join", "Ann")
    all_count(4, ann, cy)
    assert (cy.games(), "3 games from another table" in ann.output) == (ben.games(), True)
    end_together(ann, cy)


def test_an_evening_that_the_others_finished_and_ended_shows_its_bill_and_is_not_played_again(three, person):
    ann, ben, cy = three
    play_games(ann, [ben, cy], 1)
    ann.does("deal")
    wait_until(lambda: all(each.latest("phase") == "playing" for each in three))
    ben_takes_over(ann, ben, cy)
    play_games(ben, [cy], 1)
    ben.does("end")
    assert [ben.exit_code(), cy.exit_code()] == [0, 0]
    bill = cy.output.rpartition("goodbye: closed")[2]
    a_week_passes(cy, ben, ann)
    ann = person(ANN, "host", "--resume")
    person(CY, "join", "Ann")
    assert ann.exit_code() == 0
    assert "This evening has ended already" in ann.output
    assert (ann.output.rpartition("goodbye: closed")[2], ann.games()) == (bill, ben.games())
    assert (len(ann.games()), list(ann.home.glob("evenings/*.journal"))) == (2, [])


def test_somebody_who_left_after_one_game_and_resumes_first_costs_nobody_the_other_three(three, person):
    ann, ben, cy = three
    play_games(ann, [ben, cy], 1)
    cy.does("quit")
    ann.sits_at("Ann hosts Ann Ben.")
    play_games(ann, [ben], 3)
    a_week_passes(ben, ann, cy)
    cy = person(CY, "host", "--resume")
    ben = person(BEN, "join", "10.31.0.3")
    ann = person(ANN, "host", "--resume")
    all_sit_at("Cy hosts Ann Ben Cy.", ann, ben, cy)
    all_count(4, ann, ben, cy)


def test_a_guest_whose_disk_was_full_for_two_games_takes_over_with_all_five(small_disks, three, person):
    ann, ben, cy = three
    play_games(ann, [ben, cy], 1)
    with full_disk(ben):
        play_games(ann, [ben, cy], 2)
        assert len(ben.games()) == 1
    play_games(ann, [ben, cy], 2)
    a_week_passes(cy, ben, ann)
    all_count(5, person(BEN, "host", "--resume"))


def test_a_host_with_a_full_disk_whose_terminal_is_closed_leaves_the_guests_able_to_go_on(small_disks, three):
    ann, ben, cy = three
    with full_disk(ann):
        play_games(ann, [ben, cy], 2)
        ann.does("deal")
        wait_until(lambda: all(each.latest("phase") == "playing" for each in three))
        assert "cannot save" in ben.latest("trouble")
        ann.does("quit")
        assert ann.exit_code() == 0
    ben_takes_over(ann, ben, cy)
    play_games(ben, [cy], 1)
    all_count(3, ben, cy)
    end_together(ben, cy)


def test_a_laptop_that_was_away_for_five_games_has_all_six_and_the_same_bill(lan, three):
    ann, ben, cy = three
    play_games(ann, [ben, cy], 1)
    lan.cut(CY)
    ann.sits_at("Ann hosts Ann Ben.")
    play_games(ann, [ben], 5)
    lan.heal(CY)
    all_count(6, ann, ben, cy)
    end_together(ann, ben, cy)
