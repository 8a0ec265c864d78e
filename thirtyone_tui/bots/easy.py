"""A robot that a child can beat: it often overlooks its best move, but it never makes its own hand worse."""

from random import Random

from msgspec.structs import replace

from thirtyone_protocol import Move, View
from thirtyone_tui.bots import normal
from thirtyone_tui.bots.baseline import strength
from thirtyone_tui.bots.history import is_last_turn, stands
from thirtyone_tui.rules import Rules, score

_OVERLOOKS = 0.8


def choose(view: View, rules: Rules, rng: Random) -> Move:
    if view.stage == "choice" or is_last_turn(view, rules):
        return normal.choose(view, rules)
    held = score(view.cards[:3], rules).strength
    if view.stage == "discard":  # a card taken from the pile may leave no way to keep the hand
        held = min(held, max(map(strength, view.offers)))
    harmless = [offer for offer in view.offers if offer.value is None or strength(offer) >= held]
    quiet = [offer for offer in harmless if not stands(offer, rules) and offer.move.kind not in ("take", "replace")]
    if quiet and rng.random() < _OVERLOOKS:
        return rng.choice(quiet).move
    return normal.choose(replace(view, offers=tuple(harmless)) if quiet else view, rules)
