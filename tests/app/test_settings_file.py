import tomllib
from pathlib import Path

import pytest
from msgspec.structs import asdict

from thirtyone_tui.app.settings import LastTable, Settings
from thirtyone_tui.app.settings_file import SettingsFile
from thirtyone_tui.errors import PlainError

SAMPLE = (Path(__file__).parents[1] / "samples" / "settings-1.toml").read_text(encoding="utf-8")
ZOE = Settings(
    name="Zoë",
    theme="contrast",
    four_colours=True,
    suits="french",
    animation=False,
    hide_cards=True,
    bell=True,
    keys={"knock": ("z", "ctrl+k")},
    last_table=LastTable("house", "Nonna's rules", {"pay": "pot", "stake": "0.50"}, show_moves=True, turn_clock=30),
)


def saved(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return SettingsFile()


def test_without_a_file_the_defaults_hold_and_nothing_is_written(home):
    file = SettingsFile()
    assert (file.settings, file.damage, home.exists()) == (Settings(), "", False)


def test_the_first_format_still_opens_and_is_what_we_write(home):
    assert saved(home, SAMPLE).settings == ZOE
    (home / "settings.toml").unlink()
    SettingsFile().change(**asdict(ZOE))
    assert tomllib.loads(SAMPLE).items() <= tomllib.loads((home / "settings.toml").read_text(encoding="utf-8")).items()


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace('= "contrast"', "= “High contrast”").replace('"Zoë"', "“Zoë”"),
        SAMPLE.replace("true", "Yes").replace("false", "OFF"),
        SAMPLE.replace("four_colours", "Four colors").replace("[keys]", "[Keys]").replace('"french"', "French"),
        SAMPLE.replace('"0.50"', "0.50").replace("= 30", '= "30"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(home, content):
    file = saved(home, content)
    assert (file.damage, file.settings) == ("", ZOE)


def test_one_key_needs_no_list(home):
    assert saved(home, '[keys]\nknock = "z"\npick_1 = 7').settings.keys == {"knock": ("z",), "pick_1": ("7",)}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('theme = "ligth"', "'ligth' is not a value of theme. Did you mean 'light'?"),
        ("bell = 7", "Use true or false."),
        ('name = "Mia"\nhello there', "Line 2: 'hello there' is not KEY = VALUE."),
        ("bell = true\nbell = false", "Line 2: bell is already set on line 1."),
        ("keys = 3", "keys is a section."),
        ("name = [1, 2]", "name takes one value."),
        ("[last_table]\nturn_clock = 601", "turn_clock is a whole number from 0 to 600."),
        ("format = 2\nholograms = true", "from a newer thirtyone"),
        (b"\x89PNG\0\0\xff", "not plain text"),
        pytest.param("#" * 70_000, "larger than the limit", id="huge"),
        pytest.param("bell = " + "[" * 5000, "too deeply nested", id="deep"),
    ],
)
def test_a_damaged_file_is_reported_and_kept_and_the_defaults_are_used(home, content, said):
    file = saved(home, content)
    before = file.path.read_bytes()
    assert file.settings == Settings()
    assert said in file.damage
    with pytest.raises(PlainError, match="tonight only"):
        file.change(theme="light")
    assert (file.settings.theme, file.path.read_bytes()) == ("light", before)


def test_a_change_keeps_what_another_window_has_saved_meanwhile():
    one, other = SettingsFile(), SettingsFile()
    one.change(bell=True)
    other.change(theme="light")
    assert SettingsFile().settings == Settings(bell=True, theme="light")


def test_a_file_that_was_damaged_after_the_start_is_kept_too():
    file = SettingsFile()
    file.change(bell=True)
    file.path.write_text("half a li", encoding="utf-8")
    with pytest.raises(PlainError):
        file.change(bell=False)
    assert file.path.read_text(encoding="utf-8") == "half a li"


def test_a_home_that_cannot_be_written_to_costs_only_the_saving(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    file = SettingsFile()
    with pytest.raises(PlainError, match="Cannot save"):
        file.change(name="Mia")
    assert (file.damage, file.settings.name) == ("", "Mia")


@pytest.mark.parametrize("name", ['"Mia" # \\ [x]', "李 👩‍👩‍👧"])
def test_any_name_comes_back_as_it_was(name):
    SettingsFile().change(name=name)
    assert SettingsFile().settings.name == name


def test_a_name_in_the_file_loses_its_escape_codes(home):
    assert saved(home, 'name = "\\u001b[31mMia\\u202e"').settings.name == "Mia"


@pytest.mark.parametrize(("value", "off"), [("1", True), ("", False)])
def test_no_color_turns_colour_off_unless_it_is_empty(monkeypatch, value, off):
    monkeypatch.setenv("NO_COLOR", value)
    assert Settings().no_colour is off


def test_an_unknown_key_is_a_warning_and_costs_no_other_setting(home):
    file = saved(home, 'bel = true\nname = "Mia"\n[last_table]\njokers = 2')
    assert (file.damage, file.settings) == ("", Settings(name="Mia"))
    assert file.warnings == [
        "'bel' in settings.toml is not a setting, and is ignored. Did you mean 'bell'?",
        "'jokers' in settings.toml is not a setting, and is ignored.",
    ]


def test_saving_changes_one_value_and_keeps_remarks_and_unknown_keys(home):
    text = '# Mine!\nbell = false  # Nonna naps\njokers = 2\n\n[last_table]\n# Sundays\ncoach = false\nx = "y"\n'
    file = saved(home, text)
    file.change(bell=True, last_table=LastTable(coach=True))
    assert file.path.read_text(encoding="utf-8") == text.replace("false", "true")


def test_saving_an_untidy_file_keeps_its_remarks_and_sets_no_key_twice(home):
    file = saved(home, "# Zoë’s\r\nFour colors: yes # for Opa\r\n[Keys]\r\nknock = z\r\n".encode("utf-16"))
    file.change(four_colours=False, theme="light", keys={"pass": ("x",)})
    assert SettingsFile().settings == Settings(theme="light", keys={"pass": ("x",)})
    assert all(remark in file.path.read_text(encoding="utf-8") for remark in ("# Zoë’s", "# for Opa"))
