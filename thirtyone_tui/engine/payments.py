"""Moves lives from those who owe them, one payment at a time, and counts the stakes that each seat has paid."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import cycle, islice

from msgspec.structs import replace

from thirtyone_protocol import Attack, Payment, Seat, Standing, card_order, card_points
from thirtyone_protocol.view import Reason
from thirtyone_tui.engine.dealing import turn_order
from thirtyone_tui.engine.showdown import compare, losses
from thirtyone_tui.engine.state import CountersPaid, Game, HandInPlay
from thirtyone_tui.rules import Rules
from thirtyone_tui.rules.scoring import is_three_aces

_HITS_OF_THREE_ACES = 3


def settle(game: Game, hand: HandInPlay) -> Game:
    """The game after a hand's showdown, with its payments made."""
    rules = game.rules
    showdown = compare(game, hand)
    best = showdown.best
    paying = _Payments(game, payee=best if rules.pay == "winner" else None)
    if rules.three_aces_gain_a_life:
        for seat in hand.order:
            if is_three_aces(hand.cards[seat]):
                paying.reward(seat)
    for seat, (reason, lives) in losses(showdown, hand.knocker, rules).items():
        paying.collect(reason, seat, lives)
    if paying.living() == 0 and rules.all_out == "void":
        return replace(game, showdown=replace(showdown, void=True))
    attack = None
    if best is not None and game.players[best].status == "zombie" and paying.living() > 1:
        attack = _attack(paying, best, turn_order(game, best), hand)
    showdown, players = replace(showdown, payments=tuple(paying.payments), attack=attack), tuple(paying.players)
    if paying.living() == 0 and rules.all_out == "everyone_back":
        showdown, players = replace(showdown, everyone_back=True), tuple(map(_back_in, players))
    game = replace(game, showdown=showdown, players=players)
    if rules.free_life_for == "first" and any(payment.free_life for payment in paying.payments):
        game = replace(game, free_life_gone=True)
    return with_counters_paid(game, paying.paid)


def _back_in(player: Standing) -> Standing:
    return player if player.status == "left" else Standing(1, buy_backs=player.buy_backs)


class _Payments:
    """The standings while one showdown's payments are made."""

    def __init__(self, game: Game, payee: Seat | None) -> None:
        self.players = list(game.players)
        self.payments: list[Payment] = []
        self.paid: list[CountersPaid] = []
        self._game = game
        self._payee = payee

    def living(self) -> int:
        return [player.status for player in self.players].count("in")

    def reward(self, seat: Seat) -> None:
        self._credit(seat, 1)
        self.payments.append(Payment("bonus", None, 0, seat, 1))

    def collect(self, reason: Reason, seat: Seat, owed: int) -> None:
        rules, player = self._game.rules, self.players[seat]
        if player.status == "zombie":
            lost = counters = min(owed, player.loot)
            player = replace(player, loot=player.loot - lost)
        else:
            if rules.free_life_for == "first" and owed >= player.lives:
                player = self._with_free_life(seat, player)
            lost, counters = min(owed, player.lives), min(owed, counters_held(player, rules))
            player = replace(player, lives=player.lives - lost)
            if player.lives == 0:
                status = "zombie" if rules.zombies else "out"
                player = replace(player, status=status, out_in_hand=self._game.hands_dealt)
        self.players[seat] = player
        payee = self._payee
        if payee is not None:
            self._credit(payee, counters)
        self.payments.append(Payment(reason, seat, lost, payee, 0 if payee is None else counters))
        self.paid.append(CountersPaid(seat, payee, counters))

    def _with_free_life(self, seat: Seat, player: Standing) -> Standing:
        """The player with the free life, unless it is gone. All who need it in the same hand get it."""
        if self._game.free_life_gone or player.free_life:
            return player
        self.payments.append(Payment("bonus", None, 0, seat, 1, free_life=True))
        return replace(player, lives=player.lives + 1, free_life=True)

    def _credit(self, seat: Seat, counters: int) -> None:
        player = self.players[seat]
        if player.status == "zombie":
            self.players[seat] = replace(player, loot=player.loot + counters)
        else:
            self.players[seat] = replace(player, lives=player.lives + counters)


def _attack(paying: _Payments, zombie: Seat, circuit: tuple[Seat, ...], hand: HandInPlay) -> Attack:
    """Makes a winning zombie's attack. `circuit` starts at the zombie's neighbour and ends with the zombie."""
    if is_three_aces(hand.cards[zombie]):
        attack, hits = Attack(zombie, None, ()), _HITS_OF_THREE_ACES
    else:
        card = min(hand.cards[zombie], key=card_order)
        attack, hits = Attack(zombie, card, tuple(islice(cycle(circuit), card_points(card)))), 1
    onward = islice(cycle(circuit), max(len(attack.counted) - 1, 0), None)
    while hits and paying.living() > 1:
        seat = next(onward)
        if paying.players[seat].status == "in":
            paying.collect("attack", seat, 1)
            hits -= 1
    return attack


def stakes_paid(game: Game, seats: Collection[Seat]) -> dict[Seat, int]:
    """The stakes paid by each seat that plays for money, less those that it received. Their sum is the pot."""
    to_sit_down = 1 if game.rules.stake_per == "game" else 0
    stakes = {seat: to_sit_down + game.players[seat].buy_backs for seat in seats}
    for payer, payee, counters in game.paid:
        if payer in stakes and (payee is None or payee in stakes):
            stakes[payer] += counters
            if payee is not None:
                stakes[payee] -= counters
    return stakes


def counters_held(player: Standing, rules: Rules) -> int:
    """The counters that a player could lose. Loot counts, and a free life and welfare do not."""
    return max(player.lives - rules.spare_lives - player.free_life, 0) + player.loot


def with_counters_paid(game: Game, newly_paid: Iterable[CountersPaid]) -> Game:
    if game.rules.stake_per == "game":
        return game
    totals = Counter[tuple[Seat, Seat | None]]()
    for payer, payee, counters in (*game.paid, *newly_paid):
        totals[payer, payee] += counters
    return replace(game, paid=tuple(CountersPaid(*pair, counters) for pair, counters in totals.items()))
