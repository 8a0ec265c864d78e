"""Rules out the moves that anyone at the table would see as silly. Every level but `baseline` chooses from the rest."""

from msgspec.structs import replace

from thirtyone_protocol import Cards, Offer, Value, View
from thirtyone_tui.bots.baseline import strength
from thirtyone_tui.bots.history import is_last_turn, stands, turns_elapsed, turns_played, unseen_cards
from thirtyone_tui.rules import Rules, best_score, score
from thirtyone_tui.rules.scoring import is_thirty_one

_IDLE_SWAPS = 3  # turns without a new best hand, after which a robot swaps only for one
LONG_HAND = {"pile": 20, "middle": 12}  # circuits, after which it knocks


def with_sensible_offers(view: View, rules: Rules) -> View:
    """The view with only the sensible offers, of which there is always one."""
    offers = unbeatable_offers(view, rules)
    if not offers:
        offers = _making_progress(view, rules) or list(view.offers)
        offers = [offer for offer in offers if not _spoils_a_great_hand(offer, view)] or offers
    return view if len(offers) == len(view.offers) else replace(view, offers=tuple(offers))


def unbeatable_offers(view: View, rules: Rules) -> list[Offer]:
    """The offers that no other can beat whatever the hidden cards are, where that can be worked out.

    That is so for a hand that stops play, and on a last turn, after which only the hand's strength counts.
    """
    if view.stage == "choice":
        keeps = [offer for offer in view.offers if offer.move.kind == "keep"]
        return keeps if _is_great(view.value) else []
    sure = [offer for offer in view.offers if offer.value is not None]
    top = max(sure, key=strength)
    strongest = [offer for offer in sure if strength(offer) == strength(top)]
    assert top.value is not None
    assert view.value is not None
    if rules.thirty_one != "plays_on" and is_thirty_one(top.value):
        return strongest
    if not is_last_turn(view, rules):
        return []
    blind = [offer for offer in view.offers if offer.value is None]
    if top.value.strength == view.value.strength:
        # A card that is drawn can be thrown away again, so trying one is never worse than a pass.
        return blind or [offer for offer in strongest if offer.move.kind == "pass"] or strongest
    if rules.table == "pile" and all(
        best_score((*view.cards, card), rules).strength <= top.value.strength for card in unseen_cards(view, rules)
    ):
        return strongest
    return strongest + blind


def _is_great(value: Value | None) -> bool:
    return value is not None and (value.ranked or value.points >= 30)


def _spoils_a_great_hand(offer: Offer, view: View) -> bool:
    held = view.value
    return held is not None and _is_great(held) and offer.value is not None and strength(offer) < held.strength


def _making_progress(view: View, rules: Rules) -> list[Offer]:
    """The offers, less swaps that go round in a circle and, in a long hand, anything that puts off its end."""
    if view.stage == "choice" or len(view.history) <= len(view.order):
        return list(view.offers)
    long = turns_elapsed(view, rules) >= LONG_HAND[rules.table] * len(view.order)
    if long and not any(stands(offer, rules) for offer in view.offers):
        return list(view.offers)
    if rules.table == "pile":
        return [offer for offer in view.offers if not long or offer.knocks]
    hands = _hands_held(view)
    strengths = [score(hand, rules).strength for hand in hands]
    best, held_before = max(strengths), set(map(frozenset, hands))
    idle = len(hands) - 1 - strengths.index(best) >= _IDLE_SWAPS

    def progresses(offer: Offer) -> bool:
        if stands(offer, rules) or offer.value is None or strength(offer) > best:
            return True
        if long or offer.move.kind == "pass":
            return not long
        return strength(offer) > strengths[-1] or not (idle or frozenset(offer.cards) in held_before)

    return [offer for offer in view.offers if progresses(offer)]


def _hands_held(view: View) -> list[Cards]:
    """The player's own hand before each of their turns, the present one last."""
    hands = [view.cards]
    for event in reversed(turns_played(view)):
        if event.seat == view.seat:
            hands.append((*(card for card in hands[-1] if card not in event.took), *event.gave))
    return hands[::-1]
