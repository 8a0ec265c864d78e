"""Names that are one player, and names that were robots'."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.records.games import keep, library, new_game
from thirtyone_tui.errors import PlainError
from thirtyone_tui.records.names import MOST_MARKS, NAMES_FILE, Mark, Names

SAMPLE = Path(__file__).parents[1] / "samples" / "names-1.json"
NAME = st.sampled_from(["Al", "Bo", "Cy", "CY"])
MARKS = st.lists(st.builds(Mark, st.integers(0, 3), NAME, NAME | st.just("")), max_size=4)
NAMES = MARKS.map(lambda marks: Names().merged(Names(tuple(marks))))


def test_the_sample_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "names.json")
    assert (NAMES_FILE.read().groups(), NAMES_FILE.read().robot_names()) == ({"Zoe": ["Zoë"]}, ["Ivy"])


def test_the_first_name_takes_in_whatever_either_was_merged_with():
    names = Names().joined("Zoe", "Zoë").joined("Z", "Zed").joined("Zoë", "Zed")
    assert names.groups() == {"Zoë": ["Z", "Zed", "Zoe"]}


def test_one_name_can_be_taken_out_or_the_whole_merge_undone():
    names = Names().joined("Zoe", "Zoë", "Zed")
    assert (names.separated("zed").groups(), names.separated("ZOE").groups()) == ({"Zoe": ["Zoë"]}, {})


def test_an_undo_wins_over_the_merge_even_if_that_was_made_by_a_clock_far_ahead():
    theirs = Names((Mark(2**50, "Zoë", "Zoe"),))
    assert theirs.merged(theirs.separated("Zoë")).groups() == {}


def test_opposite_merges_on_two_laptops_come_to_the_later_one():
    assert Names((Mark(1, "Al", "Bo"), Mark(2, "Bo", "Al"))).groups() == {"Al": ["Bo"]}


@settings(max_examples=50)
@given(NAMES, NAMES, NAMES)
def test_laptops_agree_in_whatever_order_they_meet(one, two, three):
    merged = one.merged(two).merged(three)
    assert merged == three.merged(two.merged(one)) == merged.merged(two)
    players = merged.players()
    assert all(players.get(player.casefold(), player) == player for player in players.values())


def test_another_laptops_marks_are_cleaned_and_cannot_crowd_ours_out():
    flood = tuple(Mark(1, f"\x1b[31m{number}", "Al") for number in range(MOST_MARKS))
    merged = Names().joined("Zoe", "Zoë").merged(Names(flood))
    assert (len(merged.same), merged.groups()["Zoe"], merged.same[0].name) == (MOST_MARKS, ["Zoë"], "0")


@pytest.mark.parametrize(
    ("content", "complaint"), [(b'{"version": 2}', "from a newer thirtyone"), (b'{"version": 1, "sa', "is damaged")]
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone_and_the_league_still_opens(home, content, complaint):
    keep(new_game(1, "Zoe Ann"))
    (home / "names.json").write_bytes(content)
    assert (complaint in library().trouble, library().people) == (True, ["Ann", "Zoe"])
    with pytest.raises(PlainError, match=complaint):
        library().join("Z", "Zoe")
    assert (home / "names.json").read_bytes() == content
