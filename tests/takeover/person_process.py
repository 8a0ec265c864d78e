"""Starts `person.py`, tells it what to do and reads what it sees."""

import re
import sys
import time

from tests.processes.screenless import Screenless
from thirtyone_tui.ledger.games import ended_games
from thirtyone_tui.ledger.store import EntryStore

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
        self.home.with_suffix(".draft").write_text(wish, encoding="utf-8")
        self.home.with_suffix(".draft").replace(self.home.with_suffix(".wish"))

    def does(self, wish):
        self.wishes(wish)
        wait_until(lambda: not self.home.with_suffix(".wish").exists() or self.process.poll() is not None)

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

    def games(self):
        """Those that count, by the ledger on its disk."""
        games = ended_games(EntryStore(self.home / "ledger.sqlite3").entries())
        return [game for game in games if game.status == "counts" and game.summary.winner]
