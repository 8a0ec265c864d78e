"""Games and their records, for tests that need some."""

import random
from itertools import islice

from tests.engine.hands import record, written_hand
from tests.engine.strategies import random_steps
from thirtyone_tui import engine
from thirtyone_tui.bots import choose
from thirtyone_tui.records import RecordWriter
from thirtyone_tui.records.saved_games import games_folder
from thirtyone_tui.rules import build

CHRISTMAS_EVE = 1_766_604_600.0  # 2025-12-24 19:30 UTC
ANN_WINS = record("scat", 2, written_hand("As Ks Qs / 7h 8h 2d", stock="5c"), start=(1, 1))
BEN_WINS = record("scat stake=3sweets", 2, written_hand("7h 8h 2d / As Ks Qs", stock="5c"), start=(1, 1))


def save(name, text, day=1):
    games_folder().mkdir(parents=True, exist_ok=True)
    (games_folder() / f"{name}.toml").write_text(f"date = 2025-01-{day:02}\n{text}", encoding="utf-8")


def written(
    rules, names, rng, *, game_id="0123456789abcdef", started=CHRISTMAS_EVE, most_steps=None, lives=None, **how
):
    """The steps of a random game, and its writer. A latecomer takes the name of a leaver if there is one."""
    writer, steps, names = RecordWriter(rules, names, game_id, started), [], list(names)
    for step in islice(random_steps(engine.new_game(rules, len(names), lives), rng, **how), most_steps):
        gone = [name for name, player in zip(names, step[0].players, strict=False) if player.status == "left"]
        writer.note(*step, newcomer=[*gone, "Late"][0])
        steps.append(step)
    return steps, writer


def played(preset, names, seed, *, most_hands=None, **changes):
    """The record of a game among baseline players."""
    rules, rng = build(preset, changes), random.Random(seed)
    game, writer = engine.new_game(rules, len(names)), RecordWriter(rules, names, f"{seed:016x}", 0)
    while game.winner is None and not (game.showdown and game.hands_dealt == most_hands):
        if game.turn is None:
            happening = engine.chance(game, rng)
        else:
            happening = engine.Moved(game.turn, choose("baseline", engine.view_for(game, game.turn), rules, rng))
        before, game = game, engine.apply(game, happening)
        writer.note(before, happening, game)
    return writer.text()
