"""Each lesson at a real table, played only by doing what its guide says."""

from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from tests.presenter.players import LAPTOP, LINES, PHONE, Evening
from thirtyone_tui.bots.sensible import with_sensible_offers
from thirtyone_tui.bots.tournament import step
from thirtyone_tui.engine import Moved, chance, new_game, view_for
from thirtyone_tui.host.lesson_table import lesson_setup
from thirtyone_tui.host.table.play.dealing import as_scripted
from thirtyone_tui.lessons import LESSONS
from thirtyone_tui.presenter.core.device import Command
from thirtyone_tui.presenter.core.scene import ShowdownBody
from thirtyone_tui.presenter.wording.introductions import introductions
from thirtyone_tui.presenter.wording.text import CARD_MARK
from thirtyone_tui.presenter.wording.voice import Voice
from thirtyone_tui.rules import PRESETS, preset, score

DEVICES = {"laptop": LAPTOP, "phone": PHONE, "lines": LINES}


def learner(game, device=LAPTOP, seed=1):
    evening = Evening(
        game, 1, setup=lesson_setup(game, 0), device=replace(device, table="solo", lesson=True), seed=seed
    )
    return evening.players[0]


def follow_the_guide(ann):
    """Returns the view of each showdown, and all that the guide said."""
    shown, said = {}, []
    for _ in range(100):
        scene, view = ann.scene, ann.state.view
        said.append(scene.guide.replace(CARD_MARK, ""))
        if isinstance(scene.body, ShowdownBody):
            shown.setdefault(view.hand, view)
            if view.hand == 3:
                return list(shown.values()), " ".join(dict.fromkeys(said))
        ann.choose(scene.guided_action or scene.prompt.actions[0].id)
    raise AssertionError("the lesson never ended")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("game", PRESETS)
def test_following_the_guide_plays_the_script_and_the_learner_deals_once(game, device):
    views, _ = follow_the_guide(learner(game, DEVICES[device]))
    for view, hand in zip(views, LESSONS[game].hands, strict=True):
        moves = [(event.seat, event.kind) for event in view.history if event.seat is not None]
        assert moves == [(each.seat, each.move.kind) for each in hand.steps]
    assert 0 in [view.dealer for view in views]


@pytest.mark.parametrize(
    ("game", "endings", "words"),
    [
        ("scat", "knock knock thirty_one", ["30½", "A failed knock", "31 stops play"]),
        ("house", "knock thirty_one knock", ["on the donkey", "All three is a knock", "last chance", "31 stops play"]),
        ("zombies", "knock thirty_one knock", ["loses on the donkey becomes a zombie", "A winning zombie counts"]),
        ("petrangola", "knock knock knock", ["The order of hands", "buy back in", "petrangolone wins a token"]),
        ("schwimmen", "knock thirty_one three_aces", ["swims", "31 stops play", "Feuer!"]),
    ],
)
def test_a_lesson_shows_what_sets_its_game_apart(game, endings, words):
    views, said = follow_the_guide(learner(game))
    assert [view.showdown.ending for view in views] == endings.split()
    assert [each for each in words if each not in said] == []


@pytest.mark.parametrize("game", PRESETS)
def test_no_scripted_move_is_one_that_a_robot_would_rule_out_as_silly(game):
    lesson, rng = LESSONS[game], Random(1)
    for hand in lesson.hands:
        state = new_game(lesson.rules, 3)
        state = step(state, as_scripted(chance(state, rng), state, replace(lesson, hands=(hand,))))
        for scripted in hand.steps:
            view = view_for(state, scripted.seat)
            stands_on_30 = scripted.move.kind == "pass" and view.value.points > 30
            assert stands_on_30 or scripted.offer_in(with_sensible_offers(view, lesson.rules)), scripted
            state = step(state, Moved(scripted.seat, scripted.offer_in(view).move))


def test_in_lines_answer_1_is_the_guides_move():
    ann = learner("house", LINES)
    assert ann.scene.prompt.actions[0].id == ann.scene.guided_action == "swap:7d:9s"


def test_after_a_wrong_pick_the_guide_leads_back():
    ann = learner("house")
    ann.choose("pick_1")
    for expected in ("cancel", "pick_3", "pick_4", "confirm"):
        assert ann.scene.guided_action == expected
        ann.choose(expected)


@pytest.mark.parametrize("game", PRESETS)
def test_a_learner_who_strays_is_still_guided_on_every_turn(game):
    for seed in range(3):
        ann, rng = learner(game, LINES, seed), Random(seed)
        for turn in count():
            scene, view = ann.scene, ann.state.view
            if view.hand > 3 or view.stage == "over" or scene.dialog or turn > 60:
                break
            if scene.your_turn and view.stage != "showdown":
                assert scene.guide
                assert scene.guided_action in ann.offered
            moves = [
                action.id for action in scene.prompt.actions if (action.move or action.primary) and not action.barred
            ]
            ann.choose(rng.choice(moves))


@pytest.mark.parametrize("game", PRESETS)
def test_after_the_last_hand_the_way_out_is_in_sight(game):
    ann = learner(game)
    follow_the_guide(ann)
    if "see_results" in ann.offered:
        ann.choose("see_results")
    assert ann.choose("end_lesson") == Command("leave")


def test_a_phone_in_a_lobby_is_offered_the_lessons_and_a_phone_in_a_game_is_not():
    evening = Evening(device=replace(PHONE, commands=frozenset({"learn"})))
    ben = evening.players[1]
    assert ben.choose("learn", "other_lesson", "learn:zombies", "start_lesson") == Command("learn", "zombies")
    evening.deal()
    ben.choose("menu")
    assert "learn" not in ben.offered


def test_every_game_has_an_introduction_whose_example_is_worth_what_it_says():
    said = {}
    for each in introductions():
        value = score(each.example, preset(each.game))
        said[each.game] = Voice(each.rulebook).score(value)
        assert said[each.game] in each.worth.split("=")[-1]
    assert said == dict(zip(PRESETS, ("20", "20", "19", "a sequence", "30½"), strict=True))


def test_a_learner_who_plays_on_is_told_that_the_script_has_ended():
    ann = learner("scat")
    follow_the_guide(ann)
    ann.choose("ready")
    assert ann.scene.guide.startswith("Now the cards are shuffled.")
