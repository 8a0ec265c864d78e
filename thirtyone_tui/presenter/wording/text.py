"""Sentences with cards in them. There is no other markup, so a player's words are only ever text."""

import re
from typing import TypeAlias

from thirtyone_protocol import Card

Text: TypeAlias = str
"""A sentence in which a card may be marked, for a front end to draw."""

CARD_MARK = "\0"
"""The mark before a card's two letters. No name can hold a control character, so no name can pass for a card."""

_MARKED_CARD = re.compile(f"{CARD_MARK}([2-9TJQKA][cdhs])")


def marked(card: Card) -> Text:
    return CARD_MARK + card


def split_cards(text: Text) -> list[str]:
    """Words and cards by turns, starting with words."""
    return _MARKED_CARD.split(text)
