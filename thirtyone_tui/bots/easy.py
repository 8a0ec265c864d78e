"""A player whom a child can beat: it knows the game, but often forgets that suits matter."""

from random import Random

from thirtyone_protocol import Move, View, card_order
from thirtyone_tui.bots import baseline
from thirtyone_tui.rules import Rules

_FORGETFUL = 0.5


def choose(view: View, rules: Rules, rng: Random) -> Move:
    if view.stage == "choice" or rng.random() >= _FORGETFUL:
        return baseline.choose(view, rules)
    moves = [offer.move for offer in view.offers if not offer.knocks]
    if view.stage == "discard":
        return min(moves, key=lambda move: card_order(move.give[0]))
    if rules.table == "pile":
        return Move("draw")
    return Move("swap", (min(view.cards, key=card_order),), (max(view.middle, key=card_order),))
