"""Moves that are made by dragging a card."""

import pytest

import thirtyone_protocol as wire
from tests.presenter.players import PHONE, Evening
from tests.presenter.test_turn import SCAT, at_the_middle, picked


def test_a_card_dropped_on_the_pile_is_thrown_but_not_the_one_just_taken_from_it():
    ann = Evening("scat", 3, SCAT, device=PHONE).deal().play("take").players[0]
    assert [slot.drops for slot in ann.scene.body.mine.slots] == [("pile",), ("pile",), ("pile",), ()]
    ann.choose("pick_3", value="pile")
    assert ann.sent[-1].move == wire.Move("discard", ("4c",))


@pytest.mark.parametrize(("dragged", "dropped_on"), [("pick_3", "pick_4"), ("pick_4", "pick_3")])
def test_a_card_dropped_on_one_of_the_other_side_is_swapped_for_it(dragged, dropped_on):
    ann = at_the_middle(device=PHONE)
    ann.choose(dragged, value=dropped_on)
    assert ann.sent[-1].move == wire.Move("swap", ("7c",), ("Ah",))


def test_a_card_dropped_where_it_cannot_go_is_only_picked():
    ann = at_the_middle(device=PHONE)
    ann.choose("pick_3", value="pick_1")
    assert (picked(ann), ann.scene.your_turn) == (["7c"], True)
