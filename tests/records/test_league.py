"""The saved of saved games and the league."""

import random
from decimal import Decimal
from pathlib import Path

import pytest

from tests.engine.hands import record, written_hand
from tests.records.games import ANN_WINS, BEN_WINS, save, written
from thirtyone_tui.errors import PlainError
from thirtyone_tui.records.league import Finish, league
from thirtyone_tui.records.reading import parse_record, read_record
from thirtyone_tui.records.saved_games import Progress, games_folder, read_saved_games, reading_saved_games, remember
from thirtyone_tui.records.summary import Result, summarise
from thirtyone_tui.rules import preset

TESTS = Path(__file__).parents[1]


def table():
    return {row.name: row for row in league(game.summary for game in read_saved_games().games)}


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
    assert ann.winnings == {"$": Decimal(3), "sweets": Decimal(-3)}
    assert ben.winnings_texts() == ["-$3", "+3 sweets"]
    assert ben.form == [Finish(2, 2), Finish(2, 2), Finish(1, 2), Finish(2, 2)]


def test_a_name_is_one_player_in_any_letter_case_and_form_is_the_latest_twenty():
    for day in range(1, 26):
        save(str(day), ANN_WINS.replace("Ann", "ANN") if day < 6 else BEN_WINS, day)
    assert (table()["Ann"].games, table()["Ann"].form) == (25, [Finish(2, 2)] * 20)


def test_winnings_sum_to_zero_with_latecomers_and_leavers():
    games = [written(preset("petrangola"), "ABCD", random.Random(seed), interruptions=True) for seed in range(20)]
    rows = league(summarise(parse_record(writer.text())) for _, writer in games)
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


@pytest.mark.parametrize("spoil", [lambda data: data[:-5], lambda data: data.replace(b"format\x01", b"format\x02")])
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
