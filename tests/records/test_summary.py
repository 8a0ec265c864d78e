"""What the league is told about one game."""

from pathlib import Path

import pytest

from thirtyone_tui.records.reading import read_record
from thirtyone_tui.records.replaying import summarise
from thirtyone_tui.records.summary import Result

TESTS = Path(__file__).parents[1]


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
