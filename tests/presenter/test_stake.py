"""A stake belongs to the evening once it has been chosen or played for."""

import pytest

from tests.presenter.players import Evening
from thirtyone_protocol import PassCharge, SetRules, ToLobby
from thirtyone_tui.cli.arguments import parse
from thirtyone_tui.cli.wiring import host_options


def stake_in(player, *titles):
    """After choosing each of these games in turn."""
    for title in titles:
        player.choose("game", value=next(each.value for each in player.action("game").choices if each.label == title))
    return player.action("option:stake").value


def test_until_a_stake_is_chosen_each_game_has_its_own():
    ann, _, _ = Evening("scat", 3)
    games = "House", "Petrangola", "Schwimmen", "Scat", "Zombies"
    assert [stake_in(ann, game) for game in games] == ["none", "€1", "none", "$1", "none"]


@pytest.mark.parametrize("chosen", [["2"], ["2", "1"], ["none"], ["3 sweets"]])
def test_a_chosen_stake_goes_to_every_game_even_if_it_is_the_first_games_default(chosen):
    ann, _, _ = Evening("scat", 3)
    for value in chosen:
        ann.choose("option:stake", value=value)
    assert {stake_in(ann)} == {stake_in(ann, game) for game in ("House", "Petrangola", "Scat")}


def test_a_stake_that_was_played_for_stays_whoever_is_in_charge():
    ann, ben, _ = Evening("petrangola lives=1 buy_backs=none", 3).deal().play_the_game()
    ann.request(ToLobby())
    ann.request(PassCharge(ben.id))
    assert stake_in(ben, "House") == "€1"


def test_a_game_against_robots_settles_no_stake():
    (ann,) = Evening("scat lives=1", 1, robots=("baseline",)).deal().play_the_game()
    ann.request(ToLobby())
    assert stake_in(ann, "House") == "none"


def test_the_unit_outlasts_a_game_with_no_stake():
    ann, _, _ = Evening("scat", 3)
    ann.choose("option:stake", value="2 sweets")
    ann.choose("option:stake", value="none")
    assert stake_in(ann, "House") == "none"
    assert ann.action("option:stake").choices[-1].label == "10\N{NO-BREAK SPACE}sweets"
    ann.choose("option:stake", value="5")
    assert stake_in(ann) == "5 sweets"


@pytest.mark.parametrize(("first", "then"), [("scat", "none"), ("scat stake=5", "$5")])
def test_saved_rules_bring_their_stake_announced_and_stepping_past_them_settles_nothing(first, then):
    ann, ben, _ = Evening(first, 3)
    ann.use(saved_rules=(SetRules("house", {"stake": "2", "stake_unit": "€"}, "Ours"),))
    assert (stake_in(ann, "Ours"), ben.scene.talk[-1].text) == ("€2", "The stake is now €2 each.")
    assert (stake_in(ann, "House"), stake_in(ann, "Ours")) == (then, "€2")


def test_somebody_who_has_yet_to_agree_to_the_stake_is_offered_no_guess():
    ann, ben, _ = Evening("scat", 3)
    ann.choose("deal", "answer:deal")
    ben.choose("back")
    assert [each for each in ben.offered if each.startswith(("question", "guess"))] == ["question"]


@pytest.mark.parametrize(("flags", "stake"), [([], "none"), (["lives=2"], "none"), (["stake=1"], "$1")])
def test_a_stake_that_a_flag_sets_is_chosen_even_if_it_is_the_games_default(flags, stake):
    arguments = parse(["host", *(word for flag in flags for word in ("--set", flag))])
    ann, _, _ = Evening(setup=host_options(arguments).setup("Ann"))
    assert stake_in(ann, "House") == stake
