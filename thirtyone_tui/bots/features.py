"""Turns a view of a game with a pile into numbers for the network: a row for each option and for each opponent.

The numbers describe hands by their worth and the rules by their options, never by a preset, so that one network
plays house rules that it has not met. Changing any of them means training again.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from thirtyone_protocol import Card, Cards, Offer, Seat, View, card_points
from thirtyone_tui.bots.prospects import mean_card, prospects, worth
from thirtyone_tui.bots.tells import Tells, read
from thirtyone_tui.bots.turn_order import opponents, still_to_play
from thirtyone_tui.rules import Rules, best_score, score

Row: TypeAlias = tuple[float, ...]

_NOTHING_LEFT = (0.0,) * 8


class Option(NamedTuple):
    """One way to end the turn. Taking the discard makes three, one for each card that could go."""

    offer: Offer
    kept: Cards
    left: Cards
    """Face up for the next player, as far as that is known."""

    @property
    def blind(self) -> bool:
        return self.offer.value is None


class Position(NamedTuple):
    options: list[Option]
    option_rows: list[Row]
    opponent_rows: list[Row]


def describe(view: View, rules: Rules) -> Position:
    """For a view with offers, other than that of buying back."""
    assert view.seat is not None
    tells, seen = read(view)
    others = opponents(view)
    waiting = still_to_play(view, rules)
    neighbour = tells[others[0]]
    interest, rivalry = neighbour.interest(), tells[others[-1]].interest()
    face_up = () if view.pile is None else (view.pile,)
    gifts = {card: _gift(card, neighbour, interest[card[1]], rules) for card in (*view.cards, *face_up)}
    options = list(_options(view, face_up))
    shared = _situation(view, tells, len(waiting), rules) + _rule_row(rules)
    taking = view.stage == "discard" and view.history[-1].kind == "take"
    option_rows = [
        _hand_row(option.kept, seen, rivalry, rules)
        + _move_row(option, taking, rules)
        + max((gifts[card] for card in option.left), default=_NOTHING_LEFT)
        + shared
        for option in options
    ]
    opponent_rows = [
        _opponent_row(view, seat, tells[seat], seat == others[0], seat in waiting, rules) for seat in others
    ]
    return Position(options, option_rows, opponent_rows)


def _options(view: View, face_up: Cards) -> Iterator[Option]:
    held = view.cards
    for offer in view.offers:
        match offer.move.kind:
            case "take":
                for card in held:
                    yield Option(offer, (*(other for other in held if other != card), *face_up), (card,))
            case "discard":
                yield Option(offer, offer.cards, offer.move.give)
            case "draw":
                yield Option(offer, held, ())
            case _:
                yield Option(offer, held, face_up)


def _scaled(points: float) -> float:
    return (points - 22) / 6


def _hand_row(cards: Cards, seen: int, rivalry: dict[str, float], rules: Rules) -> Row:
    """`rivalry` is the previous player's interest in each suit: what they collect, they do not pass on."""
    a, b, c = cards
    paired = a if a[0] in (b[0], c[0]) else b if b[0] == c[0] else None
    value = score(cards, rules)
    now, outlook = worth(value), prospects(rules).outlook(cards)
    unseen = ~seen
    share = 1 / max(rules.deck - seen.bit_count(), 8)
    to_18, to_22, to_25, to_28, to_30, to_31 = [(outs & unseen).bit_count() * share for outs in outlook.outs]
    return (
        _scaled(now),
        max(now - 27, 0) / 2,
        now >= 31,
        len(value.scoring) == 3,
        len(value.scoring) == 1,
        card_points(value.scoring[0]) / 4 - 2,
        2 * rivalry[value.scoring[0][1]],
        paired is not None,
        card_points(paired) / 4 - 2 if paired else 0,
        (outlook.after_draw - now) / 2,
        4 * to_18 * (now < 18),
        5 * to_22 * (now < 22),
        6 * to_25 * (now < 25),
        8 * to_28 * (now < 28),
        10 * to_30 * (now < 30),
        15 * to_31 * (now < 31),
    )


def _move_row(option: Option, taking: bool, rules: Rules) -> Row:
    move = option.offer.move
    last_chance = rules.last_chance and (move.knock or move.kind == "knock")
    in_the_open = taking or move.kind == "take"
    return option.blind, option.offer.knocks, last_chance, move.kind == "pass", in_the_open


def _gift(card: Card, neighbour: Tells, interest: float, rules: Rules) -> Row:
    """What this card would do for the next player. Of several, the one with the greatest row counts."""
    points, known = card_points(card), neighbour.known
    suited = [card_points(other) for other in known if other[1] == card[1]]
    with_card = _known_worth((*known, card), rules)
    return (
        interest * points / 4 + with_card / 15,
        2 * interest,
        points / 4 - 2,
        points == 11,
        len(suited),
        (with_card - _known_worth(tuple(known), rules)) / 6,
        (points - min(suited)) / 4 if suited else 0,
        sum(other[0] == card[0] for other in known),
    )


def _known_worth(cards: Cards, rules: Rules) -> float:
    if len(cards) >= 3:
        return worth(best_score(cards, rules))
    if len(cards) == 2 and cards[0][1] == cards[1][1]:
        return card_points(cards[0]) + card_points(cards[1])
    return max(map(card_points, cards), default=0)


def _opponent_row(view: View, seat: Seat, tells: Tells, is_next: bool, plays_again: bool, rules: Rules) -> Row:
    known, standing = tuple(tells.known), view.players[seat]
    return (
        is_next,
        plays_again,
        seat == view.knocker,
        standing.lives == 1,
        standing.status == "zombie",
        min(tells.turns, 12) / 4,
        tells.turns == 0,
        min(tells.takes, 4) / 2,
        min(tells.since_take, 8) / 4,
        tells.takes > 0 and tells.since_take == 0,
        min(tells.upgrades, 2),
        len(known) >= 1,
        len(known) >= 2,
        len(known) == 3,
        _known_worth(known, rules) / 10,
        card_points(known[-1]) / 6 if known else 0,
        len({card[0] for card in known}) < len(known),
        len({card[1] for card in known}) > 1,
        tells.last_given / 6,
        tells.most_given / 6,
        tells.most_refused / 6,
        max(tells.leaning.values()) / 2,
        sum(tells.leaning.values()) / 4,
        tells.passed,
    )


def _situation(view: View, tells: dict[Seat, Tells], waiting: int, rules: Rules) -> Row:
    assert view.seat is not None
    players, me = len(view.order), view.players[view.seat]
    turns = sum(player.turns for player in tells.values())
    return (
        2 / players,
        players == 2,
        min(turns / players, 12) / 4,
        turns < players,
        view.knocker is not None,
        view.knocker == view.seat,
        waiting / (players - 1),
        me.lives == 1,
        rules.failed_knock == 2 and me.lives > 1,
        view.stock < 3,
    )


@lru_cache(maxsize=8)
def _rule_row(rules: Rules) -> Row:
    return (
        mean_card(rules.cards) - 8,
        rules.three_of_a_kind == "nothing",
        "beats_points" in (rules.three_of_a_kind, rules.sequence),
        rules.ties == "cards",
        rules.knock_at_once,
        rules.knock_minimum / 25,
        rules.knock_after_swap,
        rules.last_chance,
        rules.passing,
        rules.thirty_one == "others_pay",
        rules.thirty_one == "plays_on",
        rules.losers == "all_but_best",
        rules.pay == "winner",
    )
