"""Thousands of hands with a pile, played side by side. A test holds them to the real engine, which is too slow here."""

import numpy as np

from scripts.train.opponents import KEEPS
from thirtyone_tui.bots.hand_tables import Flags, Floats, Ints, hand_tables
from thirtyone_tui.bots.observations import NO_CARD, TURNS_KEPT, Observed
from thirtyone_tui.bots.outcomes import NOBODY
from thirtyone_tui.rules import Rules

UNLIMITED = 1000


class Hands:
    """Hands at many tables, one for each row of every array. A method acts for one seat at the tables in `rows`."""

    def __init__(self, rules: Rules, players: int, count: int, rng: np.random.Generator) -> None:
        self._rules, self._tables, self._rng = rules, hand_tables(rules), rng
        self.deck = rng.permuted(np.tile(np.arange(rules.deck), (count, 1)), axis=1)
        """Each table's shuffled deck. Its first `stock` cards are the stock, which is drawn from the end."""
        self.cards = self.deck[:, -3 * players :].reshape(count, players, 3).copy()
        self.stock = np.full(count, rules.deck - 3 * players - 1)
        self.pile = self.deck[:, self.stock[0]].copy()
        self.knocker = np.full(count, NOBODY)
        self.turns, self._takes = np.zeros((2, count, players), np.intp)
        self._turns_left = np.full(count, UNLIMITED)
        self._discarded = 1 << self.pile
        self._known = np.full((count, players, 3), NO_CARD)
        self._latest = np.full((count, players, TURNS_KEPT, 3), NO_CARD)
        for seat in range(players):
            self._stop_at_31(np.arange(count), seat)

    @property
    def playing(self) -> Flags:
        return self._turns_left > 0

    def may_knock(self, rows: Ints, hands: Ints) -> Flags:
        """Whether a knock is allowed with each of `hands`, whose shape is (row, option, card)."""
        rules, turns = self._rules, self.turns[rows]
        in_time = (self.knocker[rows] == NOBODY) & (turns.all(axis=1) | rules.knock_at_once)
        return in_time[:, None] & (self._tables.worth[self._tables.index(hands)] >= rules.knock_minimum)  # type: ignore[no-any-return]

    def pick_up(self, rows: Ints, seat: int, takes: Flags) -> Ints:
        """Draws or takes a card, and returns the four cards to discard from."""
        drawing = rows[~takes]
        self._restock(drawing[self.stock[drawing] == 0])
        self.stock[drawing] -= 1
        fourth = np.where(takes, self.pile[rows], self.deck[rows, self.stock[rows]])
        return np.column_stack((self.cards[rows, seat], fourth))

    def discard(self, rows: Ints, seat: int, four: Ints, places: Ints, took: Flags) -> None:
        each, top = np.arange(len(rows)), self.pile[rows]
        given, taken = four[each, places], np.where(took, top, NO_CARD)
        self.cards[rows, seat], self.pile[rows] = four[each[:, None], KEEPS[places]], given
        self._discarded[rows] |= 1 << given
        self._takes[rows, seat] += took
        known = np.column_stack((taken, self._known[rows, seat]))
        known[known == given[:, None]] = NO_CARD
        self._known[rows, seat] = known[each[:, None], (known == NO_CARD).argsort(axis=1, kind="stable")[:, :3]]
        self._end_turn(rows, seat, np.where(took, NO_CARD, top), taken, given)
        self._stop_at_31(rows, seat)

    def stand(self, rows: Ints, seat: int) -> None:
        """Ends the turn of a player who knocks without changing cards."""
        self._end_turn(rows, seat, self.pile[rows], *np.full((2, len(rows)), NO_CARD))

    def knock(self, rows: Ints, seat: int) -> None:
        """Records a knock by a player whose turn has just ended."""
        self.knocker[rows] = seat
        self._turns_left[rows] = self.playing[rows] * (self.turns.shape[1] - 1 + self._rules.last_chance)

    def observed(self, rows: Ints, held: Ints, stakes: Floats, habits: Floats) -> Observed:
        """What seat 0 knows at these tables."""
        known, turns = self._known[rows], self.turns[rows]
        in_view = np.column_stack((held, self.pile[rows], known.reshape(len(rows), -1)))
        seen = np.bitwise_or.reduce(np.where(in_view == NO_CARD, 0, 1 << in_view), axis=1)
        seen |= self._discarded[rows] * (self.stock[rows] > 0)
        return Observed(
            unseen=~seen & ((1 << self._rules.deck) - 1),
            stock=self.stock[rows],
            knocker=self.knocker[rows],
            turns=turns,
            stakes=stakes[rows],
            plays_again=np.arange(1, turns.shape[1]) < self._turns_left[rows, None],
            takes=self._takes[rows, 1:],
            known=known[:, 1:],
            latest=self._latest[rows, 1:],
            habits=habits[rows, 1:],
        )

    def _end_turn(self, rows: Ints, seat: int, *refused_taken_given: Ints) -> None:
        self._latest[rows, seat, 1:] = self._latest[rows, seat, :-1]
        self._latest[rows, seat, 0] = np.column_stack(refused_taken_given)
        self.turns[rows, seat] += 1
        self._turns_left[rows] -= 1

    def _stop_at_31(self, rows: Ints, seat: int) -> None:
        if self._rules.thirty_one != "plays_on":
            self._turns_left[rows[self._tables.thirty_one[self._tables.index(self.cards[rows, seat])]]] = 0

    def _restock(self, rows: Ints) -> None:
        if len(rows):
            in_play = np.column_stack((self.cards[rows].reshape(len(rows), -1), self.pile[rows]))
            order = self._rng.random((len(rows), self._rules.deck))
            np.put_along_axis(order, in_play, 2, axis=1)
            self.deck[rows], self.stock[rows] = order.argsort(axis=1), self._rules.deck - in_play.shape[1]
            self._discarded[rows] = 0
