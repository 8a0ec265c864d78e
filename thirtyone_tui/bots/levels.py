"""The robots, by name."""

import re
from random import Random

from thirtyone_protocol import Move, View
from thirtyone_tui.bots import baseline, easy, normal
from thirtyone_tui.bots.habits import NO_HABITS, Habits
from thirtyone_tui.bots.sensible import with_sensible_offers
from thirtyone_tui.rules import Rules

LEVELS = ("easy", "normal", "hard", "baseline")

_COUSIN = re.compile(r"baseline(?:([0-9]|[12][0-9]|3[01])|-never)")


def is_player(name: str) -> bool:
    """Whether the name is a level, or a baseline that knocks at another score: `baseline21`, `baseline-never`."""
    return name in LEVELS or _COUSIN.fullmatch(name) is not None


def choose(level: str, view: View, rules: Rules, rng: Random, habits: Habits = NO_HABITS) -> Move:
    """The choice of a robot of this level among `view.offers`, which must not be empty."""
    if view.stage == "showdown":
        # Only once: players who always bought back in would never finish a game.
        assert view.seat is not None
        return Move("stay_out" if view.players[view.seat].buy_backs else "buy_back")
    if level == "easy":
        return easy.choose(with_sensible_offers(view, rules), rules, rng)
    if level == "normal":
        return normal.choose(with_sensible_offers(view, rules), rules)
    if level == "hard":
        from thirtyone_tui.bots import hard  # numpy is slow to load, and no other level needs it

        return hard.choose(with_sensible_offers(view, rules), rules, habits)
    if level == "baseline":
        return baseline.choose(view, rules)
    cousin = _COUSIN.fullmatch(level)
    if cousin is None:
        raise ValueError(f"no robot is called {level!r}")
    return baseline.choose(view, rules, int(cousin[1]) if cousin[1] else baseline.NEVER)
