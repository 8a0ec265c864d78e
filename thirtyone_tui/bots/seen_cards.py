"""Which cards the public history of a hand with a pile gives away."""

from thirtyone_protocol import Card, Seat, View
from thirtyone_tui.rules import Rules


def known_cards(view: View) -> dict[Seat, list[Card]]:
    """Those taken from the pile and not given up since, the latest first."""
    known: dict[Seat, list[Card]] = {seat: [] for seat in view.order}
    for event in view.history:
        if event.seat is not None and (event.took or event.gave):
            known[event.seat] = [*event.took, *(card for card in known[event.seat] if card not in event.gave)]
    return known


def unseen_cards(view: View, rules: Rules) -> list[Card]:
    """Those that a draw could bring. An empty stock is made anew from the pile, so the pile is then unseen again."""
    seen = {*view.cards, view.pile, *(card for cards in known_cards(view).values() for card in cards)}
    for event in reversed(view.history if view.stock else ()):
        if event.kind == "restock":
            break
        seen.update(event.gave)
    return [card for card in rules.cards if card not in seen]
