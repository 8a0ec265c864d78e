import tomllib

from msgspec import inspect

from thirtyone_tui.app.settings import Settings, setting_rows
from thirtyone_tui.app.settings_file import SettingsFile

WITHOUT_A_ROW = {"name", "language", "keys", "last_table"}


def test_every_setting_has_a_row_that_offers_each_of_its_values():
    types = {field.name: field.type for field in inspect.type_info(Settings).fields if field.name not in WITHOUT_A_ROW}
    rows = {row.key: set(row.choices) for row in setting_rows("keys", "lines", "touch")}
    assert rows == {key: set(getattr(kind, "values", ())) for key, kind in types.items()}
    assert all(isinstance(types[key], inspect.BoolType) for key, choices in rows.items() if not choices)


def test_a_new_file_lists_every_setting_of_a_laptop_and_none_of_a_phone():
    file = SettingsFile()
    file.change(name="Mia")
    keys = tomllib.loads(file.path.read_text(encoding="utf-8")).keys()
    assert keys == {"format", *WITHOUT_A_ROW, *(row.key for row in setting_rows("keys", "lines"))}
    assert "screen_on" not in keys


def test_a_phones_setting_in_the_file_is_said_to_be_ignored(home):
    home.mkdir()
    (home / "settings.toml").write_text("sound = false", encoding="utf-8")
    assert SettingsFile().warnings == ["'sound' in settings.toml is not a setting, and is ignored."]
