"""The end of a game, and the money."""

from typing import NamedTuple

from thirtyone_protocol import Debt, PersonId, Room, Seat, View
from thirtyone_tui.i18n.formats import amount
from thirtyone_tui.presenter.narration.standings import counters, lives
from thirtyone_tui.presenter.narration.voice import USUAL, Style, Voice

_ASCII_SIGNS = {"€": "EUR", "£": "GBP", "¥": "JPY"}


class Placing(NamedTuple):
    seat: Seat
    place: int
    """From 1. Players who went out together share one."""
    label: str
    """As in "winner", "2nd" and "left"."""


def money(hundredths: int, unit: str, style: Style = USUAL, *, signed: bool = False) -> str:
    """As in "$1.50", "3 sweets" and "-€2". `signed` marks a gain with a plus."""
    unit = _ASCII_SIGNS.get(unit, unit) if style.ascii else unit
    return amount(hundredths, unit, signed=signed)


def pot(voice: Voice, view: View) -> str:
    """What the game is being played for; empty when it is for fun."""
    book = voice.rulebook
    return money(view.stakes * book.stake, book.stake_unit, voice.style) if book.stake else ""


def debt(room: Room, owed: Debt, you: PersonId | None = None, style: Style = USUAL) -> str:
    """As in "Mia pays Nonna $3" and "You pay Nonna $3"."""
    payer, payee = (person.name if (person := room.person(each)) else "Somebody" for each in (owed.payer, owed.payee))
    start = "You pay" if owed.payer == you else f"{payer} pays"
    return f"{start} {'you' if owed.payee == you else payee} {money(owed.amount, owed.unit, style)}"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def placings(view: View) -> list[Placing]:
    """Best first: the winner, those still in by their lives, then the others by how long they lasted."""

    def merit(seat: Seat) -> tuple[bool, bool, int]:
        player = view.players[seat]
        alive = player.status == "in"
        return seat == view.winner, alive, player.lives if alive else player.out_in_hand or 0

    seats = sorted(range(len(view.players)), key=merit, reverse=True)
    found = []
    for seat in seats:
        place = 1 + sum(merit(other) > merit(seat) for other in seats)
        label = "winner" if seat == view.winner else "left" if view.players[seat].status == "left" else ordinal(place)
        found.append(Placing(seat, place, label))
    return found


def victory(voice: Voice, view: View) -> tuple[str, str]:
    """A headline and the line under it: "Nonna wins $6", "with 1 corner left. Last hand: 30 to 27."."""
    if view.winner is None:
        return "The game is over", ""
    book, winner = voice.rulebook, view.players[view.winner]
    title = f"{voice.does(view.winner, 'win')} {pot(voice, view) or 'the game'}"
    if winner.status != "in":
        how = "as the dealer, when everyone went out together."
    elif held := counters(book, winner.lives):
        how = f"with {lives(book, held)} left."
    else:
        how = "on the very last life." if winner.lives == 1 else f"with no {book.lives_name} left."
    hands = view.showdown.hands if view.showdown else ()
    if len(hands) == 2 and view.winner in (shown.seat for shown in hands):
        first, second = (voice.score(s.value) for s in sorted(hands, key=lambda shown: shown.seat != view.winner))
        how += f" Last hand: {first} to {second}." * (first != second)
    return title, how
