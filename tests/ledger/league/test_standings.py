"""The standings that the games give."""

import random
import re
from functools import partial

from tests.engine.hands import record, written_hand
from tests.ledger.league.entries import add, ending
from tests.records.games import ANN_WINS, BEN_WINS, keep, new_game, old_game, save, saved_league, written
from thirtyone_tui.ledger.games import mark_counting
from thirtyone_tui.ledger.games_folder import games_folder
from thirtyone_tui.ledger.league.league import League
from thirtyone_tui.ledger.league.reading import league_on_disk
from thirtyone_tui.ledger.league.selection import Selection
from thirtyone_tui.ledger.league.standings import Finish
from thirtyone_tui.rules import preset


def table(kind="table"):
    return {row.name + "*" * row.robot: row for row in saved_league().chosen(Selection(kind)).rows}


def test_the_league_follows_the_dates_and_keeps_units_apart():
    for name, text, day in [("e", ANN_WINS, 1), ("a", ANN_WINS, 2), ("d", BEN_WINS, 3), ("b", ANN_WINS, 4)]:
        save(name, text, day)
    ann, ben = table().values()
    assert (ann.name, ann.games, ann.wins, ann.thirty_ones, ann.streak, ann.best_streak) == ("Ann", 4, 3, 3, 1, 2)
    assert ann.winnings == {"$": 300, "sweets": -300}
    assert ben.form == [Finish(2, 2), Finish(2, 2), Finish(1, 2), Finish(2, 2)]


def test_a_name_is_one_player_in_any_letter_case_and_form_is_the_latest_twenty():
    for day in range(1, 26):
        save(str(day), ANN_WINS.replace("Ann", "ANN") if day < 6 else BEN_WINS, day)
    assert (table()["Ann"].games, table()["Ann"].form) == (25, [Finish(2, 2)] * 20)


def test_winnings_sum_to_zero_with_latecomers_and_leavers():
    games = [written(preset("petrangola"), "ABCD", random.Random(seed), interruptions=True) for seed in range(20)]
    keep(*(writer.text().replace("0123456789abcdef", f"{n:016}") for n, (_, writer) in enumerate(games)))
    rows = table().values()
    assert sum(row.winnings["€"] for row in rows) == 0
    assert (sum(row.wins for row in rows), max(row.games for row in rows)) == (20, 20)


def test_an_unfinished_game_is_listed_but_not_counted():
    save("a", record("scat", 2, written_hand("As Ks Qs / 7h 8h 2d", stock="5c")))
    assert (len(saved_league().games), table()) == (1, {})


def test_two_copies_of_one_game_count_once():
    for name in ("a", "a copy"):
        save(name, f'id = "abc"\n{ANN_WINS}')
    assert table()["Ann"].games == 1


def test_a_robot_and_a_person_of_one_name_are_two_rows_and_robots_come_last():
    keep(new_game(1, "Ivy* Ann Ben"), new_game(2, "Ivy* Ivy Ann"))
    rows = table()
    assert [(name, row.rank, row.wins) for name, row in rows.items()] == [
        ("Ivy", 1, 0), ("Ann", 2, 0), ("Ben", 3, 0), ("Ivy*", None, 2),
    ]  # fmt: skip
    assert (rows["Ivy"].winnings, rows["Ivy*"].winnings) == ({"$": 100}, {})


def test_a_game_with_one_person_is_solo_practice_and_has_a_league_of_its_own():
    keep(new_game(1, "Ann Ben"), new_game(2, "Ivy* Ann Max*"))
    assert [(name, row.games) for name, row in table().items()] == [("Ann", 1), ("Ben", 1)]
    assert [(name, row.score) for name, row in table("solo").items()] == [("Ann", 50), ("Ivy*", 100), ("Max*", 0)]
    assert table("all")["Ann"].games == 2


