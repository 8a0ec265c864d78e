"""What a player knows in a game with a pile, as arrays. The first axis of each runs over many positions at once.

A robot has one position at a time, and training has thousands. Seats are in turn order from the player's own.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from thirtyone_protocol import Card, Cards, Offer, Seat, View
from thirtyone_tui.bots.habits import Habit, Habits
from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.history import TURN_ENDINGS, known_cards, opponents, still_to_play, unseen_cards
from thirtyone_tui.bots.outcomes import NOBODY, gain, lives_to_lose
from thirtyone_tui.rules import Rules

NO_CARD = -1
TURNS_KEPT = 5


class Observed(NamedTuple):
    unseen: Ints
    """The cards that a draw could bring, as a bit set."""
    stock: Ints
    knocker: Ints
    turns: Ints
    """The turns that each seat has played in this hand."""
    stakes: Floats
    """What each outcome of the hand is worth to the player, from the function `stakes`."""
    plays_again: Flags
    """Whether each opponent gets another turn. The fields below are by opponent too."""
    takes: Ints
    known: Ints
    """The cards that each is known to hold, the latest first, padded to three."""
    latest: Ints
    """Each one's last `TURNS_KEPT` turns, newest first, as the card refused, the card taken and the card given."""
    habits: Floats


class Options(NamedTuple):
    """The ways to end a turn, along the second axis."""

    kept: Ints
    left: Ints
    """The card left face up for the next player. `NO_CARD` for a draw, after which the player chooses again."""
    knocks: Flags


def stakes(lives: Ints, rules: Rules) -> Floats:
    """The gain if the player loses two lives, if all the others lose one, and if each of them alone does."""
    players, count = lives.shape
    losses = np.eye(players, players + 1, 1, np.intp)
    losses[0, :2], losses[1:, 1] = (2, 0), 1
    return gain(lives.repeat(players + 1, axis=1), -np.tile(losses, count), rules).reshape(count, -1)


def observe(view: View, rules: Rules, habits: Habits) -> Observed:
    assert view.seat is not None
    place, others = hand_tables(rules).place, opponents(view)
    seats, waiting, known, turns = (view.seat, *others), still_to_play(view, rules), known_cards(view), _turns(view)

    def places(cards: Sequence[Card | None], count: int) -> list[int]:
        return [place[card] if card else NO_CARD for card in cards[:count]] + [NO_CARD] * (count - len(cards))

    latest = [places([card for turn in reversed(turns[seat]) for card in turn], 3 * TURNS_KEPT) for seat in others]
    knocking = (habits.get(seat, Habit()) for seat in others)
    return Observed(
        unseen=np.array([sum(1 << place[card] for card in unseen_cards(view, rules))]),
        stock=np.array([view.stock]),
        knocker=np.array([NOBODY if view.knocker is None else seats.index(view.knocker)]),
        turns=np.array([[len(turns[seat]) for seat in seats]]),
        stakes=_stakes_at_one_table(lives_to_lose(view, rules), rules),
        plays_again=np.array([[seat in waiting for seat in others]]),
        takes=np.array([[sum(turn.taken is not None for turn in turns[seat]) for seat in others]]),
        known=np.array([[places(known[seat], 3) for seat in others]]),
        latest=np.array(latest).reshape(1, len(others), TURNS_KEPT, 3),
        habits=np.array([[(each.knocks, each.points, each.waits) for each in knocking]], np.float32),
    )


def options(view: View, rules: Rules, offers: Sequence[Offer]) -> tuple[list[Offer], Options]:
    """The ways to end the turn, and the offer behind each. Taking the discard makes three, one for each discard."""
    place, held = hand_tables(rules).place, view.cards
    found: list[tuple[Offer, Cards, Card | None]] = []
    for offer in offers:
        if offer.move.kind == "take":
            assert view.pile is not None
            found += [(offer, (*(other for other in held if other != card), view.pile), card) for card in held]
        elif offer.move.kind == "discard":
            found.append((offer, offer.cards, offer.move.give[0]))
        else:
            found.append((offer, held, None if offer.move.kind == "draw" else view.pile))
    return [offer for offer, _, _ in found], Options(
        kept=np.array([[[place[card] for card in kept] for _, kept, _ in found]]),
        left=np.array([[place[left] if left else NO_CARD for _, _, left in found]]),
        knocks=np.array([[offer.knocks for offer, _, _ in found]]),
    )


@lru_cache(maxsize=16)
def _stakes_at_one_table(lives: tuple[int, ...], rules: Rules) -> Floats:
    return stakes(np.array(lives)[:, None], rules)


class _Turn(NamedTuple):
    refused: Card | None
    taken: Card | None
    given: Card | None


def _turns(view: View) -> dict[Seat, list[_Turn]]:
    turns: dict[Seat, list[_Turn]] = {seat: [] for seat in view.order}
    top = taken = None
    for event in view.history:
        given = event.gave[0] if event.gave else None
        if event.took:
            top, taken = None, top
        elif event.seat is not None and event.kind in TURN_ENDINGS:
            turns[event.seat].append(_Turn(top, taken, given))
            taken = None
        top = given or top
    return turns
