"""Who still has a turn in this hand, as the public history tells it."""

from thirtyone_protocol import Event, Offer, Seat, View
from thirtyone_tui.rules import Rules

TURN_ENDINGS = ("discard", "swap", "swap_all", "pass", "knock")


def turns_gone(view: View, rules: Rules) -> int:
    """The number of turns so far. Where a pass is final, the turns skipped by those who passed count too."""
    played = turns_played(view)
    if not rules.pass_is_final:
        return len(played)
    assert view.seat is not None
    return sum(event.seat == view.seat for event in played) * len(view.order) + view.order.index(view.seat)


def turns_played(view: View) -> list[Event]:
    """The move that ended each turn."""
    return [event for event in view.history if event.kind in TURN_ENDINGS]


def opponents(view: View) -> tuple[Seat, ...]:
    """The other seats, in turn order from the next player."""
    assert view.seat is not None
    place = view.order.index(view.seat)
    return (*view.order[place + 1 :], *view.order[:place])


def still_to_play(view: View, rules: Rules) -> tuple[Seat, ...]:
    """The opponents who get another turn."""
    others = opponents(view)
    if rules.pass_is_final:
        return tuple(seat for seat in others if seat not in view.passed)
    if view.knocker is None:
        return others
    if view.knocker == view.seat:
        return ()
    knock = next(event for event in view.history if event.knock or event.announced)
    if knock.seat is None:  # a dealt 31: the others have their last turns in the hand's first circuit
        assert view.seat is not None
        return tuple(seat for seat in view.order[view.order.index(view.seat) + 1 :] if seat != view.knocker)
    is_implied = knock.announced or knock.kind == "keep" or (knock.kind == "swap_all" and rules.swap_all_knocks)
    last_chance = rules.last_chance and not is_implied
    return others[: others.index(view.knocker) + last_chance]


def is_last_turn(view: View, rules: Rules) -> bool:
    return view.knocker is not None or not still_to_play(view, rules)


def stands(offer: Offer, rules: Rules) -> bool:
    """Whether the offer is the player's last change of cards: a knock, or a pass where that is final."""
    return offer.knocks or (rules.pass_is_final and offer.move.kind in ("pass", "swap_all"))


def knock_ends_hand(view: View, rules: Rules) -> bool:
    """Whether a knock now would leave nobody a last turn."""
    return rules.first_turn_knock_ends_hand and view.stage != "choice" and not turns_played(view)
