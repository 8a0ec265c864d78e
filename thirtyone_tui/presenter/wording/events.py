"""Moves that have been made."""

from collections.abc import Sequence

from thirtyone_protocol import Event, Seat
from thirtyone_tui.i18n import N_, _, ngettext
from thirtyone_tui.presenter.wording.text import Text
from thirtyone_tui.presenter.wording.voice import Voice

# Each as said to the player who did it, and to the others.
_WITHOUT_CARDS = {
    "keep": (N_("You kept the cards."), N_("{name} kept the cards.")),
    "switch": (N_("You switched to the other hand."), N_("{name} switched to the other hand.")),
    "old_maid": (N_("You switched to the old maid."), N_("{name} switched to the old maid.")),
    "draw": (N_("You drew a card."), N_("{name} drew a card.")),
    "take": (N_("You took the discard."), N_("{name} took the discard.")),
    "discard": (N_("You threw a card."), N_("{name} threw a card.")),
    "draw discard": (N_("You drew a card and threw one."), N_("{name} drew a card and threw one.")),
    "take discard": (N_("You took the discard and threw a card."), N_("{name} took the discard and threw a card.")),
    "swap": (N_("You swapped a card."), N_("{name} swapped a card.")),
    "swap_two": (N_("You swapped two cards."), N_("{name} swapped two cards.")),
    "swap_all": (N_("You swapped all three."), N_("{name} swapped all three.")),
    "replace": (N_("You asked for three new cards."), N_("{name} asked for three new cards.")),
    "pass": (N_("You passed."), N_("{name} passed.")),
    "buy_back": (N_("You bought back in."), N_("{name} bought back in.")),
    "stay_out": (N_("You stayed out."), N_("{name} stayed out.")),
}
_SWAPPED = (N_("You swapped {gave} for {took}."), N_("{name} swapped {gave} for {took}."))
_WITH_CARDS = _WITHOUT_CARDS | {
    "take": (N_("You took the {took}."), N_("{name} took the {took}.")),
    "discard": (N_("You threw the {gave}."), N_("{name} threw the {gave}.")),
    "draw discard": (N_("You drew a card and threw the {gave}."), N_("{name} drew a card and threw the {gave}.")),
    "take discard": (
        N_("You took the {took} and threw the {gave}."),
        N_("{name} took the {took} and threw the {gave}."),
    ),
    "swap": _SWAPPED,
    "swap_two": _SWAPPED,
    "swap_all": (N_("You swapped all three for {took}."), N_("{name} swapped all three for {took}.")),
}
_BRIEF = {
    "keep": N_("kept"),
    "switch": N_("switched"),
    "draw": N_("drew a card"),
    "swap_all": N_("took all 3"),
    "replace": N_("new cards"),
    "pass": N_("passed"),
}


def turns(history: Sequence[Event]) -> list[list[Event]]:
    """The events grouped into turns.

    A discard ends a turn, and a new stock shuffled in between is put before that turn.
    """
    found: list[list[Event]] = []
    for event in history:
        if event.kind == "discard" and found:
            found[-1].append(event)
        elif event.kind == "restock" and found and found[-1][-1].kind == "draw":
            found.insert(-1, [event])
        else:
            found.append([event])
    return found


def turn(voice: Voice, events: Sequence[Event], *, cards: bool = True) -> Text:
    """One of the `turns` in words. With `cards` off it names none, so that a log does nobody's remembering."""
    first, last = events[0], events[-1]
    if first.seat is None:
        return " ".join([_without_a_player(voice, first, cards=cards), *announcement(voice, first)])
    kind = "swap_two" if first.kind == "swap" and len(first.took) == 2 else " ".join(event.kind for event in events)
    if kind == "switch" and voice.old_maid:
        kind = "old_maid"
    sentences = []
    if both := (_WITH_CARDS if cards else _WITHOUT_CARDS).get(kind):
        you, other = map(_, both)
        sentences.append(voice.about(first.seat, you, other, gave=voice.cards(last.gave), took=voice.cards(first.took)))
    return " ".join([*sentences, *knock_or_31(voice, last)])


def knock_or_31(voice: Voice, event: Event) -> list[str]:
    """The sentence that follows a move which knocked, or which made a 31 that is announced."""
    if event.knock and not event.announced and event.seat is not None:
        return [voice.about(event.seat, _("You knocked!"), _("{name} knocked!"))]
    return announcement(voice, event)


def announcement(voice: Voice, event: Event) -> list[str]:
    sentences = _("You have 31!"), _("{name} has 31!"), _("{names} have 31!")
    return [voice.about_all(event.announced, *sentences)] if event.announced else []


def _without_a_player(voice: Voice, event: Event, *, cards: bool) -> Text:
    if event.kind == "restock":
        return _("The pile was shuffled into a new deck.")
    if not cards:
        return ngettext("A card was turned up.", "Three cards were turned up.", len(event.gave))
    if len(event.gave) == 1:
        return _("The {card} was turned up.", card=voice.cards(event.gave))
    sentence = _("The monte was turned up: {cards}.") if voice.monte else _("The middle was turned up: {cards}.")
    return sentence.format(cards=voice.cards(event.gave))


def brief(voice: Voice, event: Event) -> Text:
    """A move in brief, to go under a seat and so without a name: "took 2♦", "passed"."""
    if event.kind in ("take", "swap"):
        return _("took {cards}", cards=voice.cards(event.took))
    if event.kind == "discard":
        return _("threw {card}", card=voice.cards(event.gave))
    return _(_BRIEF[event.kind]) if event.kind in _BRIEF else ""


def dealt(voice: Voice, dealer: Seat) -> str:
    return voice.about(dealer, _("You dealt."), _("{name} dealt."))


def all_passed(voice: Voice) -> str:
    if voice.monte:
        return _("Everyone passed, so there is a new monte.")
    return _("Everyone passed, so there is a new middle.")
