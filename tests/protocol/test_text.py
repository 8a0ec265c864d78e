import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thirtyone_protocol import clean_text

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", ["[/x]", "Zoë", "李", FAMILY, SCOTLAND, "👍🏽", "🇮🇹", "❤️", "अनुराधा", "O'Neil <b>"])
def test_real_names_stay_whole(name):
    assert clean_text(name, 24) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\x1b[31mAnn\x1b[0m", "Ann"),
        ("\x1b]52;c;AAAA\x07Ann", "Ann"),
        ("\x9b2JAnn", "Ann"),
        ("A\u202en\u2066n\u200b", "Ann"),
        (" Ann\r\n\tLee\u2028", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u0301Ann\x00\ud800", "Ann"),
    ],
)
def test_invisible_orders_go(typed, shown):
    assert clean_text(typed, 24) == shown


@pytest.mark.parametrize(
    ("typed", "limit", "shown"), [("ab" + FAMILY, 6, "ab"), ("🇮🇹🇩🇪", 3, "🇮🇹"), ("Ann Lee", 4, "Ann")]
)
def test_a_cut_leaves_no_half_of_an_emoji(typed, limit, shown):
    assert clean_text(typed, limit) == shown


def test_accents_cannot_be_piled_over_other_lines():
    assert len(clean_text("x" + "\u0336" * 100, 200)) == 9


@given(st.text(), st.integers(0, 30))
def test_any_text_comes_out_short_and_without_controls(text, limit):
    cleaned = clean_text(text, limit)
    assert len(cleaned) <= limit
    assert not any(unicodedata.category(char) == "Cc" or char in "\u202e\u2066\u2028" for char in cleaned)
