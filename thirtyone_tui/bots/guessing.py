"""Guesses the hidden cards in a game with a middle, from what each opponent took, left and knocked on.

The guesses are a function of the view and the habits alone, so asking twice gets the same advice.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from thirtyone_protocol import Cards, Event, Seat, View
from thirtyone_tui.bots.habits import NO_HABITS, Habit, Habits, PlayedHand
from thirtyone_tui.bots.hand_tables import Floats, Ints, hand_tables
from thirtyone_tui.bots.history import opponents
from thirtyone_tui.bots.styles import SeenMove, chances
from thirtyone_tui.rules import Rules

_CANDIDATES = 1024
_MOVES_READ = 5
_CHANGE_OF_STYLE = 0.02  # the chance that a player changes style, however they have played so far
# Players at one table tend to play alike. For a hasty table and a patient one, the share of each style.
_TABLES = np.array([[0.9, 0.1], [0.1, 0.9]])


class Guesses(NamedTuple):
    """Guesses at the hidden cards, as arrays of (guess, card). Each is drawn on its own, so a card can be in two."""

    opponents: list[Ints]
    """Each opponent's hand, in turn order from the next player."""
    unseen: Ints
    """Three cards from the stock."""


def guess(view: View, rules: Rules, count: int, habits: Habits = NO_HABITS) -> Guesses:
    tables, rng = hand_tables(rules), Random(len(view.history))
    seen = {*view.cards, *(card for event in view.history for card in event.gave)}
    unseen = tables.places(tuple(card for card in rules.cards if card not in seen))
    # With a full table and a used-up stock, fewer than three may be unseen.
    pool = unseen if len(unseen) >= 3 else np.resize(np.append(unseen, 0), 3)
    moves = _moves_by_seat(view.history, view.order)

    def any_three(number: int) -> Ints:
        triples = _triples(len(pool))
        start = rng.randrange(len(triples) - number)
        return pool[triples[start : start + number]]

    def possible(known: Cards) -> Ints:
        """Every hand with these cards, or a sample where no card is known."""
        if not known:
            return any_three(_CANDIDATES)
        hidden = pool[_choices(len(pool), 3 - len(known))]
        return np.hstack((np.broadcast_to(tables.places(known), (len(hidden), len(known))), hidden))

    candidates = {seat: possible(_known(moves[seat])) for seat in opponents(view) if moves[seat]}
    fits = [
        _style_so_far(seat, habits, rules) * _likelihood(hands, moves[seat], len(view.order), rules)
        for seat, hands in candidates.items()
    ]
    drawn = {}
    for (seat, hands), weights in zip(candidates.items(), _over_styles(fits), strict=True):
        total = np.cumsum(weights)
        picks = np.searchsorted(total, (np.arange(count) + 0.5) * total[-1] / count)
        drawn[seat] = hands[picks[_random_numbers(count, rng).argsort()]]
    for seat in view.announced:  # which cards make the 31 matters little, since its holder stands
        drawn[seat] = np.tile(tables.examples[tables.thirty_one.argmax()], (count, 1))
    return Guesses([drawn[seat] if seat in drawn else any_three(count) for seat in opponents(view)], any_three(count))


def _choices(size: int, cards: int) -> Ints:
    """Every way to pick `cards` numbers below `size`, for at most two cards."""
    if cards == 2:
        return np.argwhere(np.tri(size, k=-1, dtype=np.bool_))
    return np.arange(size)[:, None] if cards else np.empty((1, 0), np.intp)


@cache
def _triples(size: int) -> Ints:
    """Random rows of three different numbers below `size`."""
    return _random_numbers(4 * _CANDIDATES * size, Random(size)).reshape(-1, size).argsort(axis=1)[:, :3].copy()


def _random_numbers(count: int, rng: Random) -> Ints:
    return np.frombuffer(rng.randbytes(8 * count), "<i8")  # numpy's own generator takes 2 MB to load


def _moves_by_seat(history: Sequence[Event], order: Sequence[Seat]) -> dict[Seat, list[SeenMove]]:
    moves: dict[Seat, list[SeenMove]] = {seat: [] for seat in order}
    middle: Cards = ()
    suits: dict[Seat, str] = {}
    after_knock = False
    for event in history:
        if event.seat is None:
            middle = event.gave
        elif event.kind not in ("switch", "replace"):
            circuits = sum(move.event.kind != "keep" for move in moves[event.seat])
            turns = circuits * len(order) + order.index(event.seat)
            wanted = tuple(suit for seat, suit in suits.items() if seat != event.seat)
            moves[event.seat].append(SeenMove(event, middle, turns, after_knock, wanted))
            if event.kind == "swap":
                suits[event.seat] = event.took[-1][1]
            middle = (*(card for card in middle if card not in event.took), *event.gave)
        after_knock |= event.knock or bool(event.announced)
    return moves


def _known(moves: list[SeenMove]) -> Cards:
    known: Cards = ()
    for move in moves:
        known = (*(card for card in known if card not in move.event.gave), *move.event.took)
    return known


def _style_so_far(seat: Seat, habits: Habits, rules: Rules) -> Floats:
    """How well each style explains the player's latest hands, with the shape (style, 1)."""
    fit = np.ones((len(_TABLES), 1), np.float32)
    for played in habits.get(seat, Habit()).hands:
        fit *= _fit_of_shown_hand(seat, played, rules)
        fit /= fit.max()
    return _CHANGE_OF_STYLE + fit


@lru_cache(maxsize=256)
def _fit_of_shown_hand(seat: Seat, played: PlayedHand, rules: Rules) -> Floats:
    """How well each style explains a player's moves in a finished hand, whose cards the showdown revealed."""
    cards = {shown.seat: shown.cards for shown in played.shown}
    moves = _moves_by_seat(played.history, list(cards))[seat]
    return _likelihood(hand_tables(rules).places(cards[seat])[None], moves, len(cards), rules)


def _likelihood(hands: Ints, moves: list[SeenMove], players: int, rules: Rules) -> Floats:
    """The chance of a player's latest moves, for each (style, hand). It works by undoing the moves one by one."""
    places = hand_tables(rules).places
    weights = np.ones((len(_TABLES), len(hands)), np.float32)
    for move in reversed(moves[-_MOVES_READ:]):
        if gave := move.event.gave:
            stayed = hands[:, (hands[0] != places(move.event.took)[:, None]).all(axis=0)]
            hands = np.hstack((np.broadcast_to(places(gave), (len(hands), len(gave))), stayed))
        weights *= chances(move, hands, players, rules)
    return weights


def _over_styles(fits: list[Floats]) -> list[Floats]:
    """For each opponent, a weight for each hand. Each style counts by how well it explains everybody's moves."""
    by_table = [_TABLES @ fit.mean(axis=1) for fit in fits]
    table = np.prod(by_table, axis=0)
    return [(table / own) @ _TABLES @ fit for own, fit in zip(by_table, fits, strict=True)]
