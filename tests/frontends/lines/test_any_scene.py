"""What holds for every scene."""

import re

import pytest
from msgspec.structs import replace

from tests.frontends.lines.typist import Typist
from tests.i18n.pseudo import PSEUDO, english_words
from tests.presenter.players import LINES, NAMES, Evening
from tests.presenter.scenes import many_scenes
from thirtyone_tui.frontends.lines.dialogue import Dialogue
from thirtyone_tui.frontends.lines.scene_questions import question_in
from thirtyone_tui.frontends.stay import LAPTOP_COMMANDS
from thirtyone_tui.presenter.core.controller import ChoiceResult
from thirtyone_tui.rules import PRESETS

DEVICE = replace(LINES, commands=LAPTOP_COMMANDS)
TELLING = ("hand", "table", "lives", "last", "totals", "rules", "more", "help")
NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f─-◿♠-♧¦¤Ψ†\U0001f300-\U0001faff]")


class Spy:
    """A controller that does nothing but note the one action that it is told to carry out."""

    def __init__(self, controller, wanted):
        self.real, self.wanted, self.chosen = controller, wanted, False

    def __getattr__(self, name):
        return getattr(self.real, name)

    def choose(self, action_id, value=""):
        if action_id == self.wanted and any(action.id == action_id for action in self.real.scene.actions()):
            self.chosen = True
            return ChoiceResult(done=True)
        return self.real.choose(action_id, value)


def can_choose(controller, action):
    """By numbers alone, once the menu has been opened if need be."""
    depth, spy = len(controller.scene.dialogs), Spy(controller, action.id)
    dialogue = Dialogue(spy, lambda *lines: None)

    def number():
        question = dialogue.question()
        ids = [answer.id for answer in question.answers] if question else []
        return str(ids.index(action.id) + 1) if action.id in ids else None

    if number() is None:
        dialogue.take("menu")
    if typed := number():
        dialogue.take(typed)
        if (action.choices or action.field) and not spy.chosen:
            dialogue.take(str(len(dialogue.question().answers)) if action.choices else "words")
        if action.choices and action.field and not spy.chosen:
            dialogue.take("words")
    while len(controller.scene.dialogs) > depth:
        controller.choose("back")
    return spy.chosen


def test_every_action_of_many_scenes_can_be_chosen_by_number():
    tried = set()
    for player in many_scenes(DEVICE):
        dialog = player.scene.dialog
        for action in list(player.scene.actions()):
            kind = dialog and dialog.id.partition(":")[0], type(player.scene.body), action.id.partition(":")[0]
            if not (action.barred or kind in tried or (len(action.choices) == 1 and not action.field)):
                tried.add(kind)
                assert can_choose(player.controller, action), kind
    assert {kind for *_, kind in tried} >= {"deal", "guess", "swap", "option", "say", "hand_over", "add_robot"}


def test_all_that_is_said_is_plain_words_from_the_catalogue_and_answer_1_is_never_a_way_out():
    names = (
        *NAMES,
        "Late Lil",
        "Watching Wu",
        "Leo Ivy Max Zoe Sam",
        "Our table",
        "hello",
        *PRESETS,
    )
    for player in many_scenes(replace(DEVICE, language=PSEUDO), steps=400):
        said = []
        with PSEUDO.active():
            question = question_in(player.scene)
            dialogue = Dialogue(player.controller, lambda *lines, said=said: said.extend(lines))
            for command in TELLING:
                dialogue.take(command)
            said += question.lines() if question else ()
        assert NOT_TEXT.findall(" ".join(said)) == []
        assert english_words(" ".join(said), allowed=names) == []
        first = question.answers[0].id.partition(":")[0] if question else ""
        assert first not in {
            "leave",
            "leave_for_good",
            "step_away",
            "quit",
            "help",
            "option",
            "table",
            "game",
            "settings",
        }


@pytest.mark.parametrize("game", PRESETS)
def test_people_who_only_ever_answer_1_play_a_whole_game(game):
    evening = Evening(f"{game} lives=1" + " buy_backs=0" * (game == "petrangola"), 3, device=LINES)
    typists = [Typist(player) for player in evening]
    for _answer in range(3000):
        if typists[0].player.state.room.games:
            return
        next(typist for typist in reversed(typists) if typist.question).type("1")
    pytest.fail("The game did not end.")
