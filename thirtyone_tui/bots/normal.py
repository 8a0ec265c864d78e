"""A sound player with three habits that the baseline lacks.

It builds towards the best prospects, three of a kind among them; it takes the discard only when that beats a blind
draw; and it knocks on less while the hand is young. The numbers were tuned by simulation.
"""

from itertools import combinations

from thirtyone_protocol import Cards, Move, Offer, Value, View
from thirtyone_tui.bots import baseline
from thirtyone_tui.bots.prospects import GOALS, mean_card, prospects, worth
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import is_thirty_one

_TURN_ENDINGS = ("discard", "swap", "swap_all", "pass")


def choose(view: View, rules: Rules) -> Move:
    assert view.value is not None
    if view.stage == "choice":
        return baseline.choose(view, rules, _knock_at(view, rules))
    if view.stage == "turn" and rules.table == "pile":
        return _draw_or_take(view, view.value, rules)
    if view.knocker is not None:
        return baseline.choose(view, rules)
    quiet = [offer for offer in view.offers if offer.cards and not offer.knocks]
    if view.stage == "discard":
        return max(quiet, key=lambda offer: _promise(offer.cards, rules)).move
    best = max(quiet, key=lambda offer: _worth(offer) + _promise(offer.cards, rules))
    knock = max((offer for offer in view.offers if offer.knocks), key=baseline.strength, default=None)
    return (knock if knock and _should_knock(knock, best, view, rules) else best).move


def _draw_or_take(view: View, held: Value, rules: Rules) -> Move:
    offers = {offer.move.kind: offer for offer in view.offers}
    take = offers["take"]
    assert take.value is not None
    assert view.pile is not None
    drawing_adds = prospects(rules).outlook(view.cards).after_draw - worth(held)
    if view.knocker is not None or is_thirty_one(take.value):
        return Move("take" if _worth(take) - worth(held) > drawing_adds else "draw")
    if "knock" in offers and _should_knock(offers["knock"], take, view, rules):
        return Move("knock")
    with_discard = max(_promise((*pair, view.pile), rules) for pair in combinations(view.cards, 2))
    return Move("take" if with_discard > _promise(view.cards, rules) + 0.8 * drawing_adds + 0.5 else "draw")


def _worth(offer: Offer) -> float:
    assert offer.value is not None
    return worth(offer.value)


def _promise(cards: Cards, rules: Rules) -> float:
    """What the hand should be worth after a draw, with a bonus for each card that would make 30 or more."""
    value, outlook = score(cards, rules), prospects(rules).outlook(cards)
    if worth(value) >= 30:
        return 2 * worth(value)
    return outlook.after_draw + 0.1 * worth(value) + 0.7 * outlook.outs[GOALS.index(30)].bit_count()


def _should_knock(knock: Offer, instead: Offer, view: View, rules: Rules) -> bool:
    """With enough in hand, unless the other move gains several points or makes 31."""
    held, within_reach = _worth(knock), _worth(instead)
    return held >= _knock_at(view, rules) and within_reach < held + 3 and not held < 31 <= within_reach


def _knock_at(view: View, rules: Rules) -> float:
    """A point more each circuit; less in a crowd, where one weak hand is enough; more with a deck of high cards."""
    players = len(view.order)
    circuits = sum(event.kind in _TURN_ENDINGS for event in view.history) / players
    return min(11.7 + mean_card(rules.cards) + circuits + 4 / players, 28)
