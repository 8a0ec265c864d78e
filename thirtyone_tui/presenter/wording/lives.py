"""Lives, under whatever name tonight's game gives them."""

from typing import Literal

from thirtyone_protocol import Rulebook, Shown, Standing
from thirtyone_tui.i18n import N_, _
from thirtyone_tui.i18n.formats import lives_in_words

_ONE = {"corners": N_("a corner"), "counters": N_("a counter"), "tokens": N_("a token"), "lives": N_("a life")}
_TWO = {
    "corners": N_("two corners"),
    "counters": N_("two counters"),
    "tokens": N_("two tokens"),
    "lives": N_("two lives"),
}
_HEADINGS = {"corners": N_("Corners"), "counters": N_("Counters"), "tokens": N_("Tokens"), "lives": N_("Lives")}


def counted_lives(book: Rulebook, count: int) -> str:
    return lives_in_words(count, book.lives_name, book.own_lives_name)


def some_lives(book: Rulebook, count: int) -> str:
    """A number of lives as the object of a verb: "a corner", "two corners"."""
    words = {1: _ONE, 2: _TWO}.get(count)
    return _(words[book.lives_name]) if words and not book.own_lives_name else counted_lives(book, count)


def lives_heading(book: Rulebook) -> str:
    if own := book.own_lives_name:
        return own[1][:1].upper() + own[1][1:]
    return _(_HEADINGS[book.lives_name])


def is_folded(book: Rulebook) -> bool:
    """Whether a life is folded rather than lost."""
    return book.lives_name == "corners"


def counters(book: Rulebook, player: Standing | Shown) -> int:
    """The corners, counters or tokens on the table: the donkey, welfare and the like are none."""
    return max(player.lives - player.free_life - book.free_life - book.welfare, 0)


def is_last_life(player: Standing) -> bool:
    return player.status == "in" and player.lives == 1


def last_life(book: Rulebook, player: Standing | Shown) -> Literal["swimming", "token", "last"]:
    """What players call having one life left."""
    if book.own_lives_name or book.welfare:
        return "last"
    if counters(book, player):
        return "token" if book.lives_name == "tokens" else "last"
    return "swimming" if book.lives_name == "lives" else "last"
