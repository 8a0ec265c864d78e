import pytest

from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import host_options
from thirtyone_tui.errors import BadInputError


@pytest.mark.parametrize(
    ("flags", "robots"),
    [
        ([], ("normal", "normal", "normal")),
        (["--level", "hard", "--bots", "2"], ("hard", "hard")),
        (["--level", "easy,hard"], ("easy", "hard", "easy")),
        (["--level", "Easy, normal, hard"], ("easy", "normal", "hard")),
    ],
)
def test_the_levels_go_to_the_robots_in_turn(flags, robots):
    assert host_options(parse(["play", *flags])).robots == robots


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--level", "easy,expert"], "'expert' is not one of easy, normal, hard"),
        (["--level", ""], "'' is not one of"),
        (["--level", "easy,hard", "--bots", "1"], "Add --bots 2"),
    ],
)
def test_levels_that_cannot_be_used_are_refused_with_the_cause(flags, cause):
    with pytest.raises(BadInputError, match=cause):
        host_options(parse(["play", *flags]))
