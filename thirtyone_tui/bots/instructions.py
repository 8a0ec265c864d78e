"""A move as a sentence that tells the player to make it."""

from thirtyone_protocol import Advice, Move, NamedCards, Offer, Phrase, View
from thirtyone_tui.bots.history import is_last_turn
from thirtyone_tui.i18n.phrases import coach as say
from thirtyone_tui.i18n.template import in_english
from thirtyone_tui.rules import Rules

_PLAIN_MOVES = {
    "keep": say.KEEP,
    "switch": say.SWITCH,
    "draw": say.DRAW,
    "swap_all": say.SWAP_ALL,
    "replace": say.REPLACE,
    "pass": say.PASS,
    "knock": say.KNOCK,
}


def instruction(offer: Offer, view: View, rules: Rules) -> Phrase:
    move, knocks = offer.move, offer.knocks
    match move.kind:
        case "take":
            assert view.pile is not None
            return say.TAKE(card=NamedCards((view.pile,)))
        case "discard":
            return (say.THROW_AND_KNOCK if knocks else say.THROW)(card=NamedCards(move.give))
        case "swap":
            return (say.SWAP_AND_KNOCK if knocks else say.SWAP)(give=NamedCards(move.give), take=NamedCards(move.take))
        case "swap_all" if knocks:
            return say.SWAP_ALL_AND_KNOCK() if move.knock else say.SWAP_ALL_AS_KNOCK()
        case "keep" if knocks:
            return say.KEEP_AS_KNOCK()
        case "pass" if is_last_turn(view, rules):
            return say.STAND()
    return _PLAIN_MOVES[move.kind]()


def advice(view: View, move: Move, *phrases: Phrase) -> Advice:
    """Advice made of these phrases.

    Its English text writes a card as {Kh}, for each screen to draw in its own style.
    """
    why = " ".join(in_english(phrase, lambda card: f"{{{card}}}") for phrase in phrases)
    return Advice(view.number, move, why, phrases)
