"""What three cards are worth."""

from functools import lru_cache
from itertools import combinations
from typing import Literal

from thirtyone_protocol import RANKS, SUITS, Card, Cards, Value, card_order, card_points
from thirtyone_tui.rules.rules import Rules

# A strength is a number in mixed radix: the tier, the level within the tier, then three ranks to split ties.
_POINTS, _LOWER_COMBINATION, _HIGHER_COMBINATION, _ABOVE_ALL = range(4)
_LEVELS = 100
_SPLITS = len(RANKS) ** 3
_SUITS_LOWEST_FIRST = "dhsc"

_BIT = {rank + suit: 1 << (4 * r + s) for r, rank in enumerate(RANKS) for s, suit in enumerate(SUITS)}

_Kind = Literal["points", "set", "sequence", "three_aces"]


def score(cards: Cards, rules: Rules) -> Value:
    """The value of exactly three cards, in any order."""
    first, second, third = cards
    known = _known_values(rules)
    key = _BIT[first] | _BIT[second] | _BIT[third]
    value = known.get(key)
    if value is None:
        value = known[key] = max(_readings(cards, rules), key=_strength)
    return value


def best_score(cards: Cards, rules: Rules) -> Value:
    """The value of the best three of three or more cards."""
    if len(cards) == 3:
        return score(cards, rules)
    return max((score(three, rules) for three in combinations(cards, 3)), key=_strength)


def is_thirty_one(value: Value) -> bool:
    return value.points >= 31 or (value.kind == "three_aces" and value.ranked)


def is_three_aces(cards: Cards) -> bool:
    return cards[0][0] == cards[1][0] == cards[2][0] == "A"


def is_set(cards: Cards) -> bool:
    return cards[0][0] == cards[1][0] == cards[2][0]


def level(value: Value) -> int:
    """A hand's strength without the part that splits ties."""
    return value.strength // _SPLITS


def tie_order(cards: Cards, scoring: Cards) -> list[Card]:
    """The order in which cards split a tie: those that score, then the others from the highest down."""
    return [*scoring, *sorted((card for card in cards if card not in scoring), key=card_order, reverse=True)]


@lru_cache(maxsize=8)
def _known_values(rules: Rules) -> dict[int, Value]:
    return {}


def _strength(value: Value) -> int:
    return value.strength


def _readings(cards: Cards, rules: Rules) -> list[Value]:
    """Each way to count the hand. If several are equally strong, the first gives the hand its name."""
    cards = tuple(sorted(cards, key=card_order, reverse=True))
    by_suit = [tuple(card for card in cards if card[1] == suit) for suit in dict.fromkeys(c[1] for c in cards)]
    plain = [_in_points("points", sum(map(card_points, suited)), suited, cards, rules) for suited in by_suit]
    points = max(value.points for value in plain)
    if is_set(cards):
        return plain + _as_set(cards, points, rules)
    if len(by_suit) == 1:
        return plain + _as_sequence(cards, points, rules)
    return plain


def _as_set(cards: Cards, points: float, rules: Rules) -> list[Value]:
    if cards[0][0] == "A" and rules.three_aces != "same":
        if rules.three_aces == "beats_all":
            return [_ranked("three_aces", points, cards, _ABOVE_ALL, 0)]
        if int(rules.three_aces) > rules.set_points:  # Aces are never worth less than another three.
            return [_in_points("three_aces", int(rules.three_aces), cards, cards, rules)]
    if rules.three_of_a_kind == "nothing":
        return []
    if rules.three_of_a_kind == "beats_points":
        tier = _HIGHER_COMBINATION if rules.sets_beat_sequences else _LOWER_COMBINATION
        return [_ranked("set", points, cards, tier, _set_height(cards[0], rules))]
    return [_in_points("set", rules.set_points, cards, cards, rules)]


def _as_sequence(cards: Cards, points: float, rules: Rules) -> list[Value]:
    if rules.sequence == "nothing":
        return []
    if rules.ace_low and cards[0][0] + cards[2][0] + cards[1][0] == "A" + rules.ranks[:2]:
        cards = (*cards[1:], cards[0])
    elif "".join(card[0] for card in reversed(cards)) not in rules.ranks:
        return []
    if rules.sequence == "30":
        return [_in_points("sequence", 30, cards, cards, rules)]
    tier = _LOWER_COMBINATION if rules.sets_beat_sequences else _HIGHER_COMBINATION
    return [_ranked("sequence", points, cards, tier, RANKS.index(cards[0][0]))]


def _set_height(card: Card, rules: Rules) -> int:
    height = RANKS.index(card[0])
    return height if rules.best_set == "high" else len(RANKS) - 1 - height


def _in_points(kind: _Kind, points: float, scoring: Cards, cards: Cards, rules: Rules) -> Value:
    split = 0
    if rules.ties == "cards":
        for card in tie_order(cards, scoring):
            split = split * len(RANKS) + (_set_height(card, rules) if kind == "set" else RANKS.index(card[0]))
    elif rules.ties != "stand" and is_set(cards):
        split = len(SUITS) + _set_height(cards[0], rules)
    elif rules.ties == "suits":
        split = _SUITS_LOWEST_FIRST.index(scoring[0][1])
    return _shared(Value(kind, points, scoring, (_POINTS * _LEVELS + int(2 * points)) * _SPLITS + split))


def _ranked(kind: _Kind, points: float, scoring: Cards, tier: int, height: int) -> Value:
    return Value(kind, points, scoring, (tier * _LEVELS + height) * _SPLITS, ranked=True)


@lru_cache(maxsize=2048)
def _shared(value: Value) -> Value:
    """One shared object for each equal value, which keeps a long game's memory flat."""
    return value
