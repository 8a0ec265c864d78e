"""Taking a table over where a laptop has the last release."""

import pytest

from benchmarks.processes import free_port
from tests.net.loopback import unique
from tests.takeover.person_process import PersonProcess

pytestmark = pytest.mark.slow


def test_a_new_guest_is_told_that_an_old_hosts_table_cannot_be_taken_over(old, new, start, start_in_terminal):
    port = free_port()
    start(old, "host", "host", "--headless", "--port", port).says("thirtyone join")
    start(new, "rob", "join", f"127.0.0.1:{port}", "--bot", "easy").says("no other laptop can take this table over")
    app = start_in_terminal(new, "mia", "join", f"127.0.0.1:{port}", "--name", "Mia")
    app.until(lambda screen: "no other laptop can take" in screen)


def test_an_old_guest_cannot_follow_and_is_given_its_seat_back(old, new, start, start_in_terminal, tmp_path):
    title = unique()
    host = start(new, "host", "host", "--headless", "--port", 0, "--table", title, "--start-at", 2, "--set", "lives=30")
    host.says("thirtyone join")
    with PersonProcess(tmp_path / "ben", ["join", title, "--name", "Ben"]) as ben:
        mia = start_in_terminal(old, "mia", "join", title, "--name", "Mia")
        mia.until(lambda screen: "Hand 1" in screen)
        host.kill()
        ben.does("take_over")
        ben.sits_at("Ben hosts Ben.")
        mia = start_in_terminal(old, "mia", "join", title, "--name", "Mia")
        ben.does("play")
        mia.until(lambda screen: "Mia (YOU)" in screen)
        ben.sits_at("Ben hosts Ben Mia.")
