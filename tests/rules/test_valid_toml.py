"""Valid TOML means what it says: we agree with tomllib, or name the option that is wrong."""

import json
import tomllib
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thirtyone_protocol import clean_text
from thirtyone_tui.errors import BadInputError
from thirtyone_tui.rules import build
from thirtyone_tui.rules.files import parse_rules

WORDS = st.lists(st.sampled_from(["Zoë", "lives=9", "\n", " ", "#", "[set]", "“", "```", ":", "{", "李"]), max_size=6)
TEXTS = st.one_of(
    WORDS.map(lambda words: json.dumps("".join(words))),
    WORDS.map(lambda words: '"""\n' + "".join(words) + '"""'),
    WORDS.map(lambda words: "'''" + "".join(words) + "'''"),
)
NUMBERS = st.one_of(
    st.builds(str.format, st.sampled_from(["{}", "+{}", "-{}", "{:#x}", "{:#o}", "{:#b}", "{}_0"]), st.integers(1, 60)),
    st.from_regex(r"[+-]?(0|[1-9][0-9]?)(\.[0-9]{1,4})?([eE][+-]?[0-2])?", fullmatch=True),
)
OTHERS = st.sampled_from(["true", "false", "inf", "nan", "2025-12-24", "07:30:00", "[\n3,\n]", "{ a = 1 }"])
VALUES = st.fixed_dictionaries(
    {},
    optional={
        "lives": NUMBERS | NUMBERS | OTHERS,
        "stake": NUMBERS | NUMBERS | OTHERS,
        "welfare": st.sampled_from(["true", "false"]) | OTHERS,
        "title": TEXTS,
    },
).filter(bool)


@st.composite
def documents(draw):
    spellings = st.sampled_from(["{}", '"{}"', "'{}'"])
    pairs = [f"{draw(spellings).format(key)} = {value}" for key, value in draw(VALUES).items()]
    table, end = draw(spellings).format("set"), draw(st.sampled_from(["\n", "\r\n", " # lives = 9\n"]))
    layouts = [pairs, [f"[ {table} ]", *pairs], [f"{table} . {pair}" for pair in pairs]]
    return end.join(draw(st.sampled_from([*layouts, [f"{table} = {{ {', '.join(pairs)} }}"]])))


@given(documents())
@settings(max_examples=300)
def test_we_agree_with_tomllib_or_name_the_wrong_option(text):
    said = tomllib.loads(text, parse_float=Decimal)
    said = said.get("set", said)
    try:
        rules = parse_rules(text.encode())
    except BadInputError as error:
        named = str(error).split()[2]
        assert named in said
        assert not is_plainly_right(named, said[named])
        return
    assert rules.title == (clean_text(said.pop("title", ""), 40) or "Scat")
    for key in ("lives", "stake", "welfare"):
        assert getattr(rules, key) == said.get(key, getattr(build("scat", {}), key))


def is_plainly_right(key, value):
    if key in ("title", "welfare"):
        return key == "title" or isinstance(value, bool)
    if type(value) is Decimal and value.is_finite() and value.as_tuple().exponent != -3:  # 1.500 is ambiguous.
        return 0 < value < 100 and value % (1 if key == "lives" else Decimal("0.01")) == 0
    return type(value) is int and 0 < value < 100


@pytest.mark.parametrize(
    ("text", "changes", "title"),
    [
        ("stake = +1.5", {"stake": "$1.50"}, ""),
        ("stake = 0.500", {"stake": "$0.50"}, ""),
        ('title = """\nOurs\nlives=9\n"""', {}, "Ours lives=9"),
        ('title = """\nOurs\nlives=9\n"""\npay: winner', {"pay": "winner"}, "Ours lives=9"),
        ("set.lives = 5", {"lives": 5}, ""),
        ('["set"]\nlives = 5', {"lives": 5}, ""),
    ],
)
def test_tomls_rarer_forms_mean_what_they_say(text, changes, title):
    assert parse_rules(text) == build("scat", changes, title)
