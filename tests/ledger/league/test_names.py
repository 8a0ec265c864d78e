"""Names that are one player's."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ledger.league.entries import by_id, ending
from thirtyone_tui.ledger.entries import SameName, item_of
from thirtyone_tui.ledger.league.league import League

GAMES = by_id(ending(1, "Zoe Zoë Zed Z"))
NAME = st.sampled_from(["Al", "Bo", "Cy", "CY"])


def marked(league, marks):
    return League({**league.entries, **by_id(*map(item_of, marks))})


def joined(league, player, *others, now=1):
    return marked(league, league.joining(now, player, others))


def test_the_first_name_takes_in_whatever_either_was_merged_with():
    league = joined(joined(joined(League(GAMES), "Zoe", "Zoë"), "Z", "Zed"), "Zoë", "Zed")
    assert league.names.groups() == {"Zoë": ["Z", "Zed", "Zoe"]}


def test_one_name_can_be_taken_out_of_a_chain_or_the_whole_merge_undone():
    league = joined(joined(League(GAMES), "Zed", "Zoë"), "Zoe", "Zed")
    assert marked(league, league.separating(2, "zed")).names.groups() == {"Zoe": ["Zoë"]}
    assert marked(league, league.separating(2, "ZOE")).names.groups() == {}


def test_a_merge_that_a_clock_far_ahead_made_can_be_undone_or_turned_round():
    league = joined(League(GAMES), "Zoe", "Zoë", now=2**40)
    assert marked(league, league.separating(0, "Zoë")).names.groups() == {}
    assert joined(league, "Zoë", "Zoe", now=0).names.groups() == {"Zoë": ["Zoe"]}


def test_names_that_the_league_joins_never_change_a_bill():
    league = joined(League(by_id(ending(1, "Zoe Zoë Ann"))), "Gran", "Zoe", "Zoë")
    assert [line[:3] for line in league.evenings[0].due] == [("Ann", "Zoe", 100), ("Zoë", "Zoe", 100)]
    assert league.people == ["Ann", "Gran"]


@settings(max_examples=50)
@given(st.lists(st.builds(SameName, st.just(""), NAME, NAME, st.integers(0, 3)), max_size=6), st.randoms())
def test_laptops_agree_on_names_in_whatever_order_the_marks_came(marks, rng):
    names = marked(League({}), marks).names
    other = marked(League({}), rng.sample(marks, len(marks))).names
    assert (names.players, names.groups()) == (other.players, other.groups())
    assert all(names.players[player.casefold()] == player for player in names.players.values())
