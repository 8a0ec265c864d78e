"""Cards as people type them."""

import re

from thirtyone_protocol import Cards, clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.i18n import _
from thirtyone_tui.rules.rules import Rules

_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤,;", "cdhscdhs  ", "\ufe0e\ufe0f")
_CARDS = re.compile(r"(?:[2-9tjqka][cdhs])+")


def read_cards(text: str, rules: Rules) -> Cards:
    """Reads cards such as `As 10h, 7♣`, in any letter case. Each must be a different card of the deck."""
    tidy = text.split()
    if len(set(tidy).intersection(rules.cards)) == len(tidy):  # The quick path, for cards as records write them.
        return tuple(tidy)
    cards: list[str] = []
    for word in text.translate(_SIGNS).split():
        run = word.lower().replace("10", "t")
        if not _CARDS.fullmatch(run):
            raise BadInputError(
                _(
                    "'{word}' is not a card. Write a rank (A K Q J 10 9 ... 2) and a suit (c d h s), "
                    "such as As or 10h.",
                    word=clean_text(word, 12),
                )
            )
        for index in range(0, len(run), 2):
            card = run[index : index + 2].capitalize()
            if card[0] not in rules.ranks:
                raise BadInputError(_("{card} is not in the deck of {deck} cards.", card=card, deck=rules.deck))
            if card in cards:
                raise BadInputError(_("{card} is there twice.", card=card))
            cards.append(card)
    return tuple(cards)
