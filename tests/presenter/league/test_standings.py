"""The league, its players and its past evenings, as any front end is given them."""

import sqlite3
from contextlib import closing

from tests.ledger.league.entries import add, ending
from tests.presenter.league.browsing import Browsing
from tests.records.games import keep, new_game, old_game, save, saved_league
from thirtyone_tui.presenter.core.actions import Waiting
from thirtyone_tui.presenter.core.device import Device

VISITOR = Device(input="touch", is_visitor=True)


def test_people_are_ranked_and_robots_follow_them():
    keep(new_game(1, "Ivy* Ann Ben"), new_game(2, "Ann Max*"))
    league = Browsing()
    assert (league.listed, league.dialog.status) == (["1. Ann 100%", "2. Ben 0%", "Ivy (robot) 100%"], "1 game")
    assert league.dialog.items[0].about == "Won 0 of 1 game. Winnings: +$1."


def test_it_says_that_it_is_reading_until_the_games_are_there():
    keep(new_game(1, "Ann Ben"))
    league = Browsing(held=["league"])
    assert isinstance(league.dialog, Waiting)
    league.background.finish("league")
    assert league.listed == ["1. Ann 100%", "2. Ben 0%"]


def test_an_empty_league_says_why_and_where_solo_practice_is():
    assert Browsing().dialog.text == ("No finished games yet. Each is saved by itself when it ends.",)
    keep(new_game(1, "Ann Max*"))
    league = Browsing()
    assert "Solo practice is under Choose games." in league.dialog.text[0]
    league.choose("choose_games").choose("kind", value="solo").choose("back")
    assert (league.listed, league.dialog.status) == (["1. Ann 100%", "Max (robot) 0%"], "Solo practice, 1 game")


def test_a_season_some_days_or_one_game_can_be_chosen():
    keep(new_game(1, "Ann Ben").replace("2025", "2024"), new_game(2, "Ben Ann", day=5))
    keep(f"title = 'Sunday'\n{new_game(3, 'Cy Ann', day=9)}")
    league = Browsing().choose("choose_games")
    league.controller.step("season", -1)
    assert league.dialog.status == "2024, 1 game"
    assert league.choose("last_day", value="5.1.2025").dialog.status == "2024-01-01 to 2025-01-05, 2 games"
    assert league.refusal("first_day", "2026-01-01") == "The first day is after the last."
    assert league.refusal("game", "Poker") == "That is not one of the choices."
    league.choose("season", value="*").choose("game", value="Sunday").choose("no_change")
    assert league.listed == ["1. Cy 100%", "2. Ann 0%"]


def test_two_names_are_merged_renamed_and_separated_again():
    keep(new_game(1, "Zoe Ann"), new_game(2, "Ann Zoë"))
    league = Browsing().choose("player:Zoe", "same", "same:Zoë")
    assert (league.dialog.text[0][:17], saved_league().names.groups()) == ("Won 1 of 2 games.", {"Zoe": ["Zoë"]})
    assert league.choose("separate:Zoë").listed == ["1. Zoe 100%", "2. Ann 50%", "3. Zoë 0%"]
    league.choose("player:Zoë")
    assert league.refusal("rename", " ") == "Give the name that the player is to have."
    assert league.choose("rename", value="Gran").listed[-1] == "3. Gran 0%"
    assert league.choose("player:Gran", "separate:Zoë").listed[-1] == "3. Zoë 0%"


def test_a_name_in_old_records_is_marked_as_a_robots_and_back():
    keep(old_game(1, "Ivy Ann Ben"))
    league = Browsing().choose("player:Ivy", "mark_robot")
    assert league.listed[-1] == "Ivy (robot) 100%"
    assert league.choose("robot:Ivy", "mark_person").listed[0] == "1. Ivy 100%"


