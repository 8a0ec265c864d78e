"""Games and their records, for tests that need some."""

import random
import tomllib
from itertools import islice

from tests.engine.hands import record, written_hand
from tests.engine.strategies import random_steps
from thirtyone_tui import engine
from thirtyone_tui.bots import choose
from thirtyone_tui.ledger.games_folder import games_folder
from thirtyone_tui.ledger.league.reading import league_on_disk
from thirtyone_tui.records.writing import RecordWriter
from thirtyone_tui.rules import build

CHRISTMAS_EVE = 1_766_604_600.0  # 2025-12-24 19:30 UTC
ANN_WINS = record("scat", 2, written_hand("As Ks Qs / 7h 8h 2d", stock="5c"), start=(1, 1))
BEN_WINS = record("scat stake=3sweets", 2, written_hand("7h 8h 2d / As Ks Qs", stock="5c"), start=(1, 1))


def save(name, text, day=1):
    games_folder().mkdir(parents=True, exist_ok=True)
    (games_folder() / f"{name}.toml").write_text(f"date = 2025-01-{day:02}\n{text}", encoding="utf-8")


def new_game(number, seats, *, day=1, evening="e1", stake=1):
    """In format 3, with a game id of that number. The first seat wins, then they go out from the last to the second.

    A name that ends in * is a robot's, and the winner takes a stake from each other person.
    """
    names = seats.split()
    lines = [f"format = 3\nid = '{number:016x}'\ndate = 2025-01-{day:02}\nevening = '{evening}'"]
    people = [name for name in names if not name.endswith("*")]
    money = dict.fromkeys(people[1:], -stake) | dict.fromkeys(people[:1], stake * (len(people) - 1))
    each = (f"{{name='{n.rstrip('*')}', robot={str(n not in people).lower()}, money={money.get(n, 0)}}}" for n in names)
    return "\n".join([*lines, f"seats = [{', '.join(each)}]", _in_order(names)])


def old_game(number, seats, *, day=1):
    return f"id = '{number:016x}'\ndate = 2025-01-{day:02}\n{_in_order(seats.split())}"


def _in_order(names):
    """The first is dealt 31 in every hand, and each of the others has one life more than the next."""
    hands = ["As Ks Qs", "7h 8h 2d", "7d 8d 2h", "7c 8c 2s"]
    lives = ", ".join(f"'{name}' = {len(names) - seat}" for seat, name in enumerate(names))
    text = f"rules = 'scat'\nplayers = {names}\nstart = {{ {lives} }}\n"
    dealer = len(names) - 1
    for left in range(len(names), 1, -1):
        deal = ", ".join(f"'{name}' = '{cards}'" for name, cards in zip(names[:left], hands, strict=False))
        text += f"[[hands]]\ndealer = '{names[dealer]}'\ndeal = {{ {deal} }}\nstock = '5c'\n"
        dealer = dealer + 1 if dealer + 1 < left - 1 else 0
    return text


def keep(*records):
    games_folder().mkdir(parents=True, exist_ok=True)
    for text in records:
        (games_folder() / f"{tomllib.loads(text)['id']}.toml").write_bytes(text.encode())


def saved_league():
    return league_on_disk().read()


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
