"""Who deals, and how a deck becomes a hand."""

from functools import cache, partial
from random import Random

from thirtyone_protocol import Cards, Event, Seat
from thirtyone_tui.engine.inputs import Dealt, Refusal, Restocked, refusal
from thirtyone_tui.engine.state import Game, HandInPlay
from thirtyone_tui.engine.turns import after_dealt_31s
from thirtyone_tui.i18n.phrases import moves as why


def turn_order(game: Game, dealer: Seat) -> tuple[Seat, ...]:
    """The seats to be dealt in, from the dealer's neighbour round to the dealer."""
    players = game.players
    circuit = _circuit(len(players), dealer, game.rules.direction)
    return tuple([seat for seat in circuit if players[seat].status in ("in", "zombie")])


def next_dealer(game: Game) -> Seat | None:
    """The seat that deals the next hand. None before the first hand, which anyone may deal."""
    if game.hand is None or game.showdown is None:
        return None
    order = turn_order(game, game.hand.dealer)
    if game.showdown.everyone_back:
        return order[0]
    if game.rules.dealer == "loser" and any(payment.payer is not None for payment in game.showdown.payments):
        loser = game.showdown.lowest[0]
        return loser if loser in order else turn_order(game, loser)[0]
    if game.rules.dealer == "winner" and game.showdown.best in order:
        return game.showdown.best
    return order[0]


def chance(game: Game, rng: Random) -> Dealt | Restocked:
    """The shuffle that the game awaits."""
    if game.hand is not None and game.hand.stage == "restock":
        return Restocked(_shuffled(game.hand.pile[1:], rng))
    dealer = next_dealer(game)
    if dealer is None:
        dealer = rng.choice(turn_order(game, 0))
    deck = _shuffled(game.rules.cards, rng)
    hands: list[Cards] = [()] * len(game.players)
    for seat in turn_order(game, dealer):
        hands[seat], deck = deck[:3], deck[3:]
    blind = 3 if game.rules.table == "middle" else 0
    return Dealt(dealer, tuple(hands), deck[:blind], deck[blind:])


def deal(game: Game, dealt: Dealt) -> HandInPlay | Refusal:
    order = turn_order(game, dealt.dealer)
    if objection := _objection(game, dealt, order):
        return objection
    rules, cards, stock = game.rules, dealt.hands, dealt.stock
    if rules.table == "pile":
        top = stock[:1]
        hand = HandInPlay(order, cards, stock[1:], "turn", order[0], pile=top, history=(Event("turn_up", gave=top),))
    elif rules.dealer_choice == "none":
        history = (Event("turn_up", gave=dealt.blind),)
        hand = HandInPlay(order, cards, stock, "turn", order[0], middle=dealt.blind, history=history)
    else:
        return HandInPlay(order, cards, stock, "choice", dealt.dealer, blind=dealt.blind)
    return after_dealt_31s(hand, rules)


@cache
def _circuit(size: int, dealer: Seat, direction: str) -> tuple[Seat, ...]:
    step = 1 if direction == "left" else -1
    return tuple((dealer + step * distance) % size for distance in range(1, size + 1))


def _shuffled(cards: Cards, rng: Random) -> Cards:
    # Sorting by random keys is as fair as `shuffle`, and much quicker. The key is the next random number.
    return tuple(sorted(cards, key=partial(next, iter(rng.random, None))))


def _objection(game: Game, dealt: Dealt, order: tuple[Seat, ...]) -> Refusal | None:
    if order[-1] != dealt.dealer or next_dealer(game) not in (None, dealt.dealer):
        return refusal(why.WRONG_DEALER)
    if [len(cards) for cards in dealt.hands] != [3 * (seat in order) for seat in range(len(game.players))]:
        return refusal(why.WRONG_HANDS)
    if len(dealt.blind) != (3 if game.rules.table == "middle" else 0):
        return refusal(why.WRONG_BLIND)
    cards = sum(dealt.hands, dealt.blind) + dealt.stock
    if len(cards) != game.rules.deck or not set(cards).issuperset(game.rules.cards):
        return refusal(why.WRONG_DECK)
    return None
