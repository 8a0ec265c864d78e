"""How long a game is likely to last, by formula, so that the lobby can say at once.

The shares and the turns are fitted to games among baseline players. The seconds are a guess at a family's pace.
"""

from math import ceil, sqrt

from thirtyone_protocol.room import Length, ShorterGame
from thirtyone_tui.i18n import _
from thirtyone_tui.rules.building import amended, read_settings
from thirtyone_tui.rules.lives import lives
from thirtyone_tui.rules.rules import Rules

_SECONDS_A_TURN = 6
_SECONDS_A_SHOWDOWN = 20
_SHORT_ENOUGH_MINUTES = 20


def expected_hands(rules: Rules, players: int) -> int:
    """The median number of hands among players of equal skill, roughly."""
    return _capped(_median_hands(rules, players), rules)


def expected_minutes(rules: Rules, players: int) -> int:
    """The median minutes, roughly. It is never less than for a smaller table, as rounding could make it."""
    sizes = range(rules.fewest_players, players + 1)
    return max(_minutes(expected_hands(rules, size), rules, size) for size in sizes)


def usual_length(rules: Rules, players: int) -> Length:
    """The range of a game's length, roughly from the tenth to the ninetieth percentile."""
    median = _median_hands(rules, players)
    if rules.pay == "pot":
        # A hand in which everyone pays shortens a large game by a lot, and comes by chance.
        spread = 0.75 * sqrt(median) * max(1, 0.65 * sqrt(_everyone_pays(rules)) * (players - 2))
        low, high = median - spread, median + spread
    else:
        low, high = (0.6 * median, 1.7 * median) if rules.zombies else (0.4 * median, 2.5 * median)
    fewest, most = _capped(low, rules), _capped(high, rules)
    return Length(fewest, most, _minutes(fewest, rules, players), _minutes(most, rules, players))


def shorter_game(rules: Rules, players: int) -> ShorterGame | None:
    """One change that saves a quarter of the game, or ten minutes. None if there is none, or the game is short."""
    if rules.pay == "winner":
        key, value, how = "pay", "pot", _("Lost lives go out of play, not to the best hand.")
    elif expected_minutes(rules, players) > _SHORT_ENOUGH_MINUTES:
        half = ceil(rules.lives / 2)
        key, value, how = "lives", str(half), _("Everyone gets {lives} at the start.", lives=lives(rules, half))
    else:
        return None
    full, short = usual_length(rules, players), usual_length(amended(rules, read_settings({key: value})), players)
    is_worth_it = short.most_hands <= 0.75 * full.most_hands or short.most_minutes <= full.most_minutes - 10
    return ShorterGame(key, value, how, short) if is_worth_it else None


def _median_hands(rules: Rules, players: int) -> float:
    return _hands_paying_the_pot(rules, players) if rules.pay == "pot" else _hands_paying_the_winner(rules, players)


def _capped(hands: float, rules: Rules) -> int:
    return max(1, min(round(hands), rules.hands or round(hands)))


def _minutes(hands: int, rules: Rules, players: int) -> int:
    seated = players if rules.zombies else _typically_in(rules, players)
    turns = 5.5 + 2.8 * seated if rules.table == "pile" else 2.5 + 1.1 * seated
    return max(1, round(hands * (turns * _SECONDS_A_TURN + _SECONDS_A_SHOWDOWN) / 60))


def _typically_in(rules: Rules, players: int) -> float:
    return players - (players - 2) / (1 + sqrt(rules.starting_lives))


def _lost_in_a_hand(rules: Rules, players: int) -> float:
    seated = _typically_in(rules, players)
    if rules.losers == "all_but_best":
        return seated - 1
    lost = 1 + 0.07 * (rules.ties in ("stand", "sets")) + 0.05 * (rules.failed_knock - 1)
    return lost + _everyone_pays(rules) * (seated - 2)


def _everyone_pays(rules: Rules) -> float:
    """The share of hands in which everyone but one pays, under rules where usually only the lowest does."""
    if rules.losers == "all_but_best":
        return 0
    return 0.25 * (rules.thirty_one == "others_pay") + 0.08 * rules.three_aces_cost_everyone


def _hands_paying_the_pot(rules: Rules, players: int) -> float:
    """The median hands when lost lives leave play: enough to lose them all but the winner's last few."""
    gained = {"none": 0, "one": 1.3, "any": 2.6}[rules.buy_backs] * (players - 2) + (rules.free_life_for == "first")
    return (players * rules.starting_lives + gained - sqrt(rules.starting_lives)) / _lost_in_a_hand(rules, players)


def _hands_paying_the_winner(rules: Rules, players: int) -> float:
    """The median hands when lost lives go to the winner.

    This is a gambler's ruin: the sum of the squares of everyone's counters grows steadily until one player holds them
    all.
    """
    if rules.zombies:  # Loot seldom comes back, so these games are shorter.
        hands: float = 0.7 * players * rules.starting_lives**1.8
    else:
        hands = (rules.lives + rules.spare_lives / 2) ** 2 * players * (players - 1) / 2
    return max(hands / _lost_in_a_hand(rules, players), _hands_paying_the_pot(rules, players))
