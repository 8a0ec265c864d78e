"""The coach suggests the move that `hard` would make, and says why, or at what risk."""

from thirtyone_protocol import Advice, Move, Offer, Phrase, Value, View
from thirtyone_tui.bots import hard
from thirtyone_tui.bots.habits import NO_HABITS, Habits
from thirtyone_tui.bots.history import is_last_turn, stands, unseen_cards
from thirtyone_tui.bots.instructions import advice, instruction
from thirtyone_tui.bots.outcomes import Forecast
from thirtyone_tui.bots.prospects import worth
from thirtyone_tui.bots.sensible import unbeatable_offers, with_sensible_offers
from thirtyone_tui.i18n.phrases import coach as say
from thirtyone_tui.i18n.template import Template
from thirtyone_tui.rules import Rules, best_score, score
from thirtyone_tui.rules.scoring import is_thirty_one, is_three_aces, level

_CLEARLY = 0.15  # of a life; well above the error of a forecast
# Odds that are easy to picture, close enough together that rounding costs at most five points.
_ODDS = (
    *((1, total) for total in (100, 50, 30, 20, 15, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2)),
    *((2, 5), (4, 9), (5, 9), (3, 5), (2, 3), (3, 4), (4, 5), (6, 7), (9, 10), (19, 20), (99, 100)),
)
_CLOSE = 0.4  # of a life: a knock that is worse by more is not what the player is wondering about
_COMBINATIONS = {"set": say.THREE_OF_A_KIND, "sequence": say.SEQUENCE, "three_aces": say.THREE_ACES}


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
    move = hard.choose(with_sensible_offers(view, rules), rules, habits)
    return next(offer for offer in view.offers if offer.move == move)


def _is_clearly_better(best: Offer, played: Offer, view: View, rules: Rules) -> bool:
    if best.value and played.value and unbeatable_offers(view, rules):
        return level(best.value) > level(played.value)
    better, worse = hard.weigh(view, rules, (best, played), closely=True)
    return better.gain - worse.gain >= _CLEARLY


def _reason(best: Offer, view: View, rules: Rules, habits: Habits) -> Phrase:
    knocks = [offer for offer in view.offers if offer.move.kind == "knock" and offer != best]
    forecast, *knock = hard.weigh(view, rules, (best, *knocks), habits, closely=True)
    return reason(forecast, knock[0] if knock else None, view, rules)


def _unordered(move: Move) -> Move:
    return Move(move.kind, tuple(sorted(move.give)), tuple(sorted(move.take)), move.knock)


def with_odds(template: Template, chance: float) -> Phrase:
    count, total = min(_ODDS, key=lambda pair: abs(pair[0] / pair[1] - chance))
    return template(count=count, total=total)


def reason(best: Forecast, knock: Forecast | None, view: View, rules: Rules) -> Phrase:
    """The reason to give for the best move. `knock` is the forecast for knocking instead, where that is allowed."""
    offer, lowest = best.offer, rules.losers == "lowest"
    if offer.value is not None and is_thirty_one(offer.value):
        if rules.thirty_one_stops_play or (rules.three_aces_cost_everyone and is_three_aces(offer.cards)):
            return say.ENDS_THE_HAND(hand=_named(offer.value))
        if rules.thirty_one == "last_turns" and view.knocker is None:
            return say.IS_ANNOUNCED(hand=_named(offer.value))
    if view.announced and rules.table == "pile":  # the network's odds would take the 31 for an ordinary knock
        return _purpose(offer, view, rules)
    if stands(offer, rules) or is_last_turn(view, rules):
        return with_odds(say.LOWEST if lowest else say.BEATEN, best.risk)
    if knock and best.move.kind in ("draw", "pass") and best.gain - knock.gain < _CLOSE:
        return with_odds(say.LOWEST_IF_KNOCKING if lowest else say.BEATEN_IF_KNOCKING, knock.risk)
    return _purpose(offer, view, rules)


def _purpose(offer: Offer, view: View, rules: Rules) -> Phrase:
    """What a move that does not end the player's hand is for."""
    held, kept = score(view.cards[:3], rules), offer.value
    kind = offer.move.kind
    match kind:
        case "draw":
            return with_odds(say.DRAW_IMPROVES, _chance_to_improve(view, rules))
        case "keep":
            return say.GOOD_START(hand=_named(held))
        case "switch":
            return say.POOR_START(hand=_named(held))
        case "replace":
            return say.NEW_CARDS()
        case "pass":
            return say.WAITS(hand=_named(held))
    assert kept is not None
    if worth(kept) > worth(held) and _named(kept) != _named(held) and kind != "discard":
        return say.IMPROVES(before=_named(held), hand=_named(kept))
    if len({card[0] for card in offer.cards}) == 2 and len(kept.scoring) < 3 and rules.three_of_a_kind != "nothing":
        return say.KEEPS_A_PAIR(hand=_named(kept))
    assert view.value is not None
    if worth(kept) < worth(view.value):
        return say.SETTLES(hand=_named(kept))
    return (say.SPARE_CARD if kind == "discard" else say.BEST_CHANCES)(hand=_named(kept))


def _chance_to_improve(view: View, rules: Rules) -> float:
    unseen, held_worth = unseen_cards(view, rules), worth(score(view.cards, rules))
    return sum(worth(best_score((*view.cards, card), rules)) > held_worth for card in unseen) / max(len(unseen), 1)


def _named(value: Value) -> Phrase | int:
    """A hand's combination or else its points, which are whole, since only three of a kind has half a point."""
    return _COMBINATIONS[value.kind]() if value.kind in _COMBINATIONS else int(value.points)
