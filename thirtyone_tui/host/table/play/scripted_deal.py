"""The cards of a lesson's hand."""

from msgspec.structs import replace

from thirtyone_tui import engine
from thirtyone_tui.lessons import Lesson


def as_scripted(shuffled: engine.Dealt, game: engine.Game, lesson: Lesson | None) -> engine.Dealt:
    """The deal that a lesson's script wants.

    It is the shuffle if there is none, or if play has led to another dealer.
    """
    hand = lesson.hand(game.hands_dealt + 1) if lesson else None
    if hand is None or not all(shuffled.hands) or (game.hands_dealt and shuffled.dealer != hand.dealer):
        return shuffled
    named = {*hand.rest, *(card for cards in hand.hands for card in cards)}
    deck = (*hand.rest, *(card for card in game.rules.cards if card not in named))
    blind = len(shuffled.blind)
    return replace(shuffled, dealer=hand.dealer, hands=hand.hands, blind=deck[:blind], stock=deck[blind:])
