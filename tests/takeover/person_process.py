"""Starts `person.py`, tells it what to do and reads what it sees."""

import re
import sys
import time

from tests.processes.screenless import Screenless

PATIENCE_SECONDS = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class PersonProcess(Screenless):
    def __init__(self, home, arguments, namespace=()):
        self.home = home
        self.home.mkdir(exist_ok=True)
        super().__init__(arguments, home, namespace, (sys.executable, "-m", "tests.takeover.person"))

    def __exit__(self, *_):
        self.kill()
        print(self.home.name, self.output, sep="\n")  # shown if the test fails

    def wishes(self, wish):
        (self.home / "draft").write_text(wish, encoding="utf-8")
        (self.home / "draft").replace(self.home / "wish")

    def does(self, wish):
        self.wishes(wish)
        wait_until(lambda: not (self.home / "wish").exists() or self.process.poll() is not None)

    def latest(self, what):
        assert "Traceback" not in self.output
        return re.findall(rf"^{what}: (.*)", f"{what}: \n{self.output}", re.MULTILINE)[-1]

    def sits_at(self, table):
        wait_until(lambda: self.latest("table") == table or self.process.poll() is not None)
        assert self.latest("table") == table, self.output

    def plays_another_game(self):
        games = self.latest("games")
        self.does("play")
        wait_until(lambda: self.latest("games") != games)

    def records(self, folder="games"):
        return {path.name: path.read_bytes() for path in (self.home / folder).glob("*.toml")}
