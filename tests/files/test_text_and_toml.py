"""Bytes to text, and untidy TOML to TOML."""

import tomllib

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from thirtyone_tui.errors import BadInputError
from thirtyone_tui.files.text import decoded
from thirtyone_tui.files.toml import parse_toml, quoted


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"], exclude_characters="\ufeff")))
@example("Ã© 🎉🎉")
@example('"Sonntag bei Oma Müller"\nstake = "€0.50"\nlives = 3')
def test_valid_utf_8_always_reads_as_utf_8(value):
    assert decoded(f"title = {value}".encode()) == f"title = {value}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["name=é", "name = José", 'title = "€€€ ½½ ÿÿÿ ©®"'])
def test_even_a_short_or_odd_text_reads_the_same_in_each_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ("a = Nonna's [old # hers\nb = D'Arcy", {"a": "Nonna's [old", "b": "D'Arcy"}),
        ('a = "half open\nb = {fun}', {"a": "half open", "b": "{fun}"}),
        ("a = [old] rules\nb = 1", {"a": "[old] rules", "b": 1}),
        ("a = [\n  “#1”,\n  “O’Neil”,\n]\nb: x", {"a": ["#1", "O’Neil"], "b": "x"}),
        ('a = "say “hi”"\nb = ‘x’', {"a": "say “hi”", "b": "x"}),
        ("[Last table]  # ours\nturn clock＝30", {"Last table": {"turn clock": 30}}),
        ("```toml\n\xa0\na = 1,\n```", {"a": "1"}),
        ("[[a]]\nb = x\n[[a]]\nb = y", {"a": [{"b": "x"}, {"b": "y"}]}),
    ],
)
def test_tidying_one_line_leaves_the_others_as_they_are(typed, table):
    assert parse_toml(typed).table == table


@pytest.mark.parametrize("rest", ["", "\nuntidy: yes"])
def test_the_escapes_and_inline_tables_of_toml_1_1_mean_what_they_say(rest):
    table = parse_toml('title = "Caf\\xE9"\nset = {\n  lives = 3,\n}' + rest).table
    assert (table["title"], table["set"]) == ("Café", {"lives": 3})


def test_a_key_is_repeated_only_within_its_own_table():
    with pytest.raises(BadInputError, match="Line 5: b is already set on line 4"):
        parse_toml("[[a]]\nb = 1\n[[a]]\nb = 2\nb = 3")


@given(st.text())
@example('\x7f\x00\x1b"\\\n\u2028😀')
def test_any_text_is_quoted_as_toml_reads_it(text):
    assert tomllib.loads(f"a = {quoted(text)}") == {"a": text}
