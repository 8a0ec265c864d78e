"""Finds every card in what a phone is sent, however it is written, and says which it may not see."""

import re

from thirtyone_protocol import RANKS, SUITS
from thirtyone_tui.presenter.narration import CardNames

_DECK = [rank + suit for rank in RANKS for suit in SUITS]
_NAMES = {names.full(card): card for names in (CardNames(), CardNames("italian", horse=True)) for card in _DECK}
_WRITTEN = re.compile(r'"([2-9TJQKA][cdhs])"|(' + "|".join(_NAMES) + ")")


def cards_in(text):
    return {code or _NAMES[name] for code, name in _WRITTEN.findall(text)}


def visible(game, seat):
    """From the host's own state: the seat's cards, and those that have lain face up in this hand."""
    hand = game.hand
    if hand is None:
        return set()
    seen = {card for event in hand.history for card in event.gave} | set(hand.middle)
    return seen.union(*(cards for owner, cards in enumerate(hand.cards) if owner == seat or game.showdown))
