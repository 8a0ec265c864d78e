"""`settings.toml`, which people may edit. A file that cannot be understood is reported and never overwritten."""

import json
import tomllib
from pathlib import Path

import msgspec

from thirtyone_protocol import clean_text
from thirtyone_protocol.text import MAX_NAME
from thirtyone_tui.client.settings import Settings
from thirtyone_tui.errors import BadInputError, PlainError
from thirtyone_tui.files import storage

FORMAT = 1
MAX_BYTES = 64 * 1024

_REMARKS = {
    "theme": "dark, light or contrast",
    "four_colours": "a colour for each suit",
    "suits": "game (each game's own), french or italian",
    "hide_cards": "between my turns",
    "bell": "when it is my turn",
    "window_title": "say there when it is my turn",
    "keys": 'Other keys for an action, as in: knock = ["z"]. The help screen lists the actions.',
    "last_table": "How the last table that this laptop hosted was set up.",
}


class SettingsFile:
    def __init__(self) -> None:
        self.path = storage.home() / "settings.toml"
        self.settings = Settings()
        self.damage = ""
        """Why the defaults are in use."""
        try:
            self.settings = read_settings(self.path)
        except BadInputError as error:
            self.damage = str(error)

    def change(self, **changes: object) -> None:
        """The change holds for this evening even when a `PlainError` says that it could not be saved."""
        before, self.settings = self.settings, msgspec.structs.replace(self.settings, **changes)
        if self.settings == before:
            return
        try:
            # Read again: since we started, another window or an editor may have changed other settings.
            saved = msgspec.structs.replace(read_settings(self.path), **changes)
            storage.write_whole(self.path, settings_text(saved).encode())
        except BadInputError:
            raise PlainError("Changed for tonight only, because the settings file is damaged.") from None
        except OSError as error:
            raise PlainError(f"Changed for tonight only. Cannot save the settings: {error.strerror}.") from None


def read_settings(path: Path) -> Settings:
    try:
        settings = _as_we_write_it(path)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        # The forgiving reader brings in all of `rules`, which a guest's first paint should not wait for.
        from thirtyone_tui.client.typed_settings import read_typed_settings

        settings = read_typed_settings(path, FORMAT, MAX_BYTES)
    return msgspec.structs.replace(settings, name=clean_text(settings.name, MAX_NAME))


def _as_we_write_it(path: Path) -> Settings:
    if path.stat().st_size > MAX_BYTES or not path.is_file():
        raise ValueError
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    if table.pop("format", FORMAT) != FORMAT:
        raise ValueError
    return msgspec.convert(table, Settings)


def settings_text(settings: Settings) -> str:
    heading = "# This laptop's settings for thirtyone. You may edit them. Saving them in the app rewrites this file."
    table = {
        key: value for key, value in msgspec.to_builtins(settings).items() if value or key not in ("language", "plain")
    }
    return "\n".join([heading, *_lines({"format": FORMAT, **table}, "")]) + "\n"


def _lines(table: dict[str, object], within: str) -> list[str]:
    lines = []
    for key, value in sorted(table.items(), key=lambda item: isinstance(item[1], dict)):
        remark = "" if within or key not in _REMARKS else f"  # {_REMARKS[key]}"
        if isinstance(value, dict):
            lines += ["", f"[{within}{key}]{remark}", *_lines(value, f"{within}{key}.")]
        else:
            lines.append(f"{key if key.isascii() and key.isidentifier() else _toml(key)} = {_toml(value)}{remark}")
    return lines


def _toml(value: object) -> str:
    """Strings, numbers, switches and lists of them are written as in JSON, but for one control character."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