def test_a_mark_that_cannot_be_saved_says_why(home):
    keep(new_game(1, "Ann Ben"))
    league = Browsing().choose("player:Ann")
    with closing(sqlite3.connect(home / "ledger.sqlite3")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "ledger.sqlite3 is from a newer thirtyone" in league.refusal("rename", "Anna")


def test_damage_is_named_and_an_evening_with_some_says_so_in_the_place_of_its_open_lines(home):
    add(ending(1, "Ann Ben"), ending(2, "Ben Ann", stake=3))
    with closing(sqlite3.connect(home / "ledger.sqlite3")) as database, database:
        database.execute("UPDATE entries SET body = x'00' WHERE rowid = 1")
    league = Browsing()
    assert league.dialog.text == ("1 entry of the league is damaged. The next laptop that has it will mend it.",)
    assert league.choose("still_to_pay").dialog.items[0].about == (
        "Some of this evening is missing or damaged on this laptop, so its bill is not complete."
    )


def test_a_line_that_is_still_to_pay_is_ticked_and_unticked_and_one_step_ticks_a_whole_evening():
    add(ending(1, "Ann Ben Cy"))
    league = Browsing().choose("still_to_pay")
    assert (league.listed, league.dialog.items[0].about) == (
        ["1 Jan 2025 2 payments"],
        "Ben owes Ann $1. Cy owes Ann $1.",
    )
    assert league.choose("evening:e1", "line:1").listed[1:3] == ["Ben owes Ann $1.", "Cy paid Ann $1."]
    assert league.choose("line:1").listed[1:4] == ["Ben owes Ann $1.", "Cy owes Ann $1.", "Tick all as paid"]
    assert league.choose("all_paid").listed[1:3] == ["Ben paid Ann $1.", "Cy paid Ann $1."]
    assert league.choose("back").dialog.text == ("Nobody owes anything.",)


def test_a_game_that_is_marked_as_not_counting_stays_as_a_replay_that_says_so():
    add(game := ending(1, "Ann Ben"))
    league = Browsing().choose("evenings", f"evening:{game.id}", "counting", f"count:{game.id}", "back")
    assert league.dialog.items[0].value == "Scat: won by Ann (does not count)"
    assert league.choose(f"replay:{game.id}").dialog.title == "Replay of Scat (does not count)"
    assert Browsing().dialog.id == "empty_league"
    league.choose("back", "counting", f"count:{game.id}")
    assert Browsing().listed == ["1. Ann 100%", "2. Ben 0%"]


def test_the_other_ending_of_a_game_that_was_finished_twice_says_why_it_does_not_count():
    add(lost := ending(1, "Ann Ben"), ending(1, "Ben Ann", present=("Ben",)))
    about = Browsing("replays").controller.action(f"replay:{lost.id}").about
    assert about.startswith("This game was finished at two tables, and the other result counts.")


def test_a_visitor_reads_what_is_still_to_pay_and_ticks_nothing():
    add(game := ending(1, "Ann Ben"))
    dialog = Browsing(device=VISITOR).choose("still_to_pay", "evening:e1").dialog
    assert (dialog.text, [item.id for item in dialog.items]) == (("Ben owes Ann $1.",), [f"replay:{game.id}"])


def test_a_past_evening_has_its_payments_and_its_games_to_replay():
    keep(new_game(1, "Ann Ben Cy"), new_game(2, "Ann Cy"), new_game(3, "Ben Ann", day=8, evening="e2"))
    league = Browsing().choose("evenings")
    assert league.listed == ["8 Jan 2025 1 game", "1 Jan 2025 2 games"]
    league.choose(league.dialog.items[1].id)
    assert league.dialog.text == ("Cy owes Ann $2. Ben owes Ann $1.",)
    assert league.choose(league.dialog.items[0].id).dialog.title == "Replay of Scat"


def test_a_long_list_comes_in_pages_that_leave_nothing_out():
    keep(*(new_game(day, "Ann Ben", day=day) for day in range(1, 18)))
    games = Browsing("replays", Device(input="lines"))
    first, rest = games.listed, games.choose("earlier").listed
    assert (len(first), first[0]) == (15, "Fri 17 Jan 2025, 12:00 Scat: won by Ann")
    assert (len(rest), games.controller.action("earlier"), games.choose("later").listed) == (2, None, first)


def test_a_damaged_file_is_counted_and_explained():
    keep(new_game(1, "Ann Ben"))
    save("torn", "[[")
    (section,) = Browsing().choose("damaged").dialog.sections
    assert (section.heading, section.paragraphs[0].text[:6]) == ("torn.toml", "Line 2")


def test_a_visitor_changes_nothing_and_sees_neither_solo_practice_nor_files():
    keep(old_game(1, "Ann Ben"), new_game(2, "Ann Max*"))
    save("torn", "[[")
    league = Browsing(device=VISITOR)
    assert [action.id for action in league.dialog.shortcuts] == ["choose_games", "evenings", "replays"]
    assert league.choose("player:Ann").listed == ["Back"]
    assert len(Browsing("replays", VISITOR).listed) == 1


def test_a_players_page_has_their_wins_winnings_longest_streak_and_latest_places():
    keep(new_game(1, "Ann Ben"), new_game(2, "Ann Ben", day=2), new_game(3, "Ben Ann", day=3))
    assert Browsing().choose("player:Ann").dialog.text == (
        "Won 2 of 3 games. Winnings: +$1. Had 31 in 2 hands. Longest streak: 2 wins.",
        "Places in the latest games: 1, 1, 2.",
    )
