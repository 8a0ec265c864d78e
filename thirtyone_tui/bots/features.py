"""Turns what a player knows into the neural network's inputs: a row for each option and for each opponent.

The numbers describe hands by their worth and the rules by their options, never by a preset, so that one network
plays house rules that it has not met. Changing any of them means training again.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from thirtyone_protocol import card_points
from thirtyone_tui.bots.hand_tables import Floats, Ints, hand_tables
from thirtyone_tui.bots.observations import NO_CARD, TURNS_KEPT, Observed, Options
from thirtyone_tui.bots.outcomes import NOBODY
from thirtyone_tui.bots.prospects import mean_card
from thirtyone_tui.rules import Rules

_GOALS = np.array([15, 18, 20, 22, 24, 26, 28, 30, 31], np.float32)
_FOR_A_BAND = np.array([1, 0.4, 0.4, 0.3], np.float32)
_FADING = 0.8  # a player may change suits, so each turn the older signs count for less
# A suit's signs are a count and the points of the cards refused, taken, given and known. These add them up to the
# log-odds that it is the suit which the player collects.
_LEANING = np.array([-0.6, -1, 2, 0.5, -1, 0, 1, 0.5], np.float32)
_WEIGHTS = np.vstack([*(np.eye(3, 4) * _FADING**age for age in range(TURNS_KEPT)), [(0, 0, 0, 1)] * 3])
_SIGNS = np.einsum("ck,st,mn->csmtkn", _WEIGHTS, np.eye(4), np.eye(2)).reshape(-1, 4 * len(_LEANING)).astype(np.float32)
"""A matrix that turns the cards seen of a player into the signs, for each suit, that they collect it."""


class Rows(NamedTuple):
    options: Floats
    """A row for each option, with the shape (position, option, feature)."""
    opponents: Floats
    """A row for each opponent, with the shape (position, opponent, feature)."""
    situation: Floats
    """One row for the table as a whole, with the shape (position, feature)."""


def describe(observed: Observed, options: Options, rules: Rules) -> Rows:
    cards = _card_tables(rules)
    count, others = observed.takes.shape
    seen_cards = np.concatenate((observed.latest.reshape(count, others, -1), observed.known), axis=2)
    signs = (cards.by_suit.take(seen_cards, axis=0).reshape(count * others, -1) @ _SIGNS).reshape(count, others, 4, -1)
    odds = np.exp(signs @ _LEANING)
    suits = np.concatenate((signs, 2 * (odds / odds.sum(axis=2, keepdims=True))[..., None]), axis=3)
    return Rows(
        np.concatenate((_hand_rows(observed, options, suits, rules), _left_rows(observed, options, suits, rules)), 2),
        _opponent_rows(observed, suits, rules),
        _situation(observed, rules),
    )


def _hand_rows(observed: Observed, options: Options, suits: Floats, rules: Rules) -> Floats:
    cards, each = _card_tables(rules), np.arange(len(options.kept))[:, None]
    tables, kept = hand_tables(rules), options.kept
    hand, suit, by_pair = tables.index(kept), cards.scoring_suit(kept), cards.outs[kept, kept[..., (1, 2, 0)]]
    outs = (by_pair[:, :, 0] | by_pair[:, :, 1] | by_pair[:, :, 2]) & observed.unseen[:, None, None]
    share = 6 / np.maximum(np.bitwise_count(observed.unseen), 8, dtype=np.float32)[:, None, None]
    return _side_by_side(
        cards.hand_rows.take(hand, axis=0),
        _columns(suits[..., -1].sum(axis=1)[each, suit] / 2, options.knocks),
        np.bitwise_count(outs) * share * (tables.worth[hand][..., None] < _GOALS),
        _unseen_in(suit, observed, cards),
        suits[each, -1, suit],  # the previous player will not discard the suit that they collect
    )


def _left_rows(observed: Observed, options: Options, suits: Floats, rules: Rules) -> Floats:
    """Features for how much the card left on the pile would help the next player."""
    tables, cards, left = hand_tables(rules), _card_tables(rules), options.left
    points, suit, known = cards.points[left], left % 4, observed.known[:, None, 0]
    each = np.arange(len(left))[:, None]
    signs = suits[each, 0, suit]
    with_known = tables.worth[tables.index(_columns(known[..., 0], known[..., 1], left).astype(np.intp))]
    with_known *= known[..., 1] != NO_CARD
    rows = _side_by_side(
        _columns(
            2 * points - 1,
            points > 0.95,
            points > 1.05,
            points * signs[..., -1],
            with_known / 20,
            with_known >= 30,
            with_known >= 31,
            (known // 4 == left[..., None] // 4).sum(axis=2),
            suits[each, min(1, suits.shape[1] - 1), suit, -1],
        ),
        signs,
        _unseen_in(suit, observed, cards),
    )
    is_draw = (left == NO_CARD)[..., None]
    return _side_by_side(rows * ~is_draw, is_draw)


def _unseen_in(suit: Ints, observed: Observed, cards: "_CardTables") -> Floats:
    return np.bitwise_count(cards.bands[suit] & observed.unseen[:, None, None]) * _FOR_A_BAND  # type: ignore[no-any-return]


def _opponent_rows(observed: Observed, suits: Floats, rules: Rules) -> Floats:
    tables, cards, known = hand_tables(rules), _card_tables(rules), observed.known
    count, others = observed.takes.shape
    order = (-suits[..., -1]).argsort(axis=2)
    likeliest_first = suits[np.arange(count)[:, None, None], np.arange(others)[:, None], order]
    latest, seats, turns = observed.latest[:, :, :3], np.arange(1, others + 1), observed.turns[:, 1:]
    is_card = latest != NO_CARD
    knocks, points, waits = np.moveaxis(observed.habits, 2, 0)
    return _side_by_side(
        _columns(
            seats == 1,
            seats == others,
            observed.plays_again,
            observed.knocker[:, None] == seats,
            2 * observed.stakes[:, 2:],
            np.minimum(turns, 12) / 4,
            turns == 0,
            np.minimum(observed.takes, 4) / 2,
            tables.worth[tables.index(known)] / 20 * (known[..., 2] != NO_CARD),
            (known[..., 0] // 4 == known[..., 1] // 4) & (known[..., 1] != NO_CARD),
            knocks / (knocks + 1),
            (points - 26 * knocks) / (2 * knocks + 1),
            4 * knocks / (knocks + waits + 6),
            waits / (waits + 12),
        ),
        likeliest_first.reshape(count, others, -1),
        cards.points[latest].reshape(count, others, -1),
        (is_card & (latest % 4 == order[:, :, :1, None])).reshape(count, others, -1),
    )


def _situation(observed: Observed, rules: Rules) -> Floats:
    count, players = observed.turns.shape
    circuits = observed.turns.sum(axis=1) / players
    columns = _columns(
        2 / players,
        players == 2,
        np.minimum(circuits, 12) / 4,
        np.maximum(circuits - 12, 0) / 4,
        circuits < 1,
        observed.knocker != NOBODY,
        observed.knocker == 0,
        observed.plays_again.mean(axis=1),
        np.minimum(observed.stock, 12) / 12,
        observed.stakes[:, 0] + 2,
        observed.stakes[:, 1],
    )
    return _side_by_side(columns, np.tile(_card_tables(rules).rule_row, (count, 1)))


def _columns(*columns: ArrayLike) -> Floats:
    rows = np.empty((*np.broadcast(*columns).shape, len(columns)), np.float32)
    for place, column in enumerate(columns):
        rows[..., place] = column
    return rows


def _side_by_side(*blocks: ArrayLike) -> Floats:
    return np.concatenate(blocks, axis=-1, dtype=np.float32)


class _CardTables:
    """Look-up tables of features. Those by card have points in tens, and a last entry for `NO_CARD`."""

    def __init__(self, rules: Rules) -> None:
        size, places = rules.deck, np.arange(rules.deck)
        points, bits = np.array([card_points(card) for card in rules.cards]), 1 << places
        of_suit = np.vstack((places[:, None] % 4 == np.arange(4), np.zeros(4, np.bool_)))
        self.points = np.append(points / 10, 0).astype(np.float32)
        self.by_suit = _columns(of_suit, of_suit * self.points[:, None])
        self.bands = (of_suit[:-1].T * bits) @ (np.digitize(points, (11, 10, 7))[:, None] == np.arange(4))
        """For each suit, the sets of its ace, its tens, its sevens to nines and its lower cards."""

        tables = hand_tables(rules)
        by_first = (tables.worth_with_third(first, slice(None)) for first in range(size))
        self.outs = np.array([(worths[:, None] >= _GOALS[:, None]) @ bits for worths in by_first])
        """For two cards and each goal, the set of third cards that reach it."""

        hands, worth = tables.examples, tables.worth
        held = self.points[hands]
        scoring = hands % 4 == self.scoring_suit(hands)[:, None]
        paired = (held * (hands // 4 == hands[:, (1, 2, 0)] // 4)).max(axis=1)
        self.hand_rows = _columns(
            (worth - 22) / 6,
            np.clip(worth - 19, 0, 4) / 2,
            np.maximum(worth - 27, 0) / 2,
            tables.thirty_one,
            tables.after_draw - worth,
            scoring.sum(axis=1) - 2,
            (held * scoring).max(axis=1) > 1.05,
            np.where(scoring, held, 2).min(axis=1),
            (held * ~scoring).max(axis=1),
            paired > 0,
            paired,
        )
        self.rule_row = _columns(
            mean_card(rules.cards) - 7.3,
            rules.three_of_a_kind == "nothing",
            "beats_points" in (rules.three_of_a_kind, rules.sequence),
            rules.ties == "cards",
            rules.knock_at_once,
            rules.knock_minimum / 25,
            rules.knock_after_swap,
            rules.last_chance,
            rules.failed_knock == 1,
            rules.thirty_one in ("showdown", "last_turns"),
            rules.thirty_one == "plays_on",
            rules.losers == "all_but_best",
            rules.pay == "winner",
        )

    def scoring_suit(self, hands: Ints) -> Ints:
        a, b, c = self.by_suit[..., 1].take(np.moveaxis(hands, -1, 0), axis=0)
        return (a + b + c).argmax(axis=-1)  # type: ignore[no-any-return]


_card_tables = lru_cache(maxsize=4)(_CardTables)
