"""Which cards the public history of a hand with a pile gives away."""

from thirtyone_protocol import Card, Seat, View
from thirtyone_tui.rules import Rules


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
