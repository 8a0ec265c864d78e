"""Guesses the hidden cards in a game with a middle, from what each opponent took, left and knocked on.

The guesses are a function of the view alone, so a position always gets the same advice.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from thirtyone_protocol import Cards, Event, Seat, View
from thirtyone_tui.bots.hand_tables import ALL_THREE, Floats, HandTables, Ints, hand_tables
from thirtyone_tui.bots.prospects import mean_card
from thirtyone_tui.bots.turn_order import opponents
from thirtyone_tui.rules import Rules

_CANDIDATES = 1024
_MOVES_READ = 3
_ODD_MOVE = 0.01  # the weight of a hand with which a move makes no sense: people make such moves too
_KEEPS_AT = 17.5


class Guesses(NamedTuple):
    """Each is (guess, card). They are drawn apart from each other, so one card can be in two of them."""

    opponents: list[Ints]
    """In turn order, from the next player."""
    unseen: Ints
    """Three cards from the stock."""


class _SeenMove(NamedTuple):
    event: Event
    middle: Cards
    after_knock: bool


def guess(view: View, rules: Rules, count: int) -> Guesses:
    tables, rng = hand_tables(rules), Random(len(view.history))
    seen = {*view.cards, *(card for event in view.history for card in event.gave)}
    unseen = tables.places(tuple(card for card in rules.cards if card not in seen))
    moves = _moves_by_seat(view)

    def any_three(number: int) -> Ints:
        # With a full table and a used-up stock, fewer than three may be unseen.
        pool = unseen if len(unseen) >= 3 else np.resize(np.append(unseen, 0), 3)
        triples = _triples(len(pool))
        start = rng.randrange(len(triples) - number)
        return pool[triples[start : start + number]]

    hands = []
    for seat in opponents(view):
        if not moves[seat]:
            hands.append(any_three(count))
            continue
        candidates, known = any_three(_CANDIDATES), _known(moves[seat])
        candidates[:, : len(known)] = tables.places(known)
        total = np.cumsum(_likelihood(candidates, moves[seat], tables, rules))
        picks = np.searchsorted(total, (np.arange(count) + 0.5) * total[-1] / count)
        hands.append(candidates[picks[_random_numbers(count, rng).argsort()]])
    return Guesses(hands, any_three(count))


@cache
def _triples(size: int) -> Ints:
    """Random rows of three different numbers below `size`."""
    return _random_numbers(4 * _CANDIDATES * size, Random(size)).reshape(-1, size).argsort(axis=1)[:, :3].copy()


def _random_numbers(count: int, rng: Random) -> Ints:
    return np.frombuffer(rng.randbytes(8 * count), "<i8")  # numpy's own generator takes 2 MB to load


def _moves_by_seat(view: View) -> dict[Seat, list[_SeenMove]]:
    moves: dict[Seat, list[_SeenMove]] = {seat: [] for seat in view.order}
    middle: Cards = ()
    after_knock = False
    for event in view.history:
        if event.seat is None:
            middle = event.gave
        elif event.kind not in ("switch", "replace"):
            moves[event.seat].append(_SeenMove(event, middle, after_knock))
            middle = (*(card for card in middle if card not in event.took), *event.gave)
        after_knock |= event.knock
    return moves


def _known(moves: list[_SeenMove]) -> Cards:
    known: Cards = ()
    for move in moves:
        known = (*(card for card in known if card not in move.event.gave), *move.event.took)
    return known


def _likelihood(hands: Ints, moves: list[_SeenMove], tables: HandTables, rules: Rules) -> Floats:
    """How well each hand explains its holder's latest moves, which are undone one by one."""
    weights = np.ones(len(hands), np.float32)
    enough = mean_card(rules.cards) + 11.5
    for event, middle, after_knock in reversed(moves[-_MOVES_READ:]):
        after = tables.worth[tables.index(hands)]
        if event.kind == "keep":
            return weights * (_ODD_MOVE + _rising(after - _KEEPS_AT))
        hands = hands.copy()
        for took, gave in zip(tables.places(event.took), tables.places(event.gave), strict=True):
            hands[hands == took] = gave
        on_offer = np.broadcast_to(tables.places(middle), hands.shape)
        within_reach = tables.worth[tables.kept(np.hstack((hands, on_offer)))]
        if not after_knock:
            within_reach[:, ALL_THREE] = 0
        fit = np.exp(np.minimum(after - within_reach.max(axis=1), 0) / 1.2)
        if event.knock or (rules.pass_is_final and event.kind in ("pass", "swap_all")):
            fit *= _rising(after - enough)
        elif not after_knock:
            fit *= np.where(after > within_reach[:, 0], 1, 0.1 + _rising(enough + 2 - after))
        weights *= _ODD_MOVE + fit
    return weights


def _rising(excess: Floats) -> Floats:
    """From 0 to 1, over a few points either side of nothing."""
    return (0.5 + 0.5 * np.tanh(excess / 2)).astype(np.float32)
