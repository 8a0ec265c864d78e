"""Compares the hands at a showdown and says who owes what."""

from bisect import bisect_left
from operator import attrgetter
from typing import TypeAlias

from thirtyone_protocol import Seat, Showdown, Shown, Split
from thirtyone_protocol.view import Reason
from thirtyone_tui.engine.state import Game, HandInPlay
from thirtyone_tui.rules import Rules, score
from thirtyone_tui.rules.scoring import is_set, is_thirty_one, is_three_aces, level, tie_order

Losses: TypeAlias = dict[Seat, tuple[Reason, int]]

_strength = attrgetter("value.strength")


def compare(game: Game, hand: HandInPlay) -> Showdown:
    """The showdown before anybody pays."""
    assert hand.ending is not None
    rules, players, cards = game.rules, game.players, hand.cards
    hands = [
        Shown(s, cards[s], score(cards[s], rules), players[s].lives, players[s].loot, players[s].free_life)
        for s in hand.order
    ]
    weakest_first = sorted(hands, key=_strength)
    weakest = weakest_first[0].value.strength
    lowest = tuple([shown.seat for shown in hands if shown.value.strength == weakest])
    all_tie = len(lowest) == len(hands) and hand.ending != "three_aces"
    best = _best(hands, hand, rules)
    may_be_split = rules.ties != "stand" and len(lowest) < len(hands)
    return Showdown(
        hand.ending,
        tuple(hands),
        None if all_tie else best.seat,
        lowest,
        splits=_splits(weakest_first, best, len(lowest), rules) if may_be_split else (),
        all_passed=hand.ending == "no_knock" and hand.all_others_passed,
        first_turn_knock=hand.ending == "knock" and hand.turns == 1 and hand.knocker == hand.order[0],
    )


def losses(showdown: Showdown, knocker: Seat | None, rules: Rules) -> Losses:
    """How many lives each seat loses, and why."""
    if showdown.ending in ("knock", "no_cards", "no_knock"):
        return _ordinary_losses(showdown, knocker, rules)
    owed: Losses
    if showdown.ending == "three_aces":
        safe = [showdown.best]
        owed = {shown.seat: ("three_aces", 1) for shown in showdown.hands if shown.seat not in safe}
    else:
        safe = [shown.seat for shown in showdown.hands if is_thirty_one(shown.value)]
        owed = {shown.seat: ("thirty_one", 1) for shown in showdown.hands if shown.seat not in safe}
        if rules.thirty_one == "showdown":
            owed = _ordinary_losses(showdown, knocker, rules)
    if rules.thirty_one_costs_knocker_two and knocker is not None and knocker not in (*safe, showdown.best):
        owed[knocker] = ("knocked_into_31", 2)
    return owed


def _ordinary_losses(showdown: Showdown, knocker: Seat | None, rules: Rules) -> Losses:
    if showdown.best is None and (
        rules.pay == "winner" or rules.all_tie == "nobody_pays" or rules.losers == "all_but_best"
    ):
        return {}
    owed: Losses = dict.fromkeys(showdown.lowest, ("lowest", 1))
    if rules.losers == "all_but_best":
        strongest = max(map(_strength, showdown.hands))
        owed = {shown.seat: ("not_best", 1) for shown in showdown.hands if shown.value.strength < strongest}
    if knocker is None or knocker not in showdown.lowest:
        return owed
    is_alone = len(showdown.lowest) == 1
    if not is_alone and rules.knocker_tie == "safe":
        del owed[knocker]
    elif rules.thirty_one == "last_turns" and _holds_31(showdown, knocker):
        return owed
    elif is_alone:
        owed[knocker] = ("failed_knock", rules.failed_knock)
    elif rules.knocker_tie == "pays_alone":
        return {knocker: ("failed_knock", 1)}
    elif rules.knocker_tie == "pays_two":
        owed[knocker] = ("failed_knock", 2)
    return owed


def _holds_31(showdown: Showdown, seat: Seat) -> bool:
    return any(shown.seat == seat and is_thirty_one(shown.value) for shown in showdown.hands)


def _best(hands: list[Shown], hand: HandInPlay, rules: Rules) -> Shown:
    """The winning hand: one that made all others pay, or else the strongest. Of equal ones, the first in turn order."""
    if hand.ending == "three_aces":
        return next(shown for shown in hands if is_three_aces(shown.cards))
    if hand.ending == "thirty_one" and rules.thirty_one == "others_pay":
        return max((shown for shown in hands if is_thirty_one(shown.value)), key=_strength)
    return max(hands, key=_strength)


def _splits(weakest_first: list[Shown], best: Shown, lowest: int, rules: Rules) -> tuple[Split, ...]:
    """The ties in points that mattered: for the best hand, and for the `lowest` few."""
    pairs = [(weakest_first[lowest], weakest_first[0])]
    runner_up = bisect_left(weakest_first, best.value.strength, key=_strength) - 1
    if runner_up >= lowest:
        pairs.insert(0, (best, weakest_first[runner_up]))
    splits = []
    for winner, loser in pairs:
        if level(winner.value) != level(loser.value):
            continue
        if rules.ties == "cards":
            orders = (tie_order(shown.cards, shown.value.scoring) for shown in (winner, loser))
            unlike = [(card, beaten) for card, beaten in zip(*orders, strict=True) if card[0] != beaten[0]]
            splits += [Split(winner.seat, card, loser.seat, beaten) for card, beaten in unlike[:1]]
        else:
            card, beaten = winner.value.scoring[0], loser.value.scoring[0]
            splits.append(Split(winner.seat, card, loser.seat, beaten, "set" if is_set(winner.cards) else "suit"))
    return tuple(splits)
