"""Typing a value for an action."""

from tests.presenter.players import LINES, Evening
from thirtyone_tui.frontends.lines.scene_questions import ValueQuestion


def test_a_tables_password_is_not_echoed_when_taking_over_but_chat_is():
    _, ben = Evening("scat", 2, device=LINES)
    ben.choose("chat")
    assert not ValueQuestion(ben.action("say")).question().is_secret
    ben.choose("back")
    ben.use(commands=LINES.commands | {"take_over"})
    ben.state.takeover.offered = ben.state.takeover.needs_password = True
    ben.drop()
    assert ValueQuestion(ben.action("take_over")).question().is_secret
