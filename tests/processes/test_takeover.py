"""Real processes on three laptops, of which the host's is lost, sleeps, is cut off or hands the table over."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager

import pytest

from tests.processes.launching import environment
from tests.processes.screenless import Screenless
from tests.processes.terminal import GUARD_SECONDS
from tests.processes.three_laptops import ANN, BEN, CY, NAMES, SHORT_GAMES, all_do, all_sit_at, end_together
from tests.seeded import THIRTYONE
from tests.takeover.person_process import wait_until
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import outcome

pytestmark = pytest.mark.slow

needs_tmux = pytest.mark.skipif(not shutil.which("tmux") and os.environ.get("CI") != "true", reason="needs tmux")


def test_robots_follow_two_takeovers_by_resume_and_the_old_host_learns_that_the_table_has_moved(lan, start, tmp_path):
    def host(laptop, *flags):
        record = tmp_path / f"{laptop}.toml"
        return start(laptop, "host", "--headless", "--games", 1, "--pace", 0.05, "--record", record, *flags)

    def join(laptop, *flags):
        return start(laptop, "join", "--bot", "baseline", "--name", NAMES[laptop], *flags)

    def hands(laptop):
        record = tmp_path / f"{laptop}.toml"
        return tomllib.loads(record.read_text(encoding="utf-8")).get("hands", []) if record.exists() else []

    first = host(ANN, "--start-at", 3, "--bots", 1, "--set", "lives=12", "--password", "pear")
    ben, cy = join(BEN, "--password", "pear"), join(CY, "--password", "pear")
    wait_until(lambda: len(hands(ANN)) > 1)
    first.kill()
    second = host(BEN, "--resume")
    cy.says("Ben's laptop is the host now")
    back = host(ANN, "--resume")
    back.says("The table has moved")
    assert back.exit_code() == 0
    assert start(ANN, "join", "--bot", "easy", "10.31.0.2").says("has a password")
    wait_until(lambda: len(hands(BEN)) > len(hands(ANN)) + 1)
    cy.kill()
    second.kill()
    third = host(CY, "--resume", "--pace", 0)
    third.says("thirtyone join")
    cy = join(CY)
    assert [each.exit_code() for each in (third, ben, cy)] == [0, 0, 0]
    assert set(re.findall(r"(.*) is here", third.output)) <= {"Ben", "Cy", "Leo"}
    assert hands(CY)[: len(hands(BEN)) - 1] == hands(BEN)[:-1]
    assert outcome(read_record(tmp_path / "3.toml"))["winner"]


def test_two_who_say_yes_together_end_up_at_one_table_and_so_does_the_old_host_on_resuming(three, person):
    ann, ben, cy = three
    all_do("play", ben, cy)
    ann.plays_another_game()
    all_do("stop", *three)
    ann.kill()
    for each in (ben, cy):
        each.says("dialog: take_over")
    ben.wishes("take_over")
    cy.wishes("take_over")
    table = wait_until(lambda: re.fullmatch(r"(\w+) hosts Ben Cy\.", ben.latest("table")))
    cy.sits_at(table[0])
    ann = person(ANN, "host", "--resume")
    all_sit_at(f"{table[1]} hosts Ann Ben Cy.", ann, ben, cy)
    ann.says("This laptop is a guest now")
    end_together(*((ben, ann, cy) if table[1] == "Ben" else (cy, ann, ben)))


def test_after_a_split_the_larger_table_goes_on_and_the_games_of_both_count(lan, three):
    ann, ben, cy = three
    all_do("play", ben, cy)
    ann.plays_another_game()
    lan.cut(ANN)
    ben.does("take_over")
    all_sit_at("Ben hosts Ben Cy.", ben, cy)
    ann.sits_at("Ann hosts Ann.")
    for host in (ann, ben):
        host.plays_another_game()
    all_do("stop", *three)
    lan.heal(ANN)
    all_sit_at("Ben hosts Ann Ben Cy.", *three)
    wait_until(lambda: all(each.latest("games") == "3." for each in three))
    end_together(ben, ann, cy)


def test_one_guest_with_bad_wifi_deposes_nobody_and_somebody_removed_is_not_followed_even_without_mdns(lan, three):
    ann, ben, cy = three
    for laptop in NAMES:
        lan.drop(laptop, "udp sport 5353")
    lan.cut(CY)
    cy.does("take_over")
    cy.sits_at("Cy hosts Cy.")
    lan.heal(CY)
    all_sit_at("Ann hosts Ann Ben Cy.", *three)
    assert "none" not in ben.output
    lan.cut(CY)
    ann.does("remove Cy")
    ben.says("removed: Cy")
    ann.kill()
    cy.does("take_over")
    cy.sits_at("Cy hosts Cy.")
    lan.heal(CY)
    ben.does("take_over")
    cy.says("goodbye: removed")
    ben.sits_at("Ben hosts Ben.")
    assert "Cy hosts" not in ben.output


def test_a_stranger_who_announces_the_evening_is_told_nothing_and_deposes_nobody(lan, person, tmp_path):
    ann, ben = person(ANN, "host", *SHORT_GAMES), person(BEN, "join", "Ann")
    all_sit_at("Ann hosts Ann Ben.", ann, ben)
    wait_until(lambda: ann.latest("copies") == "1")
    program = sys.executable, "-m", "tests.takeover.stranger"
    with Screenless(["10.31.0.1"], tmp_path / "stranger", lan.on(CY), program) as stranger:
        stranger.says("posing")
        ann.kill()
        stranger.says("Enquire")
        ben.does("take_over")
        for _ in range(4):  # now from Ben's table
            stranger.says("Enquire")
        ben.sits_at("Ben hosts Ben.")
        assert set(stranger.output.split()) == {"posing", "Enquire"}


def test_a_host_that_slept_sits_down_as_a_guest_and_can_be_handed_the_table_back(three):
    ann, ben, cy = three
    all_do("play", ben, cy)
    ann.plays_another_game()
    all_do("stop", *three)
    ann.does("deal")
    wait_until(lambda: all(each.latest("hand") == "1" and each.latest("phase") == "playing" for each in three))
    ann.process.send_signal(signal.SIGSTOP)
    asleep = time.monotonic()
    cy.does("take_over")
    ben.sits_at("Cy hosts Ben Cy.")
    wait_until(lambda: "dealt again" in ben.output)
    time.sleep(max(0, asleep + 12 - time.monotonic()))
    ann.process.send_signal(signal.SIGCONT)
    all_sit_at("Cy hosts Ann Ben Cy.", *three)
    ann.does("understood")
    cy.does("offer Ann")
    ann.does("accept")
    all_do("play", *three)
    all_sit_at("Ann hosts Ann Ben Cy.", *three)
    assert "Ann's laptop is the host now. The hand" not in cy.output
    end_together(ann, ben, cy)


@contextmanager
def in_tmux(lan, folder, laptop, *arguments):
    """Yields a function that waits for a pattern on the screen, and then presses keys."""
    tmux = "tmux", "-S", str(folder / "tmux"), "-f", os.devnull, "-u"
    command = shlex.join([*lan.on(laptop), *THIRTYONE, *arguments])
    settings = environment(folder / f"laptop{laptop}", "")
    subprocess.run([*tmux, "new-session", "-d", "-x", "80", "-y", "24", command], env=settings, check=True)

    def on(text, *keys):
        wait_until(lambda: re.search(text, subprocess.check_output([*tmux, "capture-pane", "-p"], encoding="utf-8")))
        for key in keys:
            time.sleep(GUARD_SECONDS)
            subprocess.run([*tmux, "send-keys", key], check=True)

    try:
        yield on
    finally:
        subprocess.run([*tmux, "kill-server"], check=False)


@needs_tmux
def test_a_guest_is_offered_the_table_after_half_a_minute_and_takes_it_by_keyboard(lan, person, tmp_path):
    ann, cy = (
        person(ANN, "host", "--start-at", "3", "--password", "pear"),
        person(CY, "join", "Ann", "--password", "pear"),
    )
    with in_tmux(lan, tmp_path, BEN, "join", "Ann", "--name", "Ben", "--password", "pear") as on:
        on("Hand 1")
        lan.cut(ANN)
        lost = time.monotonic()
        ann.kill()
        on("Keep waiting")
        assert time.monotonic() - lost > 28
        on("Go on from here", "Down", "Enter")
        cy.sits_at("Ben hosts Ben Cy.")
        cy.says("Ben's laptop is the host now")
        on("Ben's laptop is the host now|It is Ann's turn, but")
