import re
from itertools import islice
from random import Random

import pytest

from benchmarks.coach import claims
from tests.bots.positions import move, position, turns
from thirtyone_tui.bots import advise, choose, review
from thirtyone_tui.bots.coach import with_odds
from thirtyone_tui.engine import view_for
from thirtyone_tui.i18n.phrases.coach import LOWEST
from thirtyone_tui.i18n.received import received
from thirtyone_tui.i18n.template import in_english
from thirtyone_tui.rules import PRESETS, preset

A_CIRCUIT = "2c 2d 3d", "draw; discard 2d; draw; discard 3d"


def odds(share):
    return in_english(with_odds(LOWEST, share))


def chance(sentence):
    hits, times = re.search(r"(\d+) times? in (\d+)", sentence).groups()
    return int(hits) / int(times)


@pytest.mark.parametrize(
    ("share", "words"), [(0.11, "about 1 time in 9"), (0.5, "about 1 time in 2"), (0.66, "about 2 times in 3")]
)
def test_odds_are_spoken_in_small_whole_numbers(share, words):
    assert odds(share) == f"You will be lowest {words}."


def test_speaking_the_odds_never_costs_five_points():
    assert max(abs(chance(odds(n / 1000)) - n / 1000) for n in range(1001)) < 0.05


@pytest.mark.parametrize(
    ("setup", "sentence"),
    [
        (("scat", "Kh 9h 5c / 4c 6d 8s", "Qh"), "Take {Qh}. That lifts you from 19 to 29."),
        (("scat", "4h 4s Kc / 5c 6d 8s", "4d"), "Take {4d}. That lifts you from 10 to three of a kind."),
        (("scat", "Kh Qh 2c / 5c 6d 8s", "3d Ah", "draw"), "Throw {2c}. That makes 31, which stops play."),
        (("scat", "Kh Qh 2c / 5c 6d 8s", "3d 9h", "draw"), "Throw {2c}. You keep 29, and can best spare that card."),
        # Eleven hearts are among the 48 cards not yet seen.
        (("scat", "Kh Qh 2c / 5c 6d 8s", "3d"), "Draw a card. It improves your hand about 1 time in 4."),
        (("house", "Jc Jd Ts / 7h 8s 9d", "Ah 8c 9c"),
         "Switch to the unseen hand. You hold 9, and unseen cards should serve you better."),
    ],
)  # fmt: skip
def test_the_coach_says_why(setup, sentence):
    assert advise(*position(*setup)).why == sentence


def test_a_knock_comes_with_its_odds():
    advice = advise(*position("scat", "Kh 9h 8h / 5c 6d 8s", *A_CIRCUIT))
    assert advice.move == move("knock")
    assert re.fullmatch(r"Knock\. You will be lowest about 1 time in \d+\.", advice.why)
    assert chance(advice.why) <= 0.1


def test_the_coach_says_what_it_advises_before_it_gives_the_risk_of_a_knock():
    advice = advise(*position("scat", "Ah Kh 2s / 5c 6d 8s", *A_CIRCUIT))
    assert advice.why.startswith("Draw a card. If you knocked now, you would be lowest about")


def test_where_all_but_the_best_pay_the_odds_are_of_being_beaten():
    advice = advise(*position("scat losers=all_but_best", "Kh Qh Jh / 5c 6d 8s", *A_CIRCUIT))
    assert "beaten" in advice.why


@pytest.mark.parametrize("name", PRESETS)
def test_advice_is_hards_move_in_two_short_sentences_that_name_only_visible_cards(name):
    rules = preset(name)
    for game in islice(turns(rules, 3, Random(1)), 30):
        view = view_for(game, game.turn)
        advice = advise(view, rules)
        assert (advice.number, advice.move) == (view.number, choose("hard", view, rules, Random(0)))
        assert re.fullmatch(r"[A-Z][^.]{3,40}\. [A-Z][^.]{20,80}\.", advice.why)
        assert " ".join(received(phrase, "", "{{{}}}".format) for phrase in advice.phrases) == advice.why
        assert set(re.findall(r"\{(..)\}", advice.why)) <= {*view.cards, *view.middle, view.pile}
        assert review(view, rules, advice.move) is None


@pytest.mark.parametrize(
    ("setup", "played", "better"),
    [
        (("scat", "Kh Qh 2c / 5c 6d 8s", "Ah"), "draw", "take"),
        (("scat", "Kh Qh 2c / 5c 6d 8s", "3d 9h", "draw"), "discard Kh", "discard 2c"),
        (("scat", "7h 4s 5c / Kc 6d 8s", *A_CIRCUIT), "knock", "draw"),
        (("house", "Kh Qh 7c / Jc Jd Ts", "Ah 8s 9d", "keep"), "pass", "swap 7c Ah"),
    ],
)
def test_review_marks_a_blunder(setup, played, better):
    assert review(*position(*setup), move(played)).move == move(better)


def test_review_lets_a_matter_of_taste_pass():
    view, rules = position("scat", "Kh Qh 2c / 5c 6d 8s", "4s 3d", "draw")
    assert [review(view, rules, move(f"discard {card}")) for card in ("2c", "3d")] == [None, None]


def test_review_knows_a_swap_of_two_in_any_order():
    view, rules = position("petrangola", "4c 5d 6s / Ah Kh 2c / Qh 3d 2s", "Qc Jd Ks", "switch")
    assert review(view, rules, move("swap Kh Ah 2s 3d")).move == move("swap 2c Qh")


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_the_stated_odds_come_true_overall(name):
    """The benchmark checks each band of odds, on far more hands."""
    said, happened = zip(*islice(claims(preset(name), "normal", Random(1)), 2000), strict=True)
    assert sum(happened) / 2000 == pytest.approx(sum(said) / 2000, abs=0.05)
