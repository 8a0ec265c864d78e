"""What a hand's public history tells: who still has a turn, and which cards are known."""

from thirtyone_protocol import Card, Event, Offer, Seat, View
from thirtyone_tui.rules import Rules

TURN_ENDINGS = ("discard", "swap", "swap_all", "pass", "knock")


def turns_elapsed(view: View, rules: Rules) -> int:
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


def known_cards(view: View) -> dict[Seat, list[Card]]:
    """For each seat, the cards taken from the pile and not discarded since, the latest first."""
    known: dict[Seat, list[Card]] = {seat: [] for seat in view.order}
    for event in view.history:
        if event.seat is not None and (event.took or event.gave):
            known[event.seat] = [*event.took, *(card for card in known[event.seat] if card not in event.gave)]
    return known


def unseen_cards(view: View, rules: Rules) -> list[Card]:
    """The cards that a draw could bring. With an empty stock these include the pile, which is about to be shuffled."""
    seen = {*view.cards, view.pile, *(card for cards in known_cards(view).values() for card in cards)}
    for event in reversed(view.history if view.stock else ()):
        if event.kind == "restock":
            break
        seen.update(event.gave)
    return [card for card in rules.cards if card not in seen]
