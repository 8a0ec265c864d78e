"""Suggests the move that `hard` would make, and says why."""

from thirtyone_protocol import Advice, Move, Offer, Phrase, View
from thirtyone_tui.bots import hard
from thirtyone_tui.bots.habits import NO_HABITS, Habits
from thirtyone_tui.bots.instructions import advice, instruction
from thirtyone_tui.bots.reasons import reason
from thirtyone_tui.bots.sensible import certain, narrowed
from thirtyone_tui.i18n.phrases import coach as say
from thirtyone_tui.rules import Rules
from thirtyone_tui.rules.scoring import level

_CLEARLY = 0.15  # of a life; well above the error of a forecast


def advise(view: View, rules: Rules, habits: Habits = NO_HABITS) -> Advice:
    if view.stage == "showdown":
        return advice(view, Move("buy_back"), say.BUY_BACK(), say.BUY_BACK_TERMS())
    return _advice_for(_best_offer(view, rules, habits), view, rules, habits)


def review(view: View, rules: Rules, move: Move) -> Advice | None:
    played = next((offer for offer in view.offers if _unordered(offer.move) == _unordered(move)), None)
    if view.stage == "showdown" or played is None:
        return None
    best = _best_offer(view, rules, NO_HABITS)
    is_slip = best != played and _is_clearly_better(best, played, view, rules)
    return _advice_for(best, view, rules, NO_HABITS) if is_slip else None


def _advice_for(best: Offer, view: View, rules: Rules, habits: Habits) -> Advice:
    return advice(view, best.move, instruction(best, view, rules), _reason(best, view, rules, habits))


def _best_offer(view: View, rules: Rules, habits: Habits) -> Offer:
    move = hard.choose(narrowed(view, rules), rules, habits)
    return next(offer for offer in view.offers if offer.move == move)


def _is_clearly_better(best: Offer, played: Offer, view: View, rules: Rules) -> bool:
    if best.value and played.value and certain(view, rules):
        return level(best.value) > level(played.value)
    better, worse = hard.weigh(view, rules, (best, played), closely=True)
    return better.gain - worse.gain >= _CLEARLY


def _reason(best: Offer, view: View, rules: Rules, habits: Habits) -> Phrase:
    knocks = [offer for offer in view.offers if offer.move.kind == "knock" and offer != best]
    forecast, *knock = hard.weigh(view, rules, (best, *knocks), habits, closely=True)
    return reason(forecast, knock[0] if knock else None, view, rules)


def _unordered(move: Move) -> Move:
    return Move(move.kind, tuple(sorted(move.give)), tuple(sorted(move.take)), move.knock)
