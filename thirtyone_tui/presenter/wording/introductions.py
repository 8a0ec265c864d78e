"""Each game in four lines, to read before its lesson."""

from msgspec import Struct

from thirtyone_protocol import Cards, Rulebook
from thirtyone_tui.i18n import _
from thirtyone_tui.lessons import LESSONS, SEATS
from thirtyone_tui.rules import preset, rulebook


class Introduction(Struct, frozen=True):
    game: str
    title: str
    example: Cards
    worth: str
    """What the example hand is worth."""
    points: tuple[str, ...]
    rulebook: Rulebook


def introductions() -> tuple[Introduction, ...]:
    """Each game's introduction, in the current language."""
    books, words = {game: rulebook(preset(game), SEATS) for game in LESSONS}, _words()
    return tuple(Introduction(game, book.title, *words[game], book) for game, book in books.items())


def _words() -> dict[str, tuple[Cards, str, tuple[str, ...]]]:
    one_suit = _("Only one suit counts. An ace is 11, a picture is 10.")
    swap = _("On your turn, swap a card with one of the three in the middle.")
    knock = _("When you think you are not lowest, knock. The others get one last turn.")
    return {
        "scat": (("Ah", "9h", "Kc"), _("{sum} in one suit", sum="11 + 9 = 20"), (
            one_suit, _("On your turn, take a card and throw one away."), knock,
            _("The lowest hand folds a corner of their bill. The last one left wins."))),
        "house": (("Ks", "Ts", "7d"), _("{sum} in one suit", sum="10 + 10 = 20"), (
            one_suit, swap, knock, _("The lowest hand pays the best a counter. The last one left wins."))),
        "zombies": (("Ad", "8d", "Qc"), _("{sum} in one suit", sum="11 + 8 = 19"), (
            one_suit, swap, knock, _("Lose your counters and then the donkey, and you play on as a zombie."))),
        "petrangola": (("5d", "6d", "7d"), _("Three in a row in one suit: a sequence"), (
            _("Three aces beat a sequence, then come three of a kind, then points."),
            _("On your turn, swap one or two cards with the three in the monte."), knock,
            _("The lowest hand loses a token. The last one left wins."))),
        "schwimmen": (("9c", "9h", "9s"), _("Three of a kind is 30½"), (
            one_suit, swap, knock, _("The lowest hand loses a life. With none left you swim, and then you sink."))),
    }  # fmt: skip
