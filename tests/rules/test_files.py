"""Rules files as people save them, and rules saved from the lobby."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.strategies import any_rules
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files.toml import quoted
from thirtyone_tui.rules import build, delete_rules, load, preset, rename_rules, save_rules, saved_rules, saved_under
from thirtyone_tui.rules.files import MAX_BYTES, parse_rules, read_rules, rules_file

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
        ("lives = " + "[" * 5000, "A value in it is far too long or too deeply nested."),
        ("jokers = 2\nformat = 3", "Line 2: It is in format 3, from a newer thirtyone."),
        ("format = new", "Line 1: format is a whole number."),
        ("# nothing\n", "It holds no rules."),
        ("#" * (MAX_BYTES + 1), "It is larger than the limit of 64 KiB."),
        (b"PK\x03\x04\x00\x00", "It is not plain text."),
        (b"{\\rtf1 lives = 3}", "It is not plain text."),
        (b"\xff\xfel\0i", "It is not plain text."),
        ("lives = 3\n\nlives = 4", "Line 3: lives is already set on line 1."),
        ("stake = 1.500", "Line 1: stake cannot be '1.500'. It could mean 1500 or 1.5."),
        ("stake = $1,250", "Line 1: stake cannot be '$1,250'. It could mean 1250 or 1.25."),
        ('title = """\nOurs\n"""\n[set]\nlives = 0', "Line 5: lives cannot be '0'."),
        (f"lives = 0x{'f' * 5000}", "Line 1: lives cannot be '0xfff"),
        ("[colours]\nlives = 3", "Line 2: 'colours' is not an option."),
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


def test_a_name_is_taken_in_any_letter_case_and_by_a_copied_file(home):
    assert saved_under("Zoë’s") is None
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "copied.toml").write_text(TIDY, encoding="utf-8")
    assert saved_under(" ZOË’S") == MEANT
    save_rules("Zoë’s", preset("scat"))
    assert [rules.preset for rules in saved_rules()] == ["scat"]


@pytest.mark.parametrize("new_name", ["Monday", "ZOË’S"])
def test_renaming_keeps_the_rules_and_their_remarks(home, new_name):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "copied.toml").write_text(f"# From Nonna\n{TIDY}", encoding="utf-8")
    rename_rules("zoë’s", new_name)
    rename_rules(new_name, new_name)
    (path,) = (home / "rules").iterdir()
    assert path.read_text(encoding="utf-8") == f"# From Nonna\n{TIDY}".replace("Zoë’s", new_name)
    assert load(new_name).title == new_name


def test_renaming_never_replaces_other_rules():
    save_rules("Sunday", MEANT)
    save_rules("Monday", preset("scat"))
    with pytest.raises(BadInputError, match="called monday already"):
        rename_rules("Sunday", "monday")
    assert [(rules.title, rules.preset) for rules in saved_rules()] == [("Monday", "scat"), ("Sunday", "house")]


def test_deleting_removes_only_the_rules_named():
    save_rules("Sunday", MEANT)
    save_rules("Monday", MEANT)
    delete_rules("sunday")
    assert [rules.title for rules in saved_rules()] == ["Monday"]
    with pytest.raises(BadInputError, match="no saved rules called Sunday"):
        delete_rules("Sunday")


@pytest.mark.parametrize(
    ("name", "game"),
    [("Blitz", "scat"), ("ride THE bus", "scat"), ("CADILLAC", "scat"), ("31", "scat"), ("trentuno", "scat"),
     ("Hosen runter", "schwimmen"), ("WUTZ", "schwimmen"), ("Einunddreißig", "schwimmen"),
     ("EINUNDDREISSIG", "schwimmen"),
     ("schnauz", "schwimmen"), ("Knack", "schwimmen"), ("hosn-obe", "schwimmen")],
)  # fmt: skip
def test_a_games_other_name_gives_exactly_its_preset(name, game):
    assert load(name) == parse_rules(f"preset = {name}") == preset(game)


def test_a_file_or_saved_rules_win_over_a_games_other_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("31").write_text(TIDY, encoding="utf-8")
    save_rules("Blitz", MEANT)
    assert load("31") == MEANT
    assert load("blitz").preset == "house"


def test_a_file_in_format_2_still_opens():
    rules = read_rules(Path(__file__).parents[1] / "samples" / "rules-2.toml")
    assert (rules.pass_is_final, rules.stake_per, rules.own_lives_name) == (True, "life", ("bean", "beans"))


def test_saved_rules_that_cannot_be_deleted_are_a_plain_error(monkeypatch):
    def refuse(*_arguments, **_options):
        raise PermissionError(13, "Permission denied")

    save_rules("Sunday", MEANT)
    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(PlainError, match=r"Cannot delete .*: Permission denied"):
        delete_rules("Sunday")
