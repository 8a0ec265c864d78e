"""How long a game is likely to last, by formula, so that the lobby can say at once.

The shares and the turns are fitted to games among baseline players. The seconds are a guess at a family's pace.
"""

from math import sqrt

from thirtyone_tui.rules.rules import Rules

_SECONDS_A_TURN = 6
_SECONDS_A_SHOWDOWN = 20


def expected_hands(rules: Rules, players: int) -> int:
    """Roughly the median among players of equal skill."""
    hands = _draining(rules, players) if rules.pay == "pot" else _circulating(rules, players)
    return max(1, min(round(hands), rules.hands or round(hands)))


def expected_minutes(rules: Rules, players: int) -> int:
    seated = players if rules.zombies else _typically_in(rules, players)
    turns = 5.5 + 2.8 * seated if rules.table == "pile" else 2.5 + 1.1 * seated
    return max(1, round(expected_hands(rules, players) * (turns * _SECONDS_A_TURN + _SECONDS_A_SHOWDOWN) / 60))


def _typically_in(rules: Rules, players: int) -> float:
    return players - (players - 2) / (1 + sqrt(rules.starting_lives))


def _lost_in_a_hand(rules: Rules, players: int) -> float:
    seated = _typically_in(rules, players)
    if rules.losers == "all_but_best":
        return seated - 1
    lost = 1 + 0.07 * (rules.ties == "stand") + 0.05 * (rules.failed_knock - 1)
    everyone_pays = 0.25 * (rules.thirty_one == "others_pay") + 0.08 * rules.three_aces_cost_everyone
    return lost + everyone_pays * (seated - 2)


def _draining(rules: Rules, players: int) -> float:
    """All lives are lost but the winner's last few."""
    bought = {"none": 0, "one": 1.3, "any": 2.6}[rules.buy_backs] * (players - 2)
    return (players * rules.starting_lives + bought - sqrt(rules.starting_lives)) / _lost_in_a_hand(rules, players)


def _circulating(rules: Rules, players: int) -> float:
    """A gambler's ruin: the sum of the squares of everyone's counters grows steadily until one holds them all."""
    if rules.zombies:  # Loot seldom comes back, so these games are shorter.
        hands: float = 0.7 * players * rules.starting_lives**1.8
    else:
        hands = (rules.lives + rules.spare_lives / 2) ** 2 * players * (players - 1) / 2
    return max(hands / _lost_in_a_hand(rules, players), _draining(rules, players))
