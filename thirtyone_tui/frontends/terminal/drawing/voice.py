"""The narration's sentences, with each card in them drawn as a card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from thirtyone_protocol import Card, Rulebook, Seat
from thirtyone_tui.frontends.terminal.drawing.suits import Pack
from thirtyone_tui.frontends.terminal.drawing.text import Span
from thirtyone_tui.frontends.terminal.look import Look
from thirtyone_tui.presenter import narration as say

# No name can hold a control character, so no name can pass for a card.
_MARK = "\0"
_MARKED_CARD = re.compile(f"{_MARK}([2-9TJQKA][cdhs])")


@dataclass(frozen=True)
class CardVoice(say.Voice):
    """Give it to the narration as any other voice, and pass what comes back through `spans`."""

    pack: Pack = field(kw_only=True)

    @classmethod
    def dressed(cls, look: Look, rulebook: Rulebook, names: Sequence[str], you: Seat | None = None) -> "CardVoice":
        style = say.Style(look.suits, ascii=look.ascii_only)
        return cls(rulebook, names, you, style, pack=Pack.of(look, rulebook))

    def card(self, card: Card) -> str:
        return _MARK + card

    def spans(self, sentence: str) -> list[Span]:
        return self.pack.sentence(sentence, _MARKED_CARD)