def test_a_mark_makes_a_robot_only_in_records_that_do_not_say():
    keep(old_game(1, "Ivy Ann"), old_game(2, "Ivy Ann Ben"), new_game(3, "Ann Ivy"))
    league_on_disk().mark(partial(League.marking, name="ivy", robot=True))
    assert {name: row.games for name, row in table().items()} == {"Ann": 2, "Ben": 1, "Ivy": 1, "Ivy*": 1}
    assert list(table("solo")) == ["Ann", "Ivy*"]
    league_on_disk().mark(partial(League.marking, name="Ivy", robot=False))
    assert table()["Ivy"].games == 3


def test_a_missed_week_costs_no_rank():
    # Cy was there half as often as Ann, and did as well each time.
    weeks = ["Ann Ben", "Ann Dee", "Ann Ben", "Ann Dee", "Cy Ben", "Cy Dee"]
    keep(*(new_game(number, seats) for number, seats in enumerate(weeks)))
    assert [(name, row.rank, row.score) for name, row in table().items()][:2] == [("Ann", 1, 100), ("Cy", 1, 100)]


def test_the_score_is_the_share_of_the_other_people_outlasted():
    keep(new_game(1, "Ann Ben Cy Dee"), new_game(2, "Ivy* Ben Max* Ann"))
    assert {name: row.score for name, row in table().items() if not row.robot} == {
        "Ben": 83, "Ann": 50, "Cy": 33, "Dee": 0,
    }  # fmt: skip


def test_a_visitors_one_lucky_game_does_not_head_a_season():
    keep(*(new_game(number, "Ann Ben") for number in range(7)), new_game(7, "Vic Ann"))
    assert [(name, row.rank) for name, row in table().items()] == [("Ann", 1), ("Ben", 2), ("Vic", None)]


def test_level_leaders_who_share_a_win_both_have_it():
    keep(re.sub("name='(Ann|Cy)',", r"\g<0> winner=true,", new_game(1, "Ann Ben Cy")))
    assert {name: (row.wins, row.score) for name, row in table().items()} == {
        "Ann": (1, 75), "Cy": (1, 75), "Ben": (0, 0),
    }  # fmt: skip


def test_of_two_copies_the_one_that_names_the_robots_counts():
    keep(new_game(1, "Ann Ben Ivy*"))
    (games_folder() / "z.toml").write_text(old_game(1, "Ann Ben Ivy"))
    assert list(table()) == ["Ann", "Ben", "Ivy*"]


def test_units_that_differ_in_letter_case_or_a_final_s_are_one():
    add(ending(1, "Ann Ben", unit="sweet"), ending(2, "Ben Ann", unit="Sweets", stake=2))
    assert table()["Ann"].winnings == {"Sweets": -100}


def test_names_that_look_alike_are_one_player():
    keep(new_game(1, "Ann Ben"), new_game(2, "\u0410nn Ben"))
    assert [row.games for row in table().values()] == [2, 2]


def test_of_a_game_that_was_finished_twice_one_ending_is_in_the_standings_and_both_are_listed():
    add(ending(1, "Ann Ben Cy", present=("Ann",)), ending(1, "Ben Cy Ann", present=("Ben", "Cy")))
    assert {name: (row.games, row.wins) for name, row in table().items()} == {
        "Ben": (1, 1),
        "Cy": (1, 0),
        "Ann": (1, 0),
    }
    assert {game.summary.winner: game.status for game in saved_league().games} == {"Ann": "superseded", "Ben": "counts"}


def test_a_mark_takes_a_game_out_of_the_standings_and_an_undo_puts_it_back():
    keep(new_game(1, "Ann Ben"), new_game(2, "Ben Ann"))
    first = saved_league().games[0].ending
    league_on_disk().mark(lambda league, now: mark_counting(league.entries, first, now, counts=False))
    assert (table()["Ann"].games, table()["Ann"].winnings, len(saved_league().games)) == (1, {"$": -100}, 2)
    league_on_disk().mark(lambda league, now: mark_counting(league.entries, first, now, counts=True))
    assert (table()["Ann"].games, table()["Ann"].winnings) == (2, {"$": 0})


def test_a_pot_that_a_table_decided_is_in_the_winnings_although_the_robots_never_finished():
    add(ending(1, "Ann Ben", is_won=False))
    assert (table()["Ann"].winnings, table()["Ann"].wins) == ({"$": 100}, 0)
