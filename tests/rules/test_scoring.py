"""Every hand of every deck, against a scorer written straight from the rules."""

from itertools import combinations, product

import pytest

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import PRESETS, best_score, build, load, preset, score
from thirtyone_tui.rules.options import OPTIONS
from thirtyone_tui.rules.worth import explain

ORDER = "23456789TJQKA"
WORTH = {"A": 11, "K": 10, "Q": 10, "J": 10, "T": 10} | {str(n): n for n in range(2, 10)}
DECKS = {52: ORDER, 40: "234567JQKA", 36: "6789TJQKA", 32: "789TJQKA"}


def naive(hand, rules):
    """Something that sorts as the hand ranks: (class, points or height, cards that split a tie)."""
    ranks = sorted((ORDER.index(rank) for rank, _ in hand), reverse=True)
    readings = []
    for suit in "cdhs":
        inside = sorted((ORDER.index(r) for r, s in hand if s == suit), reverse=True)
        outside = sorted((ORDER.index(r) for r, s in hand if s != suit), reverse=True)
        readings.append((0, sum(WORTH[r] for r, s in hand if s == suit), inside + outside))
    if len(set(ranks)) == 1:
        heights = ranks if rules.best_set == "high" else [12 - rank for rank in ranks]
        any_three = 0 if rules.three_of_a_kind in ("nothing", "beats_points") else float(rules.three_of_a_kind)
        if ranks[0] == 12 and rules.three_aces == "beats_all":
            readings.append((9, 0, []))
        elif ranks[0] == 12 and rules.three_aces != "same" and int(rules.three_aces) > any_three:
            readings.append((0, int(rules.three_aces), ranks))
        elif rules.three_of_a_kind == "beats_points":
            readings.append((3 if rules.sets_beat_sequences else 1, heights[0], []))
        elif rules.three_of_a_kind != "nothing":
            readings.append((0, float(rules.three_of_a_kind), heights))
    ladder = "A" * rules.ace_low + DECKS[rules.deck]
    for run in (ladder[start : start + 3] for start in range(len(ladder) - 2)):
        if rules.sequence != "nothing" and len({s for _, s in hand}) == 1 and set(run) == {r for r, _ in hand}:
            downward = [ORDER.index(rank) for rank in reversed(run)]
            readings.append((0, 30, downward) if rules.sequence == "30" else (2, downward[0], []))
    best = max(readings)
    if rules.ties == "cards":
        return *best[:2], tuple(best[2])
    if best[0] or rules.ties == "stand":
        return *best[:2], ()
    if len(set(ranks)) == 1:
        return *best[:2], (1, heights[0])
    totals = [sum(WORTH[r] for r, s in hand if s == suit) for suit in "dhsc"]
    highest_suit = max(place for place, total in enumerate(totals) if total == max(totals))
    return *best[:2], (0, highest_suit if rules.ties == "suits" else 0)


def check_whole_deck(rules):
    strengths = {}
    for hand in combinations([rank + suit for rank in DECKS[rules.deck] for suit in "cdhs"], 3):
        expected, value = naive(hand, rules), score(hand, rules)
        assert strengths.setdefault(expected, value.strength) == value.strength, hand
        assert value.ranked if expected[0] else value.points == expected[1], hand
    in_order = [strengths[key] for key in sorted(strengths)]
    assert in_order == sorted(set(in_order))


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_ranks_all_hands_like_the_naive_scorer(name):
    check_whole_deck(preset(name))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(
    "settings",
    [
        "three_of_a_kind=30 three_aces=32 sequence=30 ace_low=yes ties=cards best_set=low",
        "three_of_a_kind=beats_points sequence=beats_points ace_low=yes sets_beat_sequences=yes",
    ],
)
def test_each_deck_ranks_all_hands_like_the_naive_scorer(deck, settings):
    check_whole_deck(load("scat", [f"deck={deck}", *settings.split()]))


def scoring_combinations():
    keys = ("three_of_a_kind", "three_aces", "sequence", "ace_low", "sets_beat_sequences", "best_set", "ties")
    for values in product(*(OPTIONS[key].choices for key in keys)):
        changes = {key: value for key, value in zip(keys, values, strict=True) if value != "high"}
        try:
            build("scat", changes)
        except BadInputError:
            continue
        yield changes


@pytest.mark.slow
@pytest.mark.parametrize("share", range(16))
def test_every_combination_of_scoring_options_agrees_with_the_naive_scorer(share):
    valid = list(scoring_combinations())
    assert len(valid) > 200
    for changes in valid[share::16]:
        check_whole_deck(build("scat", changes | {"deck": (32, 36, 40, 52)[share % 4]}))


@pytest.mark.parametrize(("hand", "points"), [("Kh Ks Jc", 10), ("Ks 7s 9h", 17), ("Ac 3s 6s", 11), ("As 3s Ts", 24)])
def test_points_are_the_best_total_in_one_suit(hand, points):
    assert score(tuple(hand.split()), preset("scat")).points == points


@pytest.mark.parametrize(
    ("rules", "best_first"),
    [
        ("house", "As Ah Ad > Ac Kc Qc > Js Jh Jd > Ts Th Td > Th Jh Kh > Ts Js Qs"),
        ("petrangola", "As Ah Ad > Ac Kc Qc > 7c Jc Qc > 6c 7c Jc > 2c 3c 4c > 2s 2h 2d"),
        ("petrangola", "2s 2h 2d > Ks Kh Kd > Ac Kc Jc > Ac 2c 3c"),
        ("petrangola ace_low=yes", "2c 3c 4c > Ac 2c 3c > 2s 2h 2d > Ac Kc 2c"),
        ("petrangola sets_beat_sequences=yes best_set=high", "As Ah Ad > Ks Kh Kd > 2s 2h 2d > Ac Kc Qc"),
        ("scat three_of_a_kind=nothing", "2c 3c 7c > As Ah Ad > Ks Kh Kd"),
        ("scat three_of_a_kind=30 three_aces=33", "As Ah Ad > Ac Kc Qc > 2s 2h 2d > Kc Qc 9c"),
        ("scat sequence=30", "Ac Kc Qc > 2s 2h 2d > 2c 3c 4c > Kc Qc 9c"),
    ],
)
def test_these_hands_rank_in_this_order(rules, best_first):
    name, *settings = rules.split()
    strengths = [score(tuple(hand.split()), load(name, settings)).strength for hand in best_first.split(" > ")]
    assert strengths == sorted(set(strengths), reverse=True)


def test_of_four_cards_the_best_three_count():
    assert best_score(("2s", "Ks", "As", "9s"), preset("scat")).scoring == ("As", "Ks", "9s")


@pytest.mark.parametrize(
    ("rules", "hand", "why"),
    [
        ("scat", "As 3s Ts", "24 in spades: Ace 11 + 10 + 3."),
        ("scat", "Ac 3s 6s", "11 in clubs: the Ace alone."),
        ("scat", "2c 2s 2h", "30½ for three 2s."),
        ("house", "Ac As Ah", "31 for three aces."),
        ("petrangola", "Qh 2h Ks", "12 in cups: Horse 10 + 2."),
        (
            "petrangola",
            "7s Js Qs",
            "A sequence up to the horse. Best first: three Aces > sequence > three alike > points.",
        ),
    ],
)
def test_a_score_says_why(rules, hand, why):
    assert explain(tuple(hand.split()), preset(rules)) == why


def test_a_sequence_of_numbers_is_named_by_its_top_card():
    assert explain(("4h", "5h", "6h"), load("scat", ["sequence=30"])) == "30 for a sequence up to the 6."
