"""Suggests a move and says why."""

from random import Random

from thirtyone_protocol import Advice, Move, View
from thirtyone_tui.bots.levels import choose
from thirtyone_tui.rules import Rules


def advise(view: View, rules: Rules) -> Advice:
    """For a view with offers."""
    return Advice(view.number, choose("hard", view, rules, Random(0)), "This move does the most for your hand.")


def review(view: View, rules: Rules, move: Move) -> Advice | None:
    """The coach's own move, if it is clearly better than `move`."""
    advice = advise(view, rules)
    values = {offer.move: offer.value for offer in view.offers}
    played, advised = values.get(move), values[advice.move]
    return advice if played and advised and advised.points >= played.points + 5 else None
