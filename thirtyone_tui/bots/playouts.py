"""Plays the rest of a hand with a middle many times over, all at once, with everyone playing much as `normal` does."""

from collections.abc import Sequence

import numpy as np

from thirtyone_protocol import Offer, View
from thirtyone_tui.bots.guessing import Guesses
from thirtyone_tui.bots.hand_tables import ALL_THREE, NO_HAND, UNCHANGED, Flags, Ints, hand_tables
from thirtyone_tui.bots.history import is_last_turn, opponents, still_to_play, turns_elapsed
from thirtyone_tui.bots.outcomes import NOBODY
from thirtyone_tui.bots.prospects import knock_at
from thirtyone_tui.rules import Rules

_CIRCUITS = 4  # few hands last longer, and those are shown as they stand
_UNLIMITED = 100


class Playouts:
    """Playouts side by side, a row for each offer and guess.

    Seats count in turn order from the player's, which is 0.
    """

    def __init__(self, view: View, rules: Rules, offers: Sequence[Offer], guesses: Guesses) -> None:
        self._rules, self._tables = rules, hand_tables(rules)
        self._final = rules.pass_is_final
        seats, waiting = (view.seat, *opponents(view)), still_to_play(view, rules)
        count, last = len(offers) * len(guesses.unseen), is_last_turn(view, rules)
        self._stock = np.tile(guesses.unseen, (len(offers), 1))
        self._has_stock = view.stock >= 3
        self._middle = np.empty_like(self._stock)
        self._hands = [np.empty_like(self._stock), *(np.tile(hand, (len(offers), 1)) for hand in guesses.opponents)]
        turns = [(1 if last else _UNLIMITED) * (seat == view.seat or seat in waiting) for seat in seats]
        self._turns_left = np.repeat(np.array(turns)[:, None], count, axis=1)
        self._turns = turns_elapsed(view, rules)
        self._passes = np.full(count, _passes_in_a_row(view))
        self.knocker = np.full(count, seats.index(view.knocker) if view.knocker is not None else NOBODY)
        for offer, rows in zip(offers, np.arange(count).reshape(len(offers), -1), strict=True):
            self._begin(view, offer, rows)
        self._turns += view.stage != "choice"

    def final_hands(self) -> Ints:
        """The index of each hand at the showdown, as (seat, row)."""
        players = len(self._hands)
        for turn in range(1, _CIRCUITS * players):
            rows = np.flatnonzero(self._turns_left[turn % players])
            if len(rows):
                self._play(turn % players, rows)
            elif not self._turns_left.any():
                break
            self._turns += 1
        return self._tables.index(np.array(self._hands))

    def _begin(self, view: View, offer: Offer, rows: Ints) -> None:
        places, kind = self._tables.places, offer.move.kind
        held = offer.cards or view.cards
        if kind == "switch":
            self._hands[0][rows], self._middle[rows] = self._stock[rows], places(held)
        elif kind in ("keep", "replace"):
            self._hands[0][rows], self._middle[rows] = places(held), self._stock[rows]
        else:
            left = tuple(card for card in view.cards + view.middle if card not in held)
            self._hands[0][rows], self._middle[rows] = places(held), places(left)
        if kind == "replace":
            self._play(0, rows)
        elif view.stage == "choice":
            if offer.knocks:
                self._knock(0, rows, last_chance=False)
            for seat in range(len(self._hands)):
                self._stop_at_31(seat, rows)
        else:
            every = np.ones(len(rows), np.bool_)
            self._end_turn(0, rows, every & offer.knocks, every & (kind == "swap_all"), every & (kind == "pass"))

    def _play(self, seat: int, rows: Ints) -> None:
        tables = self._tables
        six = np.concatenate((self._hands[seat].take(rows, axis=0), self._middle.take(rows, axis=0)), axis=1)
        kept = tables.kept(six)
        if not self._rules.swap_all:
            kept[:, ALL_THREE] = NO_HAND
        split = tables.strength.take(kept).argmax(axis=1)
        knocks = np.zeros(len(rows), np.bool_)
        early = np.flatnonzero(self._turns_left[seat].take(rows) > 1)
        if len(early):
            split[early], knocks[early] = self._choose(six.take(early, axis=0), kept.take(early, axis=0))
        six = six.take(tables.splits.take(split, axis=0) + 6 * np.arange(len(rows))[:, None])
        self._hands[seat][rows], self._middle[rows] = six[:, :3], six[:, 3:]
        self._end_turn(seat, rows, knocks, split == ALL_THREE, (split == UNCHANGED) & ~knocks)

    def _choose(self, six: Ints, kept: Ints) -> tuple[Ints, Flags]:
        """For a turn that is not the player's last: the split that they choose, and whether they knock."""
        rules, tables, players = self._rules, self._tables, len(self._hands)
        rating = tables.rating.take(kept)
        all_three_ends = rules.swap_all_knocks or self._final
        if self._final or not rules.passing:
            rating[:, UNCHANGED] = 0
        if all_three_ends or not rules.swap_all:
            rating[:, ALL_THREE] = 0
        split = rating.argmax(axis=1)
        if not (rules.knock_at_once or self._turns >= players):
            return split, np.zeros(len(six), np.bool_)
        reached = tables.worth.take(kept[np.arange(len(six)), split])
        enough = max(knock_at(rules, players, self._turns), rules.knock_minimum)
        if rules.knock_after_swap:
            return split, reached >= enough
        held, middle = tables.worth.take(kept[:, UNCHANGED]), tables.worth.take(kept[:, ALL_THREE])
        all_three = (middle > held) & all_three_ends
        stopping_on = np.where(all_three, middle, held)
        stops = (stopping_on >= enough) & (reached < stopping_on + 1)
        return np.where(stops, all_three, split), stops & (not self._final)

    def _end_turn(self, seat: int, rows: Ints, knocks: Flags, all_three: Flags, passes: Flags) -> None:
        rules, turns_left = self._rules, self._turns_left
        turns_left[seat, rows] -= 1
        if self._final:
            passed = rows[passes | all_three]
            turns_left[seat, passed] = 0
            one_left = passed[np.count_nonzero(turns_left[:, passed], axis=0) == 1]
            turns_left[:, one_left] = np.minimum(turns_left[:, one_left], 1)
        elif knocks.any():
            implied = all_three[knocks] & rules.swap_all_knocks
            self._knock(seat, rows[knocks], last_chance=~implied & rules.last_chance)
            if self._turns == 0 and rules.first_turn_knock_ends_hand:
                turns_left[:, rows[knocks]] = 0
        if rules.passing and not self._final:
            self._passes[rows] = in_a_row = (self._passes.take(rows) + 1) * passes
            stale = rows[in_a_row == len(turns_left)]
            stale = stale[self.knocker[stale] == NOBODY]
            if len(stale):
                self._middle[stale], self._passes[stale] = self._stock[stale], 0
                turns_left[:, stale] *= self._has_stock
        self._stop_at_31(seat, rows)

    def _knock(self, seat: int, rows: Ints, last_chance: Flags | bool) -> None:
        self.knocker[rows] = seat
        self._turns_left[:, rows] = 1
        self._turns_left[seat, rows] = last_chance

    def _stop_at_31(self, seat: int, rows: Ints) -> None:
        if self._rules.thirty_one == "plays_on":
            return
        holding = rows[self._tables.thirty_one.take(self._tables.index(self._hands[seat].take(rows, axis=0)))]
        if self._rules.thirty_one_stops_play:
            self._turns_left[:, holding] = 0
        else:
            self._knock(seat, holding[self.knocker[holding] == NOBODY], last_chance=False)


def _passes_in_a_row(view: View) -> int:
    return next((count for count, event in enumerate(reversed(view.history)) if event.kind != "pass"), 0)
