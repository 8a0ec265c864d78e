"""How likely a player is to make a move with a middle, for many hands at once and in each of two styles.

A hasty player, like `baseline`, takes the most points on offer and knocks on any fair hand. A patient one, like
`normal`, builds for later, minds what it leaves and knocks on more.

With any one hand, the chances of all the moves add up to 1. Otherwise a weak hand, which no swap can spoil, would
explain every swap as well as the strong hand that the swap was made for.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from thirtyone_protocol import SUITS, Cards, Event, card_points
from thirtyone_tui.bots import baseline, normal
from thirtyone_tui.bots.hand_tables import ALL_THREE, NO_HAND, UNCHANGED, Floats, HandTables, Ints, hand_tables
from thirtyone_tui.bots.prospects import knock_at, mean_card
from thirtyone_tui.rules import Rules

_ODD_MOVES = 0.02  # the share that follow neither style: people make such moves too
_THRESHOLD_DOUBT, _RATING_DOUBT = 0.5, 0.25  # in points: how far a player may stray from each


class SeenMove(NamedTuple):
    event: Event
    middle: Cards
    turns: int
    """Turns played before this move."""
    after_knock: bool
    wanted: tuple[str, ...]
    """The suit that each of the others took last."""


def chances(move: SeenMove, hands: Ints, players: int, rules: Rules) -> Floats:
    """The chance of the move for each (style, hand), with the hasty style first.

    The hands are as before the move, and start with the cards that it gave.
    """
    tables = hand_tables(rules)
    if move.event.kind == "keep":
        at_least = baseline.KNOCK_AT["middle"] if move.event.knock else baseline.KEEP_AT
        enough = np.array([[at_least], [mean_card(rules.cards) + normal.KEEP_AT]], np.float32)
        return _ODD_MOVES / 2 + (1 - _ODD_MOVES) * _reaches(tables.worth.take(tables.index(hands)), enough)
    taken_first = (*move.event.took, *(card for card in move.middle if card not in move.event.took))
    six = np.hstack((hands, np.broadcast_to(tables.places(taken_first), hands.shape)))
    kept = tables.kept(six).T
    if not rules.swap_all:
        kept[ALL_THREE] = NO_HAND
    if move.after_knock:
        hasty = patient = _strongest(tables.strength.take(kept))[_split(move.event, tables)]
    else:
        hasty, patient = _hasty(move, six, kept, players, rules), _patient(move, six, kept, players, rules)
    in_style: Floats = np.array([hasty, patient])
    return _ODD_MOVES / len(kept) + (1 - _ODD_MOVES) * in_style


def _hasty(move: SeenMove, six: Ints, kept: Ints, players: int, rules: Rules) -> Floats:
    tables = hand_tables(rules)
    strength, worth = tables.strength.take(kept), tables.worth.take(kept[:2])
    enough = max(baseline.KNOCK_AT["middle"], rules.knock_minimum)
    strength[ALL_THREE] *= (worth[ALL_THREE] >= enough) & (strength[ALL_THREE] > strength[2:].max(axis=0))
    ranks = (six.T[tables.splits[:, :3].T] // len(SUITS)).sum(axis=0, dtype=np.float32)
    splits = _strongest((_strongest(strength) > 0) * (1 + ranks))  # a tie keeps the highest cards
    split = _split(move.event, tables)
    made: Floats = splits[split]
    if rules.pass_is_final:
        return made
    stops: Floats = splits[UNCHANGED] * _reaches(worth[UNCHANGED], enough) * _may_knock(move, players, rules)
    if move.event.kind == "knock":
        return stops
    if move.event.knock and not (split == ALL_THREE and rules.swap_all_knocks):
        return np.zeros_like(made)  # it never adds a knock to a swap
    if not rules.passing:
        strength[UNCHANGED] = 0
        made = _strongest(strength)[split] * (1 - stops)
    return made - stops if split == UNCHANGED else made


def _patient(move: SeenMove, six: Ints, kept: Ints, players: int, rules: Rules) -> Floats:
    tables, event = hand_tables(rules), move.event
    worth, split, rating = tables.worth.take(kept), _split(event, tables), _ratings(move, six, kept, rules)
    all_three_ends = rules.swap_all_knocks or rules.pass_is_final
    if rules.pass_is_final or not rules.passing:
        rating[UNCHANGED] = -np.inf
    if all_three_ends or not rules.swap_all:
        rating[ALL_THREE] = -np.inf
    splits = np.exp((rating - rating.max(axis=0)) / _RATING_DOUBT)
    splits /= splits.sum(axis=0)
    made: Floats = splits[split]
    poor_middle = normal.POOR_MIDDLE * (3 * mean_card(rules.cards) - sum(map(card_points, move.middle)))
    enough = max(knock_at(rules, players, move.turns) - poor_middle, rules.knock_minimum)
    may_knock = _may_knock(move, players, rules)
    if rules.knock_after_swap and not rules.pass_is_final:
        stops = _reaches(worth[split], enough) * may_knock
        return made * (stops if event.knock else 1 - stops)
    all_three = (worth[ALL_THREE] > worth[UNCHANGED]) & all_three_ends
    stopping_on = np.where(all_three, worth[ALL_THREE], worth[UNCHANGED])
    no_gain: Floats = (splits * (worth < stopping_on + 1)).sum(axis=0)
    stops = _reaches(stopping_on, enough) * no_gain * may_knock
    if event.knock or (rules.pass_is_final and split in (UNCHANGED, ALL_THREE)):
        return np.where(all_three == (split == ALL_THREE), stops, np.float32(0))
    return made * (1 - stops)


def _ratings(move: SeenMove, six: Ints, kept: Ints, rules: Rules) -> Floats:
    """What `normal.rating` would give, for each (split, hand)."""
    tables = hand_tables(rules)
    denied = np.array([normal.denial(card, move.wanted, rules) for card in rules.cards], np.float32)
    rating: Floats = _own_ratings(rules).take(kept) + denied.take(six.T).take(tables.splits[:, :3].T, axis=0).sum(
        axis=0
    )
    return rating - tables.outs.take(tables.left(six).T) if rules.swap_two else rating


@lru_cache(maxsize=8)
def _own_ratings(rules: Rules) -> Floats:
    """By a hand's index, the part of its rating that depends on nothing else."""
    tables = hand_tables(rules)
    after_draw = tables.worth + (tables.after_draw - tables.worth) * rules.deck / (rules.deck - 3)
    promise = 0.7 * tables.worth + after_draw + normal.worth_of_an_out(rules) * tables.outs
    return np.where(tables.worth >= 30, 3 * tables.worth, promise)


def _may_knock(move: SeenMove, players: int, rules: Rules) -> bool:
    return rules.knock_at_once or move.turns >= players


def _split(event: Event, tables: HandTables) -> int:
    """The index of the event's split, when the hand and the middle start with the cards given and taken."""
    moved = len(event.gave)
    kept = [*range(moved, 3), *range(3, 3 + moved)]
    return int((tables.splits[:, :3] == kept).all(axis=1).argmax())


def _strongest(strength: Floats) -> Floats:
    """The chance of each split, as (split, hand). Nobody swaps for a hand that is no stronger."""
    best = strength == strength.max(axis=0)
    best[UNCHANGED + 1 :] &= ~best[UNCHANGED]
    shares: Floats = best / best.sum(axis=0, dtype=np.float32)
    return shares


def _reaches(worth: Floats, enough: Floats | float) -> Floats:
    """The chance that a player finds this worth enough: `worth >= enough` with a blurred edge."""
    return (0.5 + 0.5 * np.tanh((worth - enough + 0.5) / (2 * _THRESHOLD_DOUBT))).astype(np.float32)
