"""The table's menu, in lines."""

from tests.frontends.lines.typist import Typist
from tests.presenter.players import LINES, Evening


def host_in_a_game():
    return Typist(Evening("scat", 3, device=LINES).deal().players[0])


def test_the_menu_lists_its_own_entries_and_keeps_the_rest_for_more():
    ann = host_in_a_game()
    ann.type("menu")
    listed = [answer.id for answer in ann.question.answers[: ann.question.listed]]
    assert listed == ["back", "totals", "people", "pause", "table_settings", "stop", "quit"]
    assert any("Log" in line for line in ann.type("more"))


def test_what_is_in_a_submenu_can_be_named_without_opening_it():
    ann = host_in_a_game()
    ann.type("call the last hand", "2")
    assert ann.player.state.view.last_hand
    ann.type("turn clock", "30")
    assert ann.player.state.room.settings.turn_clock == 30


def test_the_number_typed_for_robots_is_how_many_there_are():
    ann = Typist(Evening("scat", 1, device=LINES).players[0])
    ann.type("robots", "3")
    assert len(ann.player.state.room.people) == 4
