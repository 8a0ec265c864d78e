"""`thirtyone stats` over ten years of weekly evenings: python -m benchmarks.league

Times are the CPU time of the whole command, start-up included. The saved games are 50 different ones among four to six
baseline players, of all five presets in turn, saved over and over under new ids.
"""

import os
import random
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median

from thirtyone_tui import engine
from thirtyone_tui.bots import choose
from thirtyone_tui.records import RecordWriter
from thirtyone_tui.rules import PRESETS, preset

_NAMES = ("Anna", "Mia", "Dad", "Grandpa", "Nonna", "Leo")
_DIFFERENT = 50
_BLANK_ID = "0" * 16


def measure(games: int = 2000) -> dict[str, float]:
    """Seconds with no games, with no cache, with a full one, and after one more evening; and the games' size."""
    records = cycle([_record(seed) for seed in range(_DIFFERENT)])
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "games")
        folder.mkdir()

        def save(numbers: range) -> None:
            for number in numbers:
                text = next(records).replace(_BLANK_ID, f"{number:016x}")
                (folder / f"{number:016x}.toml").write_text(text, encoding="utf-8")

        figures = {"no games": median(_stats(home) for _ in range(5))}
        save(range(games))
        figures["no cache"] = _stats(home)
        figures["cached"] = median(_stats(home) for _ in range(5))
        save(range(games, games + 4))
        figures["four new games"] = _stats(home)
        return figures | {"megabytes": sum(path.stat().st_size for path in folder.iterdir()) / 1e6}


def _record(seed: int) -> str:
    rules, names, rng = preset(PRESETS[seed % len(PRESETS)]), _NAMES[: 4 + seed % 3], random.Random(seed)
    game, writer = engine.new_game(rules, len(names)), RecordWriter(rules, names, _BLANK_ID, 1.7e9 + seed)
    while game.winner is None:
        seat = game.turn
        happening: engine.Input = (
            engine.chance(game, rng)
            if seat is None
            else engine.Moved(seat, choose("baseline", engine.view_for(game, seat), rules, rng))
        )
        after = engine.apply(game, happening)
        assert isinstance(after, engine.Game)
        writer.note(game, happening, after)
        game = after
    return writer.text()


def _stats(home: str) -> float:
    before = os.times()
    command = [sys.executable, "-m", "thirtyone_tui", "stats", "--json"]
    subprocess.run(command, env=os.environ | {"THIRTYONE_HOME": home}, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:<16} {figure:6.2f}{'' if name == 'megabytes' else ' s'}")
