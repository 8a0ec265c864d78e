"""Rules files as people save them, and rules saved from the lobby."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.strategies import any_rules
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.rules import build, load, preset, save_rules, saved_rules
from thirtyone_tui.rules.files import MAX_BYTES, parse_rules, read_rules, rules_file
from thirtyone_tui.rules.text_files import quoted

TIDY = 'format = 1\npreset = "house"\ntitle = "Zoë’s"\nwelfare = true\nthree_of_a_kind = 30\nstake = "€0.50"\n'
MEANT = build("house", {"welfare": "yes", "three_of_a_kind": "30", "stake": "€0.50"}, "Zoë’s")


@pytest.fixture
def saved_as(tmp_path):
    def save(content):
        path = tmp_path / "ours.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_encoding_reads_the_same(saved_as, encoding, newline):
    assert load(saved_as(TIDY.replace("\n", newline).encode(encoding))) == MEANT


@pytest.mark.parametrize(
    "text",
    [
        "preset = “house”\ntitle = “Zoë’s”\nwelfare = ‘yes’\nthree_of_a_kind = 30\nstake = „€0,50“",
        "PRESET = House\nTitle=Zoë’s\n  Welfare\t=\xa0Yes # why not\nThree of a kind: 30,0\nstake = 0,50 €",
        'rules = "house"\ntitle = "Zoë’s"\nset = { welfare = true, three_of_a_kind = 30, stake = "€0.5" }',
        'game = "house"\nname = "Zoë’s"\n[options]\nwelfare=True\nthree_of_a_kind=30\nstake="€.50"\nstake_unit="$"',
    ],
)  # fmt: skip
def test_untidy_typing_reads_the_same(text):
    assert parse_rules(text) == MEANT


def test_a_file_that_names_no_preset_starts_from_scat():
    assert parse_rules("lives = 2") == build("scat", {"lives": 2})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# ours\n\nwelfair = yes", "Line 3: 'welfair' is not an option. Did you mean 'welfare'?"),
        ("lives = 3\r\ndealer = rotat", "Line 2: dealer cannot be 'rotat'. Did you mean 'rotate'?"),
        ("preset = petrangolo", "Line 1: 'petrangolo' is not a game. Did you mean 'petrangola'?"),
        ("lives = 3\nLives = 4", "Line 2: lives is already set on line 1."),
        ("lives = 3\nace_low = yes", "Line 2: ace_low means nothing here, because sequences do not count."),
        ("lives 3", "Line 1: 'lives 3' is not KEY = VALUE."),
        ("lives = [3]", "Line 1: lives takes one value."),
        ("hands = 1.000", "Line 1: hands cannot be '1.000'."),
        ("lives = " + "[" * 900, "Line 1: lives cannot be"),
        ("jokers = 2\nformat = 2", "Line 2: It is in format 2, from a newer thirtyone."),
        ("format = new", "Line 1: format is a whole number."),
        ("# nothing\n", "It holds no rules."),
        ("#" * (MAX_BYTES + 1), "It is larger than the limit of 64 KiB."),
        (b"PK\x03\x04\x00\x00", "It is not plain text."),
        (b"{\\rtf1 lives = 3}", "It is not plain text."),
        (b"\xff\xfel", "It is not plain text."),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_file_names_itself_the_line_and_the_cure(saved_as, content, message):
    path = saved_as(content)
    with pytest.raises(BadInputError) as refusal:
        load(path)
    assert str(refusal.value).startswith(f"{path}: {message}")


def test_a_file_that_cannot_be_opened_says_so(tmp_path):
    with pytest.raises(BadInputError, match="Cannot read it"):
        read_rules(tmp_path)
    with pytest.raises(BadInputError, match="is not a game or a file"):
        load("x" * 5000)


@given(any_rules)
def test_a_printed_file_reads_back_as_the_same_rules(rules):
    assert parse_rules(rules_file(rules)) == rules


def test_one_edit_to_a_printed_file_may_leave_other_lines_idle():
    edited = rules_file(preset("petrangola")).replace("deck = 40", "deck = 52")
    assert parse_rules(edited) == build("petrangola", {"deck": 52})


def test_set_goes_on_top_of_a_file(saved_as):
    assert load(saved_as(TIDY), ["stake=none"]) == build("house", {"welfare": "yes", "three_of_a_kind": 30}, "Zoë’s")


@given(st.lists(st.sampled_from([*TIDY.split(" "), "\n", "=", "[", "{", '"', "²", "٣", "1e9", "\\", "set", "nan"])))
def test_any_text_is_read_or_plainly_refused(words):
    with contextlib.suppress(BadInputError):
        rules = parse_rules("".join(words))
        assert parse_rules(rules_file(rules)) == rules


def test_a_file_in_format_1_still_opens():
    rules = read_rules(Path(__file__).parents[1] / "samples" / "rules-1.toml")
    assert rules == build("house", {"welfare": "yes", "stake": "2 sweets", "pay": "pot"}, "Sunday at Nonna's")


@pytest.mark.parametrize("name", ["Sunday", 'a "b": c\\ # d', "../../up", "CON", "李", "🎉", "[/x]"])
def test_rules_saved_under_any_name_come_back_by_it(home, name):
    save_rules(name, MEANT)
    assert [rules.title for rules in saved_rules()] == [name]
    assert load(name.upper()) == parse_rules(TIDY.replace('"Zoë’s"', quoted(name)))
    assert [path.parent for path in home.parent.rglob("*.toml")] == [home / "rules"]


def test_saving_again_replaces_and_a_near_name_is_suggested():
    save_rules("Sunday", MEANT)
    save_rules("sunday", preset("scat"))
    assert [rules.preset for rules in saved_rules()] == ["scat"]
    with pytest.raises(BadInputError, match="Did you mean 'sunday'"):
        load("sundy")


def test_a_file_put_among_the_saved_rules_is_found_by_its_title(home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "copied.toml").write_text(TIDY, encoding="utf-8")
    assert load("zoë’s") == MEANT


@pytest.mark.parametrize("name", ["", " \x1b[31m", "House"])
def test_saved_rules_need_a_name_of_their_own(name):
    with pytest.raises(BadInputError, match="name"):
        save_rules(name, MEANT)


def test_damaged_saved_rules_spoil_no_others_and_explain_themselves(home):
    save_rules("Monday", MEANT)
    next((home / "rules").iterdir()).write_text("lives = many")
    save_rules("Sunday", MEANT)
    assert [rules.title for rules in saved_rules()] == ["Sunday"]
    with pytest.raises(BadInputError, match="Line 1"):
        load("Monday")


def test_a_folder_that_cannot_be_written_is_a_plain_error(home):
    home.write_text("a file in the way")
    with pytest.raises(PlainError, match="Cannot save the rules"):
        save_rules("Sunday", MEANT)
