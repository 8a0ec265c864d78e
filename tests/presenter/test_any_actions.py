"""What holds for every scene, whatever people choose."""

import re
from random import Random

import msgspec
import pytest

from tests.presenter.players import LAPTOP, LINES, PHONE, Evening
from tests.presenter.scenes import many_scenes, wander
from thirtyone_tui.presenter.wording.text import CARD_MARK

DEVICES = pytest.mark.parametrize("device", [LAPTOP, PHONE, LINES], ids=lambda device: device.input)


def as_json(scene):
    return msgspec.json.encode(scene, enc_hook=lambda effect: None).decode()


@DEVICES
def test_the_walk_reaches_all_that_an_evening_needs_and_no_two_actions_share_an_id_or_enter(device):
    kinds = set()
    for player in many_scenes(device):
        ids = [action.id for action in player.scene.actions()]
        assert len(ids) == len(set(ids))
        assert sum(action.key == "confirm" for action in player.scene.actions()) <= 1
        assert all(action.label for action in player.scene.actions())
        assert not re.search(r"\{[a-z_]+\}", as_json(player.scene))
        kinds |= {each.partition(":")[0] for each in ids}
    needed = """deal ready game option table add_robot seat person remove make_watcher make_player stand_in
    hand_over answer sit_out play_again pause unpause last_hand log totals chat say react help guess nudge knock
    draw take pass keep switch swap_all see_results different_game leave_for_good"""
    assert set(needed.split()) - kinds == set()


@pytest.mark.parametrize("rules", ["scat lives=1", "house lives=1 pay=pot", "petrangola lives=1"])
def test_a_scene_holds_no_card_that_its_view_does_not(rules):
    for player in wander(Evening(rules, 3, device=PHONE), Random(2), 120):
        if player.scene.dialog is None and player.state.view and not player.state.last_showdown:
            shown = set(re.findall(r'(?:"|\\u0000)([2-9TJQKA][cdhs])\b', as_json(player.scene)))
            assert shown <= set(re.findall(r'"([2-9TJQKA][cdhs])"', msgspec.json.encode(player.state.view).decode()))


def test_lines_have_cards_as_words_and_never_as_marks():
    for player in many_scenes(LINES, steps=400):
        assert as_json(CARD_MARK).strip('"') not in as_json(player.scene)
