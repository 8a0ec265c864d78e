"""Moves in the fewest words, for a player who listens to each one."""

from collections.abc import Iterator

from thirtyone_protocol import Event, Offer, View
from thirtyone_tui.i18n import _
from thirtyone_tui.presenter.wording import events
from thirtyone_tui.presenter.wording.voice import Voice


def latest(voice: Voice, view: View, *, cards_hidden: bool) -> str:
    """What the last step added. Another player's turn at the pile is told once, when it is over."""
    moved = [index for index, event in enumerate(view.history) if event.seat is not None]
    if not moved:
        return " ".join(_deal(voice, view))
    before, move, after = view.history[: moved[-1]], view.history[moved[-1]], view.history[moved[-1] + 1 :]
    told = [events.turn(voice, before[-1:])] if before and before[-1].kind == "restock" else []
    if move.kind in ("draw", "take"):
        told += _fourth_card(voice, view, move) if move.seat == view.seat and not cards_hidden else ()
    else:
        told += _move(voice, view, move, before[-1] if before else None)
    for turned_up in after:
        told += [events.all_passed(voice)] if move.kind == "pass" else []
        told += _middle(voice, view, turned_up)
    return " ".join(told)


def result(voice: Voice, view: View, offer: Offer) -> str:
    """What a move would make of the hand's score, as in "making 29". Nothing if the score stays the same."""
    if offer.value is None or view.value is None or voice.score(offer.value) == voice.score(view.value):
        return ""
    sentence = _("making {score}") if offer.value.strength > view.value.strength else _("leaving {score}")
    return sentence.format(score=voice.score(offer.value))


def _deal(voice: Voice, view: View) -> Iterator[str]:
    if view.pile:
        you, other = _("You dealt, turned up {card}."), _("{name} dealt, turned up {card}.")
        yield voice.about(view.dealer, you, other, card=voice.card(view.pile))
        yield from events.announcement(voice, view.history[0])
        return
    yield events.dealt(voice, view.dealer)
    for turned_up in view.history:
        yield from _middle(voice, view, turned_up)


def _middle(voice: Voice, view: View, turned_up: Event) -> list[str]:
    """Somebody who is in the hand hears the middle on their turn, as it is by then."""
    return events.announcement(voice, turned_up) if view.cards else [events.turn(voice, [turned_up])]


def _fourth_card(voice: Voice, view: View, move: Event) -> Iterator[str]:
    assert view.seat is not None
    assert view.value is not None
    card, score = voice.card(view.cards[-1]), voice.score(view.value)
    if move.kind == "take":
        you, other = _("You took {card}."), _("{name} took {card}.")
    elif view.cards[-1] in view.value.scoring:
        you, other = _("You drew {card}, making {score}."), _("{name} drew {card}, making {score}.")
    else:
        you, other = _("You drew {card}."), _("{name} drew {card}.")
    yield voice.about(view.seat, you, other, card=card, score=score)


def _move(voice: Voice, view: View, move: Event, previous: Event | None) -> Iterator[str]:
    assert move.seat is not None
    if move.kind == "discard" and move.seat == voice.you:
        yield _("You threw {card}.", card=voice.cards(move.gave))
    elif move.kind == "discard":
        has_taken = previous is not None and previous.kind == "take"
        sentence = _("{name} took it, threw {card}.") if has_taken else _("{name} drew, threw {card}.")
        yield sentence.format(name=voice.name(move.seat), card=voice.cards(move.gave))
    elif move.kind == "swap" and move.seat == voice.you:
        yield _("You took {card}.", card=voice.cards(move.took))
    elif move.kind == "keep":
        yield voice.about(move.seat, _("You kept."), _("{name} kept."))
    elif move.kind == "switch":
        yield voice.about(move.seat, _("You switched."), _("{name} switched."))
    else:
        # The player's own three new cards are said as their hand.
        yield events.turn(voice, [move], cards=not (move.kind == "swap_all" and move.seat == voice.you))
        return
    yield from events.knock_or_31(voice, move)
