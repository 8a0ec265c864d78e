"""A sound robot with habits that the baseline lacks. The numbers were tuned by simulation.

It builds towards the best prospects, three of a kind among them, and knocks on less while the hand is young. It takes
the discard only when that beats a blind draw, and it leaves a middle that is of little use to the others.
"""

from collections.abc import Callable, Sequence
from itertools import combinations

from thirtyone_protocol import Card, Cards, Move, Offer, Value, View, card_points
from thirtyone_tui.bots.baseline import best_exchange, strength
from thirtyone_tui.bots.history import is_last_turn, knock_ends_hand, stands, still_to_play, turns_elapsed
from thirtyone_tui.bots.prospects import GOALS, Outlook, knock_at, mean_card, prospects, worth
from thirtyone_tui.rules import Rules, score

KEEP_AT = 9.5  # above the deck's mean card: 17 with 40 cards and 19 with 32
POOR_MIDDLE = 0.25  # it knocks on this much less for each point that the middle is below the mean
_WORTH_PLAYING_ON = 8  # points to be gained, for which it forgoes a knock that ends the hand at once


def choose(view: View, rules: Rules) -> Move:
    """The `normal` robot's move. `view.offers` may be any subset of the legal moves."""
    assert view.value is not None
    if len(view.offers) == 1:
        return view.offers[0].move
    if view.stage == "choice":
        return Move("keep" if worth(view.value) >= mean_card(rules.cards) + KEEP_AT else "switch")
    if view.stage == "turn" and rules.table == "pile":
        return _draw_or_take(view, view.value, rules)
    return _exchange(view, rules).move


def _draw_or_take(view: View, held: Value, rules: Rules) -> Move:
    offers = {offer.move.kind: offer for offer in view.offers}
    take = offers.get("take")
    if take is None:
        return Move("knock" if "knock" in offers and worth(held) >= _knock_threshold(view, rules) else "draw")
    assert view.pile is not None
    drawing_adds = prospects(rules).outlook(view.cards).after_draw - worth(held)
    if view.knocker is not None:
        return Move("take" if _worth(take) - worth(held) > drawing_adds else "draw")
    worth_a_turn = _WORTH_PLAYING_ON if knock_ends_hand(view, rules) else 3
    if "knock" in offers and _worth(take) < worth(held) + worth_a_turn and worth(held) >= _knock_threshold(view, rules):
        return Move("knock")
    with_discard = max(_promise((*pair, view.pile), rules) for pair in combinations(view.cards, 2))
    return Move("take" if with_discard > _promise(view.cards, rules) + 0.8 * drawing_adds + 0.5 else "draw")


def _exchange(view: View, rules: Rules) -> Offer:
    """The best offer when discarding, or on a turn in a game with a middle."""
    sure = [offer for offer in view.offers if offer.value is not None]
    if view.stage == "discard":
        quiet = [offer for offer in sure if not offer.knocks]
        if is_last_turn(view, rules) or not quiet:
            return best_exchange(sure)
        best = max(quiet, key=lambda offer: _promise(offer.cards, rules))
    else:
        rate = rating(view, rules)
        # Of moves that are as good as each other, the one that moves the fewest cards looks the most sensible.
        sure.sort(key=lambda offer: (offer.move.kind == "swap_all", len(offer.move.give)))
        quiet = [offer for offer in sure if not stands(offer, rules)]
        if is_last_turn(view, rules) or not quiet:
            return max(sure, key=lambda offer: (strength(offer), rate(offer)))
        best = max(quiet, key=rate)
    stand = max((offer for offer in sure if stands(offer, rules)), key=strength, default=None)
    if stand is None or _worth(stand) < _knock_threshold(view, rules):
        return best
    worth_a_turn = _WORTH_PLAYING_ON if knock_ends_hand(view, rules) else 0.01 if _worth(stand) >= 30 else 1
    return best if _worth(best) >= _worth(stand) + worth_a_turn else stand


def rating(view: View, rules: Rules) -> Callable[[Offer], float]:
    """Rates a turn with a middle: by the hand that it makes, less what it leaves for those still to play."""
    latest = {event.seat: event.took[-1] for event in view.history if event.kind == "swap"}
    wanted = [latest[seat][1] for seat in still_to_play(view, rules) if seat in latest]
    cards, outlook = view.cards + view.middle, prospects(rules).outlook
    denied = {card: denial(card, wanted, rules) for card in cards}

    def rate(offer: Offer) -> float:
        held, kept = _worth(offer), outlook(offer.cards)
        own = 3 * held if held >= 30 else 0.7 * held + kept.after_draw + worth_of_an_out(rules) * _outs(kept)
        left = _outs(outlook(tuple(card for card in cards if card not in offer.cards))) if rules.swap_two else 0
        return own + sum(map(denied.__getitem__, offer.cards)) - left

    return rate


def denial(card: Card, wanted: Sequence[str], rules: Rules) -> float:
    """What it is worth to keep a card from those who want these suits: far more where two can be taken at once."""
    return (0.45 if rules.swap_two else 0.12) * card_points(card) * (1 + 0.45 * wanted.count(card[1]))


def worth_of_an_out(rules: Rules) -> float:
    """What each card is worth that would make 30 or more: less where two can be taken at once."""
    return 0.35 if rules.swap_two else 1


def _worth(offer: Offer) -> float:
    assert offer.value is not None
    return worth(offer.value)


def _promise(cards: Cards, rules: Rules) -> float:
    """What the hand should be worth after a draw, with a bonus for each card that would make 30 or more."""
    value, outlook = score(cards, rules), prospects(rules).outlook(cards)
    if worth(value) >= 30:
        return 2 * worth(value)
    return outlook.after_draw + 0.1 * worth(value) + 0.7 * _outs(outlook)


def _outs(outlook: Outlook) -> int:
    """How many cards would make 30 or more."""
    return outlook.outs[GOALS.index(30)].bit_count()


def _knock_threshold(view: View, rules: Rules) -> float:
    if knock_ends_hand(view, rules):
        return mean_card(rules.cards) + 7 + 4 / len(view.order)  # only hands as they were dealt are to be beaten
    # A middle of low cards does the others little good on their last turns.
    poor_middle = POOR_MIDDLE * sum(mean_card(rules.cards) - card_points(card) for card in view.middle)
    return knock_at(rules, len(view.order), turns_elapsed(view, rules)) - poor_middle
