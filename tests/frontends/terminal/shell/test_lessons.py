import re

import pytest

from tests.frontends.terminal.shell.stage import staged
from thirtyone_tui.frontends.terminal.lessons import LESSONS
from thirtyone_tui.rules import PRESETS, score


def test_every_game_has_a_lesson_whose_example_is_worth_what_it_says():
    assert [lesson.game for lesson in LESSONS] == list(PRESETS)
    values = [score(lesson.example, lesson.rules) for lesson in LESSONS]
    assert [value.kind if value.ranked else value.points for value in values] == [20, 20, 19, "sequence", 30.5]


@pytest.mark.parametrize("number", range(len(LESSONS)), ids=PRESETS)
async def test_whoever_presses_what_the_guide_says_knocks_and_wins_the_hand(number):
    async with staged() as stage:
        await stage.choose("Learn")
        await stage.press(*["right"] * number, "enter")
        while not stage.state.view.showdown:
            told = re.search(r"Press((?:\s+\[\w+\])+)\.", stage.text)
            assert told, stage.text
            await stage.press(*re.findall(r"\w+", told[1].lower()))
        view = stage.state.view
        assert (view.hand, view.knocker, view.showdown.best) == (1, view.seat, view.seat)
        assert stage.says("That is the whole game!")
        await stage.press("enter")
        assert stage.says("Now you are on your own.")


async def test_the_guide_follows_a_learner_who_strays():
    async with staged() as stage:
        await stage.choose("Learn")
        await stage.press("enter")
        assert stage.says("Try the deck.")
        await stage.press("6")
        assert stage.says("Now throw a card.")


async def test_the_guide_calls_the_last_chance_by_the_name_on_its_key():
    async with staged() as stage:
        await stage.choose("Learn")
        await stage.press("right", "enter", "2", "4", "enter", "1", "6", "enter", "k", "enter")
        assert stage.says("You knocked, so this is your last turn.")
        assert stage.says("so stand.")
