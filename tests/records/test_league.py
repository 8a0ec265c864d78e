"""The saved games and the league."""

import random
import re
from pathlib import Path

import pytest

from tests.engine.hands import record, written_hand
from tests.records.games import ANN_WINS, BEN_WINS, keep, library, new_game, old_game, save, written
from thirtyone_tui.errors import PlainError
from thirtyone_tui.records import saved_games
from thirtyone_tui.records.league import Finish, league
from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import summarise
from thirtyone_tui.records.saved_games import Progress, games_folder, read_saved_games, reading_saved_games, remember
from thirtyone_tui.records.selection import Selection
from thirtyone_tui.records.summary import Result
from thirtyone_tui.rules import preset

TESTS = Path(__file__).parents[1]


def table(kind="table"):
    return {row.name + "*" * row.robot: row for row in league(Selection(kind).among(library().games))}


def files_replayed():
    return sum(isinstance(news, Progress) for news in reading_saved_games())


def test_a_summary_has_places_31s_and_winnings_with_buy_backs():
    # Six stakes of two sweets. Ben and Eve end on one life; Dee goes out in the last hand; Cy left before it.
    assert summarise(read_record(TESTS / "samples" / "record-1.toml")).results == (
        Result("Ann", 1, 0, 0, 2, 1000),
        Result("Ben", 2, 0, 0, 0, -400),
        Result("Cy", 5, 0, 0, 0, -200),
        Result("Dee", 4, 0, 0, 0, -200),
        Result("Eve", 2, 0, 0, 0, -200),
    )


@pytest.mark.parametrize(
    ("case", "held", "failed"),
    [
        ("scat-lowest-loses", 1, 0),
        ("scat-failed-knock", 0, 1),
        ("scat-knocker-ties-lowest", 0, 1),
        ("scat-31-after-a-knock", 0, 1),
        ("scat-void-hand", 0, 1),
        ("petrangola-dealer-keeps", 1, 0),
        ("scat-welfare", 0, 0),
    ],
)
def test_a_knock_holds_unless_the_knockers_cards_lose(case, held, failed):
    results = summarise(read_record(TESTS / "records" / "cases" / f"{case}.toml")).results
    assert (sum(r.knocks_held for r in results), sum(r.knocks_failed for r in results)) == (held, failed)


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
    assert (len(read_saved_games().games), table()) == (1, {})


def test_two_copies_of_one_game_count_once():
    for name in ("a", "a copy"):
        save(name, f'id = "abc"\n{ANN_WINS}')
    assert table()["Ann"].games == 1


def test_a_damaged_file_is_named_and_spoils_nothing():
    save("good", ANN_WINS)
    save("torn", ANN_WINS[:-9])
    (games_folder() / "folder.toml").mkdir()
    assert [path.name for path, _ in read_saved_games().damaged] == ["torn.toml"]
    assert table()["Ann"].games == 1


def test_only_new_and_changed_files_are_replayed():
    save("a", ANN_WINS)
    save("b", ANN_WINS)
    assert (files_replayed(), files_replayed()) == (2, 0)
    save("b", BEN_WINS)
    assert (files_replayed(), table()["Ben"].wins) == (1, 1)
    (games_folder() / "a.toml").unlink()
    assert (files_replayed(), table()["Ben"].games) == (0, 1)


@pytest.mark.parametrize("spoil", [lambda data: data[:-5], lambda data: data.replace(b"format\x02", b"format\x01")])
def test_a_torn_cache_or_another_versions_is_rebuilt(home, spoil):
    save("a", ANN_WINS)
    before, cache = table(), home / "summaries.cache"
    cache.write_bytes(spoil(cache.read_bytes()))
    assert (files_replayed(), files_replayed(), table()) == (1, 0, before)


def test_a_long_first_reading_that_is_cut_short_keeps_what_it_had_done():
    for number in range(260):
        save(str(number), ANN_WINS)
    assert next(news for news in reading_saved_games() if news.done == 255) == Progress(255, 260)
    assert files_replayed() == 10


def test_a_game_remembered_as_it_is_saved_need_not_be_replayed():
    for name, text in [("a", ANN_WINS), ("b", BEN_WINS), ("torn", "[[")]:
        save(name, text)
        remember(games_folder() / f"{name}.toml")
    assert (files_replayed(), table()["Ann"].games) == (1, 2)


def test_a_cache_that_cannot_be_written_only_costs_time(home):
    save("a", ANN_WINS)
    (home / "summaries.cache").mkdir()
    assert table()["Ann"].wins == 1


def test_no_games_is_an_empty_league_and_an_unreadable_folder_is_an_error(home):
    assert table() == {}
    home.mkdir()
    games_folder().write_text("in the way")
    with pytest.raises(PlainError, match="Cannot read the saved games"):
        read_saved_games()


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
    library().mark("ivy", robot=True)
    assert {name: row.games for name, row in table().items()} == {"Ann": 2, "Ben": 1, "Ivy": 1, "Ivy*": 1}
    assert list(table("solo")) == ["Ann", "Ivy*"]
    library().mark("Ivy", robot=False)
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


def test_a_game_that_is_set_aside_is_kept_but_not_counted_and_frees_its_id():
    lost, stands, key = new_game(1, "Ann Ben").encode(), new_game(1, "Ben Ann").encode(), f"{1:016x}"
    saved_games.keep(key, lost)
    assert [path.read_bytes() for path in saved_games.set_aside(key)] == [lost]
    assert (saved_games.keep(key, lost), table()) == (None, {})
    assert saved_games.keep(key, stands)
    assert table()["Ben"].wins == 1
